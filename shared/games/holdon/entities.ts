import { fold, type Point, type Size } from '../../math/geometry.ts';
import { box, type Shape } from '../../math/sweep.ts';
import type { Bounds } from '../../motion/steer.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds, TICKS_PER_SECOND } from '../../protocol/timing.ts';
import type { ActorKind } from '../../sim/game-rules.ts';

export const FIELD: Size = { width: 294, height: 414 };
export const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };

export const PLAYER: Shape = box(36, 36);
const ASSISTED_PLAYER: Shape = box(16, 16);
export const PLAYER_BOUNDS: Bounds = boundsFor(PLAYER);

/** On each axis, at speed level 1. */
const BASE_PIXELS_PER_SECOND = 100;
const FIRST_SPEED_UP_TICK = seconds(10);
/** Speed level 3 starts after this long, and each later level this long after the one before. */
const SPEED_LEVEL_TICKS = seconds(20);

/** Bits of a block's `variant`: which way it sets off. */
export const Heading = { left: 1, up: 2 } as const;

export const BLOCKS: readonly ActorKind[] = [
  block('square', box(50, 50)),
  block('slab', box(62, 36)),
  block('post', box(26, 64)),
  block('plank', box(82, 20)),
];

export function hitBoxOf(seat: Seat): Shape {
  return seat.assist ? ASSISTED_PLAYER : PLAYER;
}

/** How many times their first speed the blocks have, from this tick to the next. */
export function speedLevelAt(tick: number): number {
  return tick < FIRST_SPEED_UP_TICK ? 1 : 2 + Math.floor(tick / SPEED_LEVEL_TICKS);
}

/** For levels from 2 up. */
export function speedLevelStartTick(level: number): number {
  return level === 2 ? FIRST_SPEED_UP_TICK : (level - 2) * SPEED_LEVEL_TICKS;
}

/** The score for lasting through this tick. */
export function hundredthsAt(tick: number): number {
  return Math.floor((tick * 100) / TICKS_PER_SECOND);
}

/** Where a block's centre is. It follows from the distance travelled, so a change of speed cannot make it jump. */
export function placeBlock(shape: Shape, origin: Point, heading: number, tick: number, out: Point): void {
  placeAfter(travelAt(tick), shape, origin, heading, out);
}

/** Where a block's centre is once it has travelled this far on each axis. */
export function placeAfter(travel: number, shape: Shape, origin: Point, heading: number, out: Point): void {
  const { halfWidth, halfHeight } = shape;
  out.x = fold(origin.x + (heading & Heading.left ? -travel : travel), halfWidth, FIELD.width - halfWidth);
  out.y = fold(origin.y + (heading & Heading.up ? -travel : travel), halfHeight, FIELD.height - halfHeight);
}

/** The room between the player and a block, along the axis that has more. Below 0 they overlap. */
export function clearance(player: Point, shape: Shape, centre: Point, hitBox = PLAYER): number {
  return Math.max(
    Math.abs(player.x - centre.x) - hitBox.halfWidth - shape.halfWidth,
    Math.abs(player.y - centre.y) - hitBox.halfHeight - shape.halfHeight,
  );
}

/** Where a box's centre can be while all of it is on the field. */
export function boundsFor({ halfWidth, halfHeight }: Shape): Bounds {
  return { left: halfWidth, right: FIELD.width - halfWidth, top: halfHeight, bottom: FIELD.height - halfHeight };
}

/** Each speed level adds the base speed once more, from its start on. */
export function travelAt(tick: number): number {
  let baseTicks = Math.max(0, tick);
  for (let level = speedLevelAt(tick); level > 1; level--) baseTicks += tick - speedLevelStartTick(level);
  return (baseTicks * BASE_PIXELS_PER_SECOND) / TICKS_PER_SECOND;
}

function block(id: string, shape: Shape): ActorKind {
  return {
    id,
    shape,
    harmful: true,
    hp: 0,
    locate: (actorState, tick, out) => placeBlock(shape, out, actorState.variant, tick, out),
  };
}
