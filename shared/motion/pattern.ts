import type { Point } from '../math/geometry.ts';
import type { Shape } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';

export interface Placement extends Point {
  /** The direction of a beam. Other bullets leave it alone. */
  heading: number;
}

export class PlacedBullet implements Placement {
  x = 0;
  y = 0;
  heading = 0;
  exists = false;
}

/** Where all the bullets of one volley are. It is reused, and the moment travels in it: a fraction that is passed to a function is allocated. */
export class PlacedBullets {
  /** The caller sets this. It may be fractional. */
  tick = 0;
  /** The volley's age on that tick. */
  age = 0;
  /** It may be longer than the volley. */
  readonly bullets: PlacedBullet[] = [];

  at(index: number): PlacedBullet {
    return this.bullets[index] as PlacedBullet;
  }
}

/**
 * A formation of bullets, as a function of its age. It has its own coordinates: the origin is the muzzle, and +x is the
 * direction of fire. A volley says where on the field that is.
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
  /** A warning time: the bullets show, but do not hurt, until they are this old. */
  readonly harmlessTicks?: number;
  /** Pure. `age` may be fractional. Returns false while the bullet does not exist. */
  place(index: number, age: number, out: Placement): boolean;
  /** The same as `place` for every bullet at `out.age`. A pattern with many bullets has it, so that drawing allocates nothing. */
  placeAll?(out: PlacedBullets): void;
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
