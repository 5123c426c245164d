import { length, type Point } from '../math/geometry.ts';
import type { Shape } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';

export interface Placement extends Point {
  /** The direction of a beam. Other bullets leave it alone. */
  heading: number;
}

/**
 * A formation of bullets as a function of its age. It works in its own frame: the origin is the muzzle and +x is the
 * direction of fire. A volley places that frame on the field.
 */
export interface Pattern {
  readonly id: string;
  /** Names the art. The rules ignore it. */
  readonly look: string;
  readonly count: number;
  readonly shape: Shape;
  /** Makes each bullet a beam this long, as thick as `shape.radius` on either side. A beam ends with its source. */
  readonly beamLength?: number;
  /** A volley also ends once its bullets have left the field for good. */
  readonly lifeTicks: number;
  /** The telegraph: the bullets show, but do not hurt, until they are this old. */
  readonly harmlessTicks?: number;
  /** Pure. `age` may be fractional. Returns false while the bullet does not exist. */
  place(index: number, age: number, out: Placement): boolean;
}

export interface Spread {
  count: number;
  speedPerTick: number;
  /** The angle between neighbours. Bullet 0 flies straight ahead, unless the spread is `centred` on that line. */
  step?: number;
  centred?: boolean;
}

/** Bullets that fly straight out: one shot, a fan or a ring. */
export function straight({ count, speedPerTick, step = 0, centred }: Spread): Pick<Pattern, 'count' | 'place'> {
  const velocities = Array.from({ length: count }, (_, index) => {
    const angle = (index - (centred ? (count - 1) / 2 : 0)) * step;
    return { x: cos(angle) * speedPerTick, y: sin(angle) * speedPerTick };
  });
  return {
    count,
    place(index: number, age: number, out: Placement): boolean {
      const velocity = velocities[index] as Point;
      out.x = velocity.x * age;
      out.y = velocity.y * age;
      return true;
    },
  };
}

const AGES_PER_BAND = 4;
const bandsByPattern = new WeakMap<Pattern, Float32Array>();
const scratch: Placement = { x: 0, y: 0, heading: 0 };

/**
 * Whether a point at this distance from the muzzle can be within `reach` of a bullet between `age - 1` and `age`.
 * Distances from the muzzle are the same for every volley of a pattern, so they are measured once for the process.
 */
export function ringReaches(pattern: Pattern, age: number, distance: number, reach: number): boolean {
  let bands = bandsByPattern.get(pattern);
  if (!bands) {
    bands = new Float32Array(2 * (Math.floor(pattern.lifeTicks / AGES_PER_BAND) + 1));
    bandsByPattern.set(pattern, bands);
  }
  const at = 2 * Math.floor(age / AGES_PER_BAND);
  if (bands[at + 1] === 0) measureBand(pattern, bands, at);
  return distance + reach >= (bands[at] as number) && distance - reach <= (bands[at + 1] as number);
}

function measureBand(pattern: Pattern, bands: Float32Array, at: number): void {
  const firstAge = (at / 2) * AGES_PER_BAND;
  let nearest = Number.POSITIVE_INFINITY;
  let furthest = 0;
  for (let index = 0; index < pattern.count; index++) {
    let last: Point | undefined;
    for (let age = Math.max(0, firstAge - 1); age < firstAge + AGES_PER_BAND; age++) {
      if (!pattern.place(index, age, scratch)) continue;
      const radius = length(scratch.x, scratch.y);
      // Between two ticks a bullet can dip nearer than either, by up to half its stride.
      const stride = last ? length(scratch.x - last.x, scratch.y - last.y) : 0;
      nearest = Math.min(nearest, radius - stride);
      furthest = Math.max(furthest, radius);
      last = { x: scratch.x, y: scratch.y };
    }
  }
  // The spare pixel absorbs Float32 rounding, and marks the band as measured.
  bands[at] = nearest - 1;
  bands[at + 1] = furthest + (pattern.beamLength ?? 0) + 1;
}
