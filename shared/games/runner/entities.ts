import { clamp, type Size } from '../../math/geometry.ts';
import { box } from '../../math/sweep.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { ActorKind } from '../../sim/game-rules.ts';

export const FIELD: Size = { width: 1012, height: 396 };
export const GROUND_Y = 375;
export const RUNNER_X = FIELD.width / 2;
export const RUNNER_HP = 100;
export const POINTS_PER_HP = 5;
/** The event of a runner crossing the line. `value` is what its health added to its score. */
export const FINISH_EVENT = 'finish';

/** The nearest layer's speed in the first minute, in pixels a tick. */
const FIRST_PACE = 8;
const TOP_PACE = 14;
const FIRST_RISE_TICK = seconds(60);
const RISE_EVERY_TICKS = seconds(40);
const PIXELS_PER_METRE = 100;

/** The nearest layer's speed from this tick to the next. */
export function paceAt(tick: number): number {
  const rises = 1 + Math.floor((tick - FIRST_RISE_TICK) / RISE_EVERY_TICKS);
  return clamp(FIRST_PACE + rises, FIRST_PACE, TOP_PACE);
}

/** How far the nearest layer has moved by a tick, which may be fractional. */
export function scrollAt(tick: number): number {
  const rises = paceAt(tick) - FIRST_PACE;
  const gained = rises * (tick - FIRST_RISE_TICK - (RISE_EVERY_TICKS * (rises - 1)) / 2);
  return FIRST_PACE * Math.max(0, tick) + gained;
}

export function metresAt(tick: number): number {
  return Math.floor(scrollAt(tick) / PIXELS_PER_METRE);
}

export interface Obstacle extends ActorKind {
  /** Its picture, which is centred on the hit box from side to side. */
  readonly size: Size;
  /** The hit box's centre. */
  readonly y: number;
  readonly ownSpeedPerTick: number;
  readonly damage: number;
  /** How many values its `variant` has. */
  readonly looks: number;
  readonly answer: 'jump' | 'duck' | 'run';
}

export const melon = obstacle({
  id: 'melon',
  size: { width: 60, height: 50 },
  shape: box(60, 50),
  y: GROUND_Y - 25,
  ownSpeedPerTick: 0,
  damage: 5,
  looks: 1,
  answer: 'jump',
});

export const charger = obstacle({
  id: 'charger',
  size: { width: 210, height: 210 },
  shape: box(110, 100),
  y: GROUND_Y - 50,
  ownSpeedPerTick: 4,
  damage: 20,
  looks: 1,
  answer: 'jump',
});

export const pillar = obstacle({
  id: 'pillar',
  size: { width: 63, height: 260 },
  shape: box(63, 260),
  y: 130,
  ownSpeedPerTick: 0,
  damage: 20,
  looks: 4,
  answer: 'duck',
});

export const OBSTACLES: readonly Obstacle[] = [melon, charger, pillar];

/** The assist halves it. */
export function damageTo(seat: Seat, { damage }: Obstacle): number {
  return seat.assist ? Math.ceil(damage / 2) : damage;
}

/** Every kind in this game is described as an obstacle, pickups too. */
export function obstacleOf({ kind }: { readonly kind: ActorKind }): Obstacle {
  return kind as Obstacle;
}

/** On its first tick an obstacle's picture is just beyond the right edge. */
export function obstacleX(kind: Omit<Obstacle, keyof ActorKind>, enterTick: number, tick: number): number {
  const travel = scrollAt(tick) - scrollAt(enterTick) + kind.ownSpeedPerTick * (tick - enterTick);
  return FIELD.width + kind.size.width / 2 - travel;
}

export function obstacle(spec: Omit<Obstacle, 'harmful' | 'hp' | 'locate'>): Obstacle {
  return {
    ...spec,
    harmful: spec.damage > 0,
    hp: 0,
    locate(actorState, tick, out) {
      out.x = obstacleX(spec, actorState.startTick, tick);
    },
  };
}
