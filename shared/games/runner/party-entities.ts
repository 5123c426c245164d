import { circle } from '../../math/sweep.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { GameOptions } from '../../sim/game-rules.ts';
import { declareSeatState, integer } from '../../sim/game-state.ts';
import { tickAtX } from './course.ts';
import { melon, OBSTACLES, type Obstacle, obstacle, RUNNER_HP, RUNNER_X, scrollAt } from './entities.ts';
import { JUMP_TICKS, type RunnerBody } from './movement.ts';

export const PARTY_HP = 60;
export const GHOST_WAIT_TICKS = seconds(6);
export const GHOST_HIT_POINTS = 100;
/** From one of a ghost's drops to its next. */
export const DROP_COOLDOWN_TICKS = seconds(2);
export const PERFECT_COIN_POINTS = 100;
/** No coin is worth the same, so the points tell the two apart. */
export const SNACK_POINTS = 45;
const LEAST_COIN_POINTS = 20;
const LEAST_ASSISTED_COIN_POINTS = 90;
export const NEAR_MISS_PIXELS = 24;

/** A ghost has chosen an obstacle. `value` is its kind's index. */
export const DROP_EVENT = 'drop';

/** `dropTick` is the first tick on which a ghost may drop again. */
export const runnerState = declareSeatState({ dropTick: integer });

/** It takes a jump to reach it. Each player can take each one. */
export const coin = obstacle({
  id: 'coin',
  size: { width: 40, height: 40 },
  shape: circle(18),
  y: 110,
  ownSpeedPerTick: 0,
  damage: 0,
  looks: 1,
  answer: 'jump',
});

/** A melon of the feast twist, to run into. */
export const snack = obstacle({ ...melon, id: 'snack', damage: 0, answer: 'run' });

export const PARTY_KINDS: readonly Obstacle[] = [...OBSTACLES, coin, snack];

export function fullHpOf(options: GameOptions): number {
  return options.ruleset === 'party' ? PARTY_HP : RUNNER_HP;
}

/** Ten points a metre. */
export function distancePointsAt(tick: number): number {
  return Math.floor(scrollAt(tick) / 10);
}

/** Most for a jump whose top is at the coin, and 10 less for each tick early or late. */
export function coinPoints(actor: Actor, seat: Seat, { jumpTick }: RunnerBody): number {
  const errorTicks = Math.abs(tickAtX(coin, actor.startTick, RUNNER_X) - jumpTick - JUMP_TICKS / 2);
  const least = seat.assist ? LEAST_ASSISTED_COIN_POINTS : LEAST_COIN_POINTS;
  return Math.max(least, PERFECT_COIN_POINTS - 10 * Math.max(0, Math.floor(errorTicks) - 1));
}

export function nearMissPoints(gapTenths: number): number {
  return 5 + Math.floor((10 * NEAR_MISS_PIXELS - gapTenths) / 12);
}
