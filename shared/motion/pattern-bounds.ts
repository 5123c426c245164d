import { Box, VALUES_PER_BOX } from '../math/box.ts';
import { length } from '../math/geometry.ts';
import type { Pattern, Placement } from './pattern.ts';

const AGES_PER_SPAN = 4;
/** What is kept for each span of ages: the ring, the box of all the bullets, and the box of each group. */
const Value = { inner: 0, outer: 1, box: 2, groups: 2 + VALUES_PER_BOX } as const;
const MIN_GROUP_SIZE = 4;
/** A set of groups is a bit mask. */
const MAX_GROUPS = 24;
/** It absorbs Float32 rounding, and marks a span as measured. */
const SPARE_PIXELS = 1;
const boundsByPattern = new WeakMap<Pattern, PatternBounds>();
const bullet: Placement = { x: 0, y: 0, heading: 0 };
const part = new Box();

/** A box, and a ring about the muzzle. Bullets are in both. */
export class Area extends Box {
  inner = 0;
  outer = 0;
}

/**
 * For each age of a pattern: the area that holds all its bullets, and a box for each group of neighbouring indexes. A ship
 * outside those cannot be hit, so the bullets need no test. Every volley of a pattern shares these, and each is measured
 * once. Boxes are in the pattern's own coordinates.
 */
export class PatternBounds {
  private readonly values: Float32Array;
  private readonly lifeTicks: number;
  private readonly groupSize: number;
  private readonly groupCount: number;

  static of(pattern: Pattern): PatternBounds {
    const bounds = boundsByPattern.get(pattern) ?? new PatternBounds(pattern);
    boundsByPattern.set(pattern, bounds);
    return bounds;
  }

  private constructor(private readonly pattern: Pattern) {
    this.lifeTicks = pattern.lifeTicks;
    this.groupSize = Math.max(MIN_GROUP_SIZE, Math.ceil(pattern.count / MAX_GROUPS));
    this.groupCount = Math.ceil(pattern.count / this.groupSize);
    this.values = new Float32Array(this.startOf(Math.ceil(pattern.lifeTicks / AGES_PER_SPAN)));
  }

  /** Whether a point this far from the muzzle can be within `margin` of a bullet between `age - 1` and `age`. */
  reach(age: number, distance: number, margin: number): boolean {
    if (age >= this.lifeTicks) return false;
    const { values } = this;
    const at = this.measured(spanOf(age));
    return (
      distance + margin >= (values[at + Value.inner] as number) &&
      distance - margin <= (values[at + Value.outer] as number)
    );
  }

  /** The groups with a bullet whose centre can be in the box between `age - 1` and `age`. */
  groupsIn({ left, right, top, bottom }: Box, age: number): number {
    const { values, groupCount } = this;
    let groups = 0;
    for (
      let group = 0, at = this.measured(spanOf(age)) + Value.groups;
      group < groupCount;
      group++, at += VALUES_PER_BOX
    ) {
      if (right < (values[at] as number) || left > (values[at + 1] as number)) continue;
      if (bottom >= (values[at + 2] as number) && top <= (values[at + 3] as number)) groups |= 1 << group;
    }
    return groups;
  }

  /** The first bullet of these groups from this index on, or −1. */
  nextIn(groups: number, index: number): number {
    const { groupSize } = this;
    const later = groups & (-1 << Math.floor(index / groupSize));
    if (later === 0 || index >= this.pattern.count) return -1;
    const firstGroup = 31 - Math.clz32(later & -later);
    return Math.max(index, firstGroup * groupSize);
  }

  /** The area that holds the centre of every bullet from `fromAge - 1` to `toAge`. Its box is empty if there is none. */
  areaOver(fromAge: number, toAge: number, out: Area): void {
    const { values } = this;
    out.empty();
    out.inner = Number.POSITIVE_INFINITY;
    out.outer = 0;
    for (let span = spanOf(Math.max(0, fromAge)); span <= spanOf(Math.min(toAge, this.lifeTicks - 1)); span++) {
      const at = this.measured(span);
      out.include(part.load(values, at + Value.box));
      out.inner = Math.min(out.inner, values[at + Value.inner] as number);
      out.outer = Math.max(out.outer, values[at + Value.outer] as number);
    }
  }

  private startOf(span: number): number {
    return span * (Value.groups + VALUES_PER_BOX * this.groupCount);
  }

  /** Where the span's values begin. */
  private measured(span: number): number {
    const at = this.startOf(span);
    if (this.values[at + Value.outer] === 0) this.measure(span * AGES_PER_SPAN, at);
    return at;
  }

  private measure(firstAge: number, at: number): void {
    const { pattern, values, groupSize } = this;
    const spare = (pattern.beamLength ?? 0) + SPARE_PIXELS;
    const whole = new Area();
    whole.inner = Number.POSITIVE_INFINITY;
    for (let group = 0; group < this.groupCount; group++) {
      part.empty();
      const end = Math.min(pattern.count, (group + 1) * groupSize);
      for (let index = group * groupSize; index < end; index++) includeBullet(pattern, index, firstAge, part, whole);
      part.store(values, at + Value.groups + VALUES_PER_BOX * group, spare);
      whole.include(part);
    }
    whole.store(values, at + Value.box, spare);
    values[at + Value.inner] = whole.inner - SPARE_PIXELS;
    values[at + Value.outer] = whole.outer + spare;
  }
}

function spanOf(age: number): number {
  return Math.floor(age / AGES_PER_SPAN);
}

/** Widens a box and a ring to hold one bullet during a span. */
function includeBullet(pattern: Pattern, index: number, firstAge: number, box: Box, ring: Area): void {
  let hasExisted = false;
  let lastX = 0;
  let lastY = 0;
  for (let age = Math.max(0, firstAge - 1); age < firstAge + AGES_PER_SPAN; age++) {
    if (!pattern.place(index, age, bullet)) continue;
    const { x, y } = bullet;
    const radius = length(x, y);
    // Between two ticks a bullet can pass nearer than it is on either, but by no more than it moved.
    const stride = hasExisted ? length(x - lastX, y - lastY) : 0;
    ring.inner = Math.min(ring.inner, radius - stride);
    ring.outer = Math.max(ring.outer, radius);
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
    hasExisted = true;
    lastX = x;
    lastY = y;
  }
}
