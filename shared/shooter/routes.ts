import type { Point } from '../math/geometry.ts';
import { Ease } from '../protocol/match-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { MoveOptions } from '../sim/world.ts';
import { FIELD, MIDDLE_X } from './field.ts';
import { SIDES, type Side } from './sides.ts';

/** A path that begins and ends out of sight. */
export interface Route {
  readonly from: Point;
  readonly segments: readonly (MoveOptions & { readonly to: Point; readonly ticks: number })[];
}

const MARGIN = 50;

export function ticksOf({ segments }: Route): number {
  return segments.reduce((sum, segment) => sum + segment.ticks, 0);
}

function edge(side: number, y: number): Point {
  return { x: MIDDLE_X + side * (MIDDLE_X + MARGIN), y };
}

/** Down the whole field, bowing `bend` pixels to the left. */
export function dive(x: number, speed: number, bend = 0): Route {
  const to = { x, y: FIELD.height + MARGIN };
  return { from: { x, y: -MARGIN }, segments: [{ to, ticks: Math.round((to.y + MARGIN) / speed), bend }] };
}

/** In from the top on one side, and out through the other at height `y`. */
export function swoop(side: Side, y: number, durationSeconds = 4): Route {
  const segment = { to: edge(-side, y), ticks: seconds(durationSeconds), bend: -side * 120 };
  return { from: { x: MIDDLE_X + side * 170, y: -MARGIN }, segments: [segment] };
}

/** From side to side, sagging in the middle. */
export function cross(side: Side, y: number, durationSeconds = 5, sag = 40): Route {
  return {
    from: edge(side, y),
    segments: [{ to: edge(-side, y), ticks: seconds(durationSeconds), bend: -side * sag }],
  };
}

/** Flies down to a point, waits there, and flies back up. It arrives after a second. */
export function hover(x: number, y: number, staySeconds: number): Route {
  const from = { x, y: -MARGIN };
  const to = { x, y };
  return {
    from,
    segments: [
      { to, ticks: seconds(1), ease: Ease.out },
      { to, ticks: seconds(staySeconds) },
      { to: from, ticks: seconds(1.5), ease: Ease.in },
    ],
  };
}

/** Down one side, round in a U, and up the other. */
export function loop(side: Side, y: number, durationSeconds = 4): Route {
  const half = { ticks: seconds(durationSeconds / 2), bend: -side * 70 };
  return {
    from: { x: MIDDLE_X + side * 150, y: -MARGIN },
    segments: [
      { ...half, to: { x: MIDDLE_X, y } },
      { ...half, to: { x: MIDDLE_X - side * 150, y: -MARGIN } },
    ],
  };
}

/** The same route for several, who follow one another. */
export function column(count: number, route: Route): Route[] {
  return Array.from({ length: count }, () => route);
}

/** One route for each of `count` lanes, from left to right. */
export function lanes(count: number, route: (x: number) => Route): Route[] {
  return Array.from({ length: count }, (_, lane) => route((FIELD.width * (lane + 1)) / (count + 1)));
}

/** `count` from each side, in turn. */
export function both(count: number, route: (side: Side) => Route): Route[] {
  return Array.from({ length: count }, () => SIDES.map(route)).flat();
}
