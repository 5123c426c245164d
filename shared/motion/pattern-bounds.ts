import { length } from '../math/geometry.ts';
import type { Pattern, Placement } from './pattern.ts';

const AGES_PER_SPAN = 4;
/** What is kept for each span of ages. The box is in the pattern's own coordinates. */
const Value = { inner: 0, outer: 1, speed: 2, left: 3, right: 4, top: 5, bottom: 6 } as const;
const VALUES_PER_SPAN = 7;
/** It absorbs Float32 rounding, and marks a span as measured. */
const SPARE_PIXELS = 1;
const SPARE_SPEED = 0.01;
const ANYWHERE_PIXELS = 4096;
const boundsByPattern = new WeakMap<Pattern, PatternBounds>();
const bullet: Placement = { x: 0, y: 0, heading: 0 };

export class Box {
  left = Number.POSITIVE_INFINITY;
  right = Number.NEGATIVE_INFINITY;
  top = Number.POSITIVE_INFINITY;
  bottom = Number.NEGATIVE_INFINITY;
}

/**
 * For each age of a pattern: a ring about the muzzle and a box that hold all its bullets, and their top speed. A ship
 * outside either cannot be hit, so the bullets need no test. Every volley of a pattern shares these, and each is measured
 * once.
 */
export class PatternBounds {
  private readonly values: Float32Array;
  private readonly lifeTicks: number;

  static of(pattern: Pattern): PatternBounds {
    const bounds = boundsByPattern.get(pattern) ?? new PatternBounds(pattern);
    boundsByPattern.set(pattern, bounds);
    return bounds;
  }

  private constructor(private readonly pattern: Pattern) {
    this.lifeTicks = pattern.lifeTicks;
    this.values = new Float32Array(VALUES_PER_SPAN * Math.ceil(pattern.lifeTicks / AGES_PER_SPAN));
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

  /** No bullet that exists at `fromAge` moves further than this in one tick, up to `toAge`. */
  topSpeed(fromAge: number, toAge: number): number {
    let top = 0;
    for (let span = spanOf(fromAge); span <= spanOf(Math.min(toAge, this.lifeTicks - 1)); span++) {
      top = Math.max(top, this.values[this.measured(span) + Value.speed] as number);
    }
    return top;
  }

  /** A box that holds the centre of every bullet from `fromAge - 1` to `toAge`. It is inside out if there is none. */
  boxOver(fromAge: number, toAge: number, out: Box): void {
    const { values } = this;
    out.left = out.top = Number.POSITIVE_INFINITY;
    out.right = out.bottom = Number.NEGATIVE_INFINITY;
    for (let span = spanOf(Math.max(0, fromAge)); span <= spanOf(Math.min(toAge, this.lifeTicks - 1)); span++) {
      const at = this.measured(span);
      out.left = Math.min(out.left, values[at + Value.left] as number);
      out.right = Math.max(out.right, values[at + Value.right] as number);
      out.top = Math.min(out.top, values[at + Value.top] as number);
      out.bottom = Math.max(out.bottom, values[at + Value.bottom] as number);
    }
  }

  /** Where the span's values begin. */
  private measured(span: number): number {
    const at = VALUES_PER_SPAN * span;
    if (this.values[at + Value.outer] === 0) this.values.set(measure(this.pattern, span * AGES_PER_SPAN), at);
    return at;
  }
}

function spanOf(age: number): number {
  return Math.floor(age / AGES_PER_SPAN);
}

/** In the order of `Value`. */
function measure(pattern: Pattern, firstAge: number): number[] {
  const box = new Box();
  let inner = Number.POSITIVE_INFINITY;
  let outer = 0;
  let speed = 0;
  for (let index = 0; index < pattern.count; index++) {
    let hasExisted = false;
    let lastX = 0;
    let lastY = 0;
    for (let age = Math.max(0, firstAge - 1); age < firstAge + AGES_PER_SPAN; age++) {
      if (!pattern.place(index, age, bullet)) {
        // A bullet that vanishes might come back anywhere.
        if (hasExisted) speed = ANYWHERE_PIXELS;
        continue;
      }
      const { x, y } = bullet;
      const radius = length(x, y);
      // Between two ticks a bullet can pass nearer than it is on either, but by no more than it moved.
      const stride = hasExisted ? length(x - lastX, y - lastY) : 0;
      inner = Math.min(inner, radius - stride);
      outer = Math.max(outer, radius);
      speed = Math.max(speed, stride);
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y);
      hasExisted = true;
      lastX = x;
      lastY = y;
    }
  }
  const spare = (pattern.beamLength ?? 0) + SPARE_PIXELS;
  const edges = [box.left - spare, box.right + spare, box.top - spare, box.bottom + spare];
  return [inner - SPARE_PIXELS, outer + spare, speed + SPARE_SPEED, ...edges];
}
