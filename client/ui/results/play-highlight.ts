import type { LocalFrameSource } from '../../../shared/net/local-frame-source.ts';
import { TICK_MS } from '../../../shared/protocol/timing.ts';
import { findGame } from '../../games/registry.ts';
import { settings } from '../../platform/settings.ts';
import type { GameCanvas } from '../../render/game-canvas.ts';
import { loadReplay } from '../replay/load.ts';
import { animateDecoration } from '../state/decoration.ts';
import { Clip } from './clip.ts';

/** How much of each frame goes to reaching the highlight. */
const PREPARE_SLICE_MS = 10;
const MAX_TICKS_PER_FRAME = 6;
/** These ticks are composed before the first picture, so that it already has shots and exhaust. */
const WARM_UP_TICKS = 24;

export interface Highlight {
  readonly replayId: string;
  readonly startTick: number;
  /** Whose view it is, in a game in which the players see different things. Otherwise it is the winner's. */
  readonly seatIndex: number | undefined;
  /** Called with the first picture. */
  onShown(): void;
}

/** Loops a match's highlight in silence until the signal aborts. It is decoration, so a failed download is not reported. */
export async function playHighlight(gameCanvas: GameCanvas, highlight: Highlight, signal: AbortSignal): Promise<void> {
  const replay = await loadReplay(highlight.replayId);
  if (typeof replay === 'string' || replay.header.result.ticks <= WARM_UP_TICKS) return;
  const game = findGame(replay.header.game);
  const renderer = await game?.loadRenderer().catch(() => undefined);
  if (!game || !renderer || signal.aborted) return;

  const { scores } = replay.header.result;
  const seatIndex = highlight.seatIndex ?? scores.indexOf(Math.max(...scores));
  const clip = new Clip(replay, highlight.startTick);
  let frames: LocalFrameSource | undefined;
  let tick = 0;
  const compose = (source: LocalFrameSource, ticks: number): void => {
    tick = Math.min(tick + ticks, clip.endTick);
    gameCanvas.compose(source.frameOn(tick, seatIndex), tick * TICK_MS);
  };
  const rewind = (): LocalFrameSource => {
    const source = clip.play();
    gameCanvas.show(game, renderer, { silent: true, hideHud: true });
    // A still picture is taken from the middle.
    const firstTick = settings.reducedMotion.value ? (clip.startTick + clip.endTick) / 2 : 0;
    tick = Math.max(clip.startTick, firstTick - WARM_UP_TICKS);
    source.frameOn(tick);
    for (let ticks = 0; ticks < WARM_UP_TICKS; ticks += MAX_TICKS_PER_FRAME) compose(source, MAX_TICKS_PER_FRAME);
    highlight.onShown();
    return source;
  };
  const draw = (gapMs: number): void => {
    try {
      if (!clip.prepare(PREPARE_SLICE_MS)) return;
      if (!frames || tick >= clip.endTick) frames = rewind();
      compose(frames, Math.min(gapMs / TICK_MS, MAX_TICKS_PER_FRAME));
      // `draw` would count the loop's waits as slow frames, and lower the quality of the next match.
      gameCanvas.paint();
    } catch (error) {
      stop();
      console.error(error);
    }
  };
  const stop = animateDecoration(draw, () => frames !== undefined);
  signal.addEventListener('abort', stop);
}
