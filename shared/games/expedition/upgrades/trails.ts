import { clamp, type Point } from '../../../math/geometry.ts';
import type { Seat } from '../../../protocol/match-state.ts';

/** Enough for a late input to look half a second further back. */
const LENGTH = 128;

interface Trail {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  firstTick: number;
  lastTick: number;
}

/** Where each ship has been. The server records the true positions, and a page those that it draws. */
export class Trails {
  private readonly bySeat: Trail[] = [];
  private readonly point: Point = { x: 0, y: 0 };

  record({ index }: Seat, { x, y }: Point, tick: number): void {
    this.bySeat[index] ??= { xs: new Float64Array(LENGTH), ys: new Float64Array(LENGTH), firstTick: 0, lastTick: -1 };
    const trail = this.bySeat[index];
    trail.firstTick = tick === trail.lastTick + 1 ? Math.max(trail.firstTick, tick - LENGTH + 1) : tick;
    trail.lastTick = tick;
    trail.xs[tick % LENGTH] = x;
    trail.ys[tick % LENGTH] = y;
  }

  /** The position on the nearest tick that is known. The point is reused: copy what you keep. */
  at(seat: Seat, tick: number): Readonly<Point> {
    const trail = this.bySeat[seat.index];
    const place = trail ? clamp(tick, trail.firstTick, trail.lastTick) % LENGTH : 0;
    this.point.x = trail?.xs[place] ?? seat.x;
    this.point.y = trail?.ys[place] ?? seat.y;
    return this.point;
  }
}
