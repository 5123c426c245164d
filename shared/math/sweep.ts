import { clamp } from './geometry.ts';

// Every test is swept: it takes the offset between two things on the last tick and on this one,
// so nothing can pass through anything between ticks, however fast either moves.

/** A box with rounded corners, about a centre. It covers boxes, circles and points alike. */
export interface Shape {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

export function box(width: number, height: number): Shape {
  return { halfWidth: width / 2, halfHeight: height / 2, radius: 0 };
}

export function circle(radius: number): Shape {
  return { halfWidth: 0, halfHeight: 0, radius };
}

/** No part of the shape is further than this from its centre. */
export function extent(shape: Shape): number {
  return Math.sqrt(shape.halfWidth * shape.halfWidth + shape.halfHeight * shape.halfHeight) + shape.radius;
}

/** Whether two shapes overlap while the offset between them goes from (x0, y0) to (x1, y1). Touching is not overlapping. */
export function sweepHits(a: Shape, b: Shape, x0: number, y0: number, x1: number, y1: number): boolean {
  const halfWidth = a.halfWidth + b.halfWidth;
  const halfHeight = a.halfHeight + b.halfHeight;
  const radius = a.radius + b.radius;
  if (!crossesBox(x0, y0, x1, y1, halfWidth + radius, halfHeight + radius)) return false;
  if (radius === 0) return true;
  if (halfWidth === 0 && halfHeight === 0) return squaredGap(x0, y0, x1, y1) < radius * radius;

  if (crossesBox(x0, y0, x1, y1, halfWidth + radius, halfHeight)) return true;
  if (crossesBox(x0, y0, x1, y1, halfWidth, halfHeight + radius)) return true;
  for (let corner = 0; corner < 4; corner++) {
    const x = corner & 1 ? halfWidth : -halfWidth;
    const y = corner & 2 ? halfHeight : -halfHeight;
    if (squaredGap(x0 - x, y0 - y, x1 - x, y1 - y) < radius * radius) return true;
  }
  return false;
}

/** The squared distance from the origin to a segment. */
export function squaredGap(x0: number, y0: number, x1: number, y1: number): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const squaredLength = dx * dx + dy * dy;
  const share = squaredLength === 0 ? 0 : clamp(-(x0 * dx + y0 * dy) / squaredLength, 0, 1);
  const x = x0 + dx * share;
  const y = y0 + dy * share;
  return x * x + y * y;
}

/** A segment misses a box about the origin only if one of three axes separates them: x, y, or its own normal. */
function crossesBox(x0: number, y0: number, x1: number, y1: number, halfWidth: number, halfHeight: number): boolean {
  if (Math.min(x0, x1) >= halfWidth || Math.max(x0, x1) <= -halfWidth) return false;
  if (Math.min(y0, y1) >= halfHeight || Math.max(y0, y1) <= -halfHeight) return false;
  const dx = x1 - x0;
  const dy = y1 - y0;
  if (dx === 0 && dy === 0) return true;
  return Math.abs(x0 * dy - y0 * dx) < halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx);
}
