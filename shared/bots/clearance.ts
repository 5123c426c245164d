import { clamp, length, type Point } from '../math/geometry.ts';
import { circle, type Shape, squaredGap, sweepHits } from '../math/sweep.ts';

const POINT = circle(0);

/** The least distance from a shape about the origin to a segment. It is below 0 if they overlap. */
export function shapeClearance(shape: Shape, x0: number, y0: number, x1: number, y1: number): number {
  const { halfWidth, halfHeight, radius } = shape;
  if (halfWidth === 0 && halfHeight === 0) return Math.sqrt(squaredGap(x0, y0, x1, y1)) - radius;
  if (sweepHits(POINT, shape, x0, y0, x1, y1)) return -1;
  // The nearest points include an end of the segment or a corner of the box.
  let least = Math.min(squaredBoxGap(shape, x0, y0), squaredBoxGap(shape, x1, y1));
  for (let corner = 0; corner < 4; corner++) {
    const x = corner & 1 ? halfWidth : -halfWidth;
    const y = corner & 2 ? halfHeight : -halfHeight;
    least = Math.min(least, squaredGap(x0 - x, y0 - y, x1 - x, y1 - y));
  }
  return Math.sqrt(least) - radius;
}

function squaredBoxGap({ halfWidth, halfHeight }: Shape, x: number, y: number): number {
  const gapX = Math.max(0, Math.abs(x) - halfWidth);
  const gapY = Math.max(0, Math.abs(y) - halfHeight);
  return gapX * gapX + gapY * gapY;
}

/** The centre line of a beam: its start, its direction as a unit vector, and its length. */
export interface BeamLine extends Point {
  readonly directionX: number;
  readonly directionY: number;
  readonly length: number;
}

/** The least distance from a moving beam's centre line to a moving point. It is 0 if the point crosses the line. */
export function beamClearance(before: BeamLine, after: BeamLine, from: Point, to: Point): number {
  const start = signedDistance(before, from);
  const end = signedDistance(after, to);
  const crosses = start * end < 0 && (isBeside(before, from) || isBeside(after, to));
  return crosses ? 0 : Math.min(Math.abs(start), Math.abs(end));
}

function distanceAlong(beam: BeamLine, { x, y }: Point): number {
  return (x - beam.x) * beam.directionX + (y - beam.y) * beam.directionY;
}

function isBeside(beam: BeamLine, point: Point): boolean {
  const along = distanceAlong(beam, point);
  return along > 0 && along < beam.length;
}

/** The sign says on which side of the beam the point is. */
function signedDistance(beam: BeamLine, point: Point): number {
  const along = distanceAlong(beam, point);
  const across = (point.y - beam.y) * beam.directionX - (point.x - beam.x) * beam.directionY;
  return length(along - clamp(along, 0, beam.length), across) * (across < 0 ? -1 : 1);
}
