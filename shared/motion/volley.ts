import { Box } from '../math/box.ts';
import { isInside, length, type Point, type Size } from '../math/geometry.ts';
import { extent, type Shape, squaredGap, sweepHits } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';
import type { Seat, VolleyState } from '../protocol/match-state.ts';
import { type Pattern, PlacedBullet, type PlacedBullets, type Placement } from './pattern.ts';
import { type Area, PatternBounds } from './pattern-bounds.ts';
import { EVERY_SEAT, isInMask } from './targets.ts';

const now: Placement = { x: 0, y: 0, heading: 0 };
const before: Placement = { x: 0, y: 0, heading: 0 };
const around = new Box();
const EXIT_SEARCH_STEP_TICKS = 8;

/** A synced volley, ready to evaluate at any tick. It copies out the values that never change, for speed. */
export class Volley {
  readonly x: number;
  readonly y: number;
  readonly startTick: number;
  /** A list of only this, which the broad phase returns rather than make one for each test. */
  readonly alone: readonly Volley[] = [this];
  private readonly targets: number;
  private readonly angle: number;
  private readonly cos: number;
  private readonly sin: number;
  private readonly flip: number;
  private readonly bulletExtent: number;
  private readonly bounds: PatternBounds;

  constructor(
    readonly state: Readonly<VolleyState>,
    readonly pattern: Pattern,
  ) {
    this.bounds = PatternBounds.of(pattern);
    this.x = state.x;
    this.y = state.y;
    this.startTick = state.startTick;
    this.targets = state.targets ?? EVERY_SEAT;
    this.angle = state.angle;
    this.cos = cos(state.angle);
    this.sin = sin(state.angle);
    this.flip = state.mirrored ? -1 : 1;
    this.bulletExtent = extent(pattern.shape);
  }

  /** Whether it is aimed at this seat, alone or among others. Other seats neither see it nor are hurt by it. */
  existsFor(seat: Seat): boolean {
    return isInMask(this.targets, seat);
  }

  isLive(tick: number): boolean {
    return tick >= this.startTick && tick < this.state.endTick;
  }

  isHarmful(tick: number): boolean {
    return tick - this.startTick >= (this.pattern.harmlessTicks ?? 0);
  }

  /** Where a bullet is on the field. False if it does not exist on that tick. */
  place(index: number, tick: number, out: Placement): boolean {
    out.heading = 0;
    if (tick < this.startTick || !this.pattern.place(index, tick - this.startTick, out)) return false;
    this.moveToField(out);
    return true;
  }

  /** The same for every bullet, on `out.tick`. */
  placeAll(out: PlacedBullets): void {
    const { pattern } = this;
    while (out.bullets.length < pattern.count) out.bullets.push(new PlacedBullet());
    out.age = out.tick - this.startTick;
    const isPlaced = out.age >= 0 && pattern.placeAll !== undefined;
    if (isPlaced) pattern.placeAll?.(out);
    for (let index = 0; index < pattern.count; index++) {
      const bullet = out.at(index);
      if (isPlaced) this.moveToField(bullet);
      else bullet.exists = this.place(index, out.tick, bullet);
    }
  }

  private moveToField(out: Placement): void {
    const along = out.x;
    const across = out.y * this.flip;
    out.x = this.x + along * this.cos - across * this.sin;
    out.y = this.y + along * this.sin + across * this.cos;
    out.heading = this.angle + out.heading * this.flip;
  }

  /** A quick test that is false only if no bullet comes within `reach` of the point on this whole tick. */
  mayReach(point: Point, reach: number, tick: number): boolean {
    const age = tick - this.startTick;
    return age >= 0 && this.bounds.reach(age, length(point.x - this.x, point.y - this.y), reach + this.bulletExtent);
  }

  /** The groups of bullets that can hurt this seat, and may come within `reach` of the point on this whole tick. */
  groupsNear(seat: Seat, point: Point, reach: number, tick: number): number {
    if (!this.isLive(tick) || !this.isHarmful(tick) || !this.existsFor(seat)) return 0;
    if (!this.mayReach(point, reach, tick)) return 0;
    const x = point.x - this.x;
    const y = point.y - this.y;
    const along = x * this.cos + y * this.sin;
    const across = (y * this.cos - x * this.sin) * this.flip;
    const margin = reach + this.bulletExtent;
    around.left = along - margin;
    around.right = along + margin;
    around.top = across - margin;
    around.bottom = across + margin;
    return this.bounds.groupsIn(around, tick - this.startTick);
  }

