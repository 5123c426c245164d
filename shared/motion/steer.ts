import { clamp, length, type Point } from '../math/geometry.ts';

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Moves straight at the target, no further than `speedPerTick`. A target beyond the bounds slides the body along them. */
export function steerToward(body: Point, target: Point, speedPerTick: number, bounds: Bounds): void {
  const dx = clamp(target.x, bounds.left, bounds.right) - body.x;
  const dy = clamp(target.y, bounds.top, bounds.bottom) - body.y;
  const share = Math.min(1, speedPerTick / (length(dx, dy) || 1));
  body.x += dx * share;
  body.y += dy * share;
}

/** The same, with the limit on each axis by itself, as arrow keys move. */
export function steerByAxis(body: Point, target: Point, speedPerTick: number, bounds: Bounds): void {
  body.x += clamp(clamp(target.x, bounds.left, bounds.right) - body.x, -speedPerTick, speedPerTick);
  body.y += clamp(clamp(target.y, bounds.top, bounds.bottom) - body.y, -speedPerTick, speedPerTick);
}
