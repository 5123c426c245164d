import { circle } from '../../../math/sweep.ts';
import { sin, TURN } from '../../../math/trig.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';

export const MATCH_TICKS = seconds(120);
/** The least time between two shots. */
export const RELOAD_TICKS = 20;
export const TARGET_TICKS = seconds(5);

/** A shot hit the middle of a target. */
export const BULLSEYE_EVENT = 'bullseye';

const BOB_PIXELS = 22;
const BOB_TICKS = 90;

/** It bobs along its path. */
export const duck: ActorKind = {
  id: 'duck',
  shape: circle(22),
  harmful: false,
  hp: 0,
  locate(actorState, tick, out) {
    out.y += BOB_PIXELS * sin(Math.round(((tick - actorState.startTick) * TURN) / BOB_TICKS));
  },
};