  /** The index of the first bullet of these groups from this index on, or −1. */
  nextIn(groups: number, index: number): number {
    return this.bounds.nextIn(groups, index);
  }

  /** An area on the field that holds all of every bullet during these whole ticks. */
  areaOver(fromTick: number, toTick: number, out: Area): void {
    this.bounds.areaOver(fromTick - this.startTick, toTick - this.startTick, out);
    if (out.left > out.right) return;
    const along = (out.left + out.right) / 2;
    const across = ((out.top + out.bottom) / 2) * this.flip;
    const halfAlong = (out.right - out.left) / 2;
    const halfAcross = (out.bottom - out.top) / 2;
    const x = this.x + along * this.cos - across * this.sin;
    const y = this.y + along * this.sin + across * this.cos;
    const halfWidth = halfAlong * Math.abs(this.cos) + halfAcross * Math.abs(this.sin) + this.bulletExtent;
    const halfHeight = halfAlong * Math.abs(this.sin) + halfAcross * Math.abs(this.cos) + this.bulletExtent;
    out.left = x - halfWidth;
    out.right = x + halfWidth;
    out.top = y - halfHeight;
    out.bottom = y + halfHeight;
    out.inner -= this.bulletExtent;
    out.outer += this.bulletExtent;
  }

  /** Whether a bullet overlaps a shape that moved between two points during this tick. */
  bulletHits(index: number, shape: Shape, from: Point, to: Point, tick: number): boolean {
    if (!this.place(index, tick, now)) return false;
    const { beamLength } = this.pattern;
    if (beamLength) return beamHits(now, beamLength, this.pattern.shape.radius + extent(shape), from, to);
    const last = this.place(index, tick - 1, before) ? before : now;
    const start = last === now ? to : from;
    const own = this.pattern.shape;
    const x0 = start.x - last.x;
    const y0 = start.y - last.y;
    const x1 = to.x - now.x;
    const y1 = to.y - now.y;
    // Nearly every bullet is far off. Ruling it out here saves passing four fractions, which would be allocated.
    const reach =
      Math.max(shape.halfWidth + own.halfWidth, shape.halfHeight + own.halfHeight) + (shape.radius + own.radius);
    if (Math.min(x0, x1) >= reach || Math.max(x0, x1) <= -reach) return false;
    if (Math.min(y0, y1) >= reach || Math.max(y0, y1) <= -reach) return false;
    return sweepHits(shape, own, x0, y0, x1, y1);
  }

  /** The tick from which every bullet has left the field for good. */
  exitTick(field: Size): number {
    const { count, lifeTicks, beamLength } = this.pattern;
    if (beamLength) return this.startTick + lifeTicks;
    for (let age = lifeTicks - 1; age >= 0; age -= EXIT_SEARCH_STEP_TICKS) {
      for (let index = 0; index < count; index++) {
        // Art is larger than the shape that hurts, and must not vanish while it shows.
        if (this.place(index, this.startTick + age, now) && isInside(now, field, 3 * this.bulletExtent)) {
          return this.startTick + Math.min(lifeTicks, age + EXIT_SEARCH_STEP_TICKS);
        }
      }
    }
    return this.startTick + Math.min(lifeTicks, EXIT_SEARCH_STEP_TICKS);
  }
}

function beamHits(beam: Placement, beamLength: number, reach: number, from: Point, to: Point): boolean {
  const alongX = cos(beam.heading);
  const alongY = sin(beam.heading);
  const x0 = (from.x - beam.x) * alongX + (from.y - beam.y) * alongY;
  const y0 = (from.y - beam.y) * alongX - (from.x - beam.x) * alongY;
  const x1 = (to.x - beam.x) * alongX + (to.y - beam.y) * alongY;
  const y1 = (to.y - beam.y) * alongX - (to.x - beam.x) * alongY;
  const crossed = y0 * y1 < 0 && x1 > 0 && x1 < beamLength;
  return crossed || (x0 > -reach && squaredGap(-x1, -y1, beamLength - x1, -y1) < reach * reach);
}
