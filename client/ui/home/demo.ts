import { LocalFrameSource } from '../../../shared/net/local-frame-source.ts';
import { NEVER, seconds, TICK_MS } from '../../../shared/protocol/timing.ts';
import type { GameRules } from '../../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../../shared/sim/headless.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import type { GameCanvas } from '../../render/game-canvas.ts';
import type { RendererModule } from '../../render/game-renderer.ts';
import { animateDecoration } from '../state/decoration.ts';

const PLAYERS = 3;
/** The demo starts once this many enemies and bullets are on the field, or at `latestTick`. */
const OPENING = { hazards: 16, latestTick: seconds(30) };
const LAST_TICK = seconds(90);
/** These ticks are simulated before the first frame, so that it already has shots and exhaust. */
const WARM_UP_TICKS = 40;
const MAX_TICKS_PER_FRAME = 4;

/** The co-op game whose field is nearest in shape to the host, and so loses least to cropping. */
function bestFit(games: readonly GamePresentation[], host: HTMLElement): GamePresentation | undefined {
  const misfit = ({ rules: { field } }: GamePresentation): number =>
    Math.abs(Math.log((field.width / field.height) * (host.clientHeight / host.clientWidth)));
  return games.filter((game) => game.rules.scoring === 'team').sort((a, b) => misfit(a) - misfit(b))[0];
}

/** Creates a match and skips to a busy moment. Bots take over only then, because they use most of the CPU time. */
function openMatch(rules: GameRules): HeadlessMatch {
  const match = HeadlessMatch.ofBots(rules, PLAYERS, { seed: Math.floor(Math.random() * 2 ** 31) });
  const { view, state, bots } = match;
  for (const seat of view.seats) {
    bots.assign(seat, () => ({ x: seat.x, y: seat.y, buttons: 0 }));
    seat.safeUntilTick = NEVER;
  }
  const hazards = (): number =>
    view.countBullets(state.tick) + view.actors.filter((each) => each.kind.harmful && each.isLive(state.tick)).length;
  while (state.tick < OPENING.latestTick && !match.isOver && hazards() < OPENING.hazards) match.runTo(state.tick + 20);
  for (const seat of view.seats) {
    bots.add(seat, 'average');
    seat.safeUntilTick = 0;
  }
  return match;
}

/** Shows a new match. The returned function advances and draws it, and returns false when it is over. */
function showMatch(
  gameCanvas: GameCanvas,
  game: GamePresentation,
  renderer: RendererModule,
): (ticks: number) => boolean {
  const match = openMatch(game.rules);
  const frames = new LocalFrameSource(match.view, () => {
    match.step();
    return true;
  });
  let { tick } = match.state;
  const compose = (ticks: number): void => {
    tick += ticks;
    gameCanvas.compose(frames.frameOn(tick), tick * TICK_MS);
  };
  gameCanvas.show(game, renderer, { silent: true, hideHud: true, cover: true });
  for (let ticks = 0; ticks < WARM_UP_TICKS; ticks += MAX_TICKS_PER_FRAME) compose(MAX_TICKS_PER_FRAME);
  return (ticks) => {
    compose(ticks);
    // `draw` would count the demo's waits as slow frames, and lower the quality of the next real match.
    gameCanvas.paint();
    return !match.state.outcome && tick < LAST_TICK;
  };
}

/** Fills an element with bots playing, in silence, and returns a function that stops it. */
export function playDemo(gameCanvas: GameCanvas, host: HTMLElement, games: readonly GamePresentation[]): () => void {
  const game = bestFit(games, host);
  if (!game) return () => {};
  let advance: ((ticks: number) => boolean) | undefined;
  let renderer: RendererModule | undefined;
  // The demo is only decoration, so a failed download is not reported.
  game.loadRenderer().then(
    (module) => {
      renderer = module;
    },
    () => undefined,
  );
  const draw = (gapMs: number): void => {
    if (!renderer) return;
    advance ??= showMatch(gameCanvas, game, renderer);
    if (!advance(Math.min(gapMs / TICK_MS, MAX_TICKS_PER_FRAME))) advance = undefined;
  };
  const stop = animateDecoration(draw, () => advance !== undefined);

  return () => {
    stop();
    gameCanvas.clear();
  };
}
