import { length, type Point } from '../math/geometry.ts';
import type { Pattern, Placement } from './pattern.ts';

const AGES_PER_RING = 4;
const ANYWHERE_PIXELS = 4096;
const FLOAT32_SPARE = 0.01;
const ringsByPattern = new WeakMap<Pattern, RadialBounds>();
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/**
 * For each age of a pattern, the least and the greatest distance of its bullets from the muzzle, and their top speed. A
 * ship outside that ring cannot be hit, so its bullets need no test. Every volley of a pattern shares these, and each is
 * measured once.
 */
export class RadialBounds {
  /** The inner and the outer radius of each ring in turn. */
  private readonly radii: Float32Array;
  private readonly speeds: Float32Array;
  private readonly lifeTicks: number;

  static of(pattern: Pattern): RadialBounds {
    const rings = ringsByPattern.get(pattern) ?? new RadialBounds(pattern);
    ringsByPattern.set(pattern, rings);
    return rings;
  }

  private constructor(private readonly pattern: Pattern) {
    this.lifeTicks = pattern.lifeTicks;
    this.speeds = new Float32Array(Math.ceil(pattern.lifeTicks / AGES_PER_RING));
    this.radii = new Float32Array(2 * this.speeds.length);
  }

  /** Whether a point this far from the muzzle can be within `margin` of a bullet between `age - 1` and `age`. */
  reach(age: number, distance: number, margin: number): boolean {
    if (age >= this.lifeTicks) return false;
    const { radii } = this;
    const ring = Math.floor(age / AGES_PER_RING);
    if (radii[2 * ring + 1] === 0) this.measure(ring);
    return distance + margin >= (radii[2 * ring] as number) && distance - margin <= (radii[2 * ring + 1] as number);
  }

  /** No bullet that exists at `fromAge` moves further than this in one tick, up to `toAge`. */
  topSpeed(fromAge: number, toAge: number): number {
    const { radii, speeds } = this;
    const lastRing = Math.min(speeds.length - 1, Math.floor(toAge / AGES_PER_RING));
    let top = 0;
    for (let ring = Math.floor(fromAge / AGES_PER_RING); ring <= lastRing; ring++) {
      if (radii[2 * ring + 1] === 0) this.measure(ring);
      top = Math.max(top, speeds[ring] as number);
    }
    return top;
  }

  private measure(ring: number): void {
    const { pattern } = this;
    const firstAge = ring * AGES_PER_RING;
    let inner = Number.POSITIVE_INFINITY;
    let outer = 0;
    let speed = 0;
    for (let index = 0; index < pattern.count; index++) {
      let last: Point | undefined;
      for (let age = Math.max(0, firstAge - 1); age < firstAge + AGES_PER_RING; age++) {
        if (!pattern.place(index, age, bullet)) {
          // A bullet that vanishes might come back anywhere.
          if (last) speed = ANYWHERE_PIXELS;
          continue;
        }
        const radius = length(bullet.x, bullet.y);
        // Between two ticks a bullet can pass nearer than it is on either, but by no more than it moved.
        const stride = last ? length(bullet.x - last.x, bullet.y - last.y) : 0;
        inner = Math.min(inner, radius - stride);
        outer = Math.max(outer, radius);
        speed = Math.max(speed, stride);
        last = { x: bullet.x, y: bullet.y };
      }
    }
    // The spare pixel absorbs Float32 rounding, and marks the ring as measured.
    this.radii.set([inner - 1, outer + (pattern.beamLength ?? 0) + 1], 2 * ring);
    this.speeds[ring] = speed + FLOAT32_SPARE;
  }
}
