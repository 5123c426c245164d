import { seconds, TICK_MS } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import type { Game } from '../modes/game.ts';
import { LocalFeed } from '../net/local-feed.ts';
import { settings } from '../settings.ts';
import type { Stage } from './stage.ts';

const PLAYERS = 3;
/** It opens in the thick of things. */
const FIRST_TICK = seconds(7);
const LAST_TICK = seconds(75);
const MAX_TICKS_PER_FRAME = 4;
/** A still picture is taken this long after the opening, so that it has shots in it. */
const STILL_TICKS = 24;
const QUICK_FRAME_MS = 40;
/** On a slow device the page gets this many times as long as the demo takes. */
const REST_FACTOR = 3;

/** The co-op game whose field is nearest in shape to the host, and so loses least to cropping. */
function bestFit(games: readonly Game[], host: HTMLElement): Game | undefined {
  const misfit = ({ mode: { field } }: Game): number =>
    Math.abs(Math.log((field.width / field.height) * (host.clientHeight / host.clientWidth)));
  return games.filter((game) => game.mode.cooperative).sort((a, b) => misfit(a) - misfit(b))[0];
}

/** Fills an element with bots playing, in silence, and returns a function that stops it. */
export function playDemo(stage: Stage, host: HTMLElement, games: readonly Game[]): () => void {
  const game = bestFit(games, host);
  if (!game) return () => {};
  stage.mount(host);
  let match: HeadlessMatch | undefined;
  let feed: LocalFeed;
  let tick = 0;
  let lastMs = performance.now();
  let restUntilMs = 0;
  let hasJustDrawn = false;

  const restart = (): HeadlessMatch => {
    const fresh = HeadlessMatch.ofBots(game.mode, PLAYERS, { seed: Math.floor(Math.random() * 2 ** 31) }, 'average');
    fresh.runTo(FIRST_TICK);
    feed = new LocalFeed(fresh.scene, () => {
      fresh.step();
      return true;
    });
    tick = FIRST_TICK;
    stage.show(game, { silent: true, bare: true, cover: true });
    return fresh;
  };

  const onFrame = (nowMs: number): void => {
    request = requestAnimationFrame(onFrame);
    const gapMs = nowMs - lastMs;
    if (hasJustDrawn && gapMs > QUICK_FRAME_MS) restUntilMs = nowMs + REST_FACTOR * Math.min(gapMs, 500);
    hasJustDrawn = false;
    const isStill = settings.reducedMotion.value;
    if (nowMs < restUntilMs || (isStill && tick > FIRST_TICK)) return;
    if (!match || match.state.outcome || tick > LAST_TICK) match = restart();
    if (isStill) stage.draw(feed.frameOn(tick));
    tick += isStill ? STILL_TICKS : Math.min(Math.max(0, gapMs) / TICK_MS, MAX_TICKS_PER_FRAME);
    lastMs = nowMs;
    hasJustDrawn = true;
    stage.draw(feed.frameOn(tick), nowMs);
  };
  let request = requestAnimationFrame(onFrame);

  return () => {
    cancelAnimationFrame(request);
    stage.clear();
  };
}
