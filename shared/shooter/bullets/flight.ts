import { fold, type Point } from '../../math/geometry.ts';
import { cos, degrees, sin, TURN } from '../../math/trig.ts';
import type { Pattern, PlacedBullets, Placement } from '../../motion/pattern.ts';
import type { BulletStart, Layout } from './layouts.ts';

export type Formation = Pick<Pattern, 'count' | 'place' | 'placeAll'>;
/** A value as a function of a bullet's age in ticks. */
export type Curve = (age: number) => number;

/** How a layout's bullets stray from straight lines at steady speeds. */
export interface Flight {
  /** How many ticks' worth of its speed a bullet has covered. */
  readonly pace?: Curve;
  /** Degrees that the whole formation has turned about the muzzle. */
  readonly turn?: Curve;
  /** Pixels that it has drifted along the line of fire, and across it. */
  readonly ahead?: Curve;
  readonly aside?: Curve;
}

/** Starts fast, and settles to its speed `extraTicks` further on than it would have been. */
export function burst(extraTicks: number, overTicks = 50): Curve {
  return (age) => age + extraTicks * easeOut(age / overTicks);
}

/** Starts from rest, and is up to speed after this long. */
export function gather(ticks: number): Curve {
  return (age) => (age < ticks ? (age * age) / (2 * ticks) : age - ticks / 2);
}

/** Slows to a halt. */
export function halt(ticks: number): Curve {
  return (age) => ticks * easeOut(age / ticks);
}

/** Halts, hangs still, and sets off again. */
export function freeze(haltTicks: number, thawTick: number): Curve {
  const before = halt(haltTicks);
  const after = gather(60);
  return (age) => before(age) + after(Math.max(0, age - thawTick));
}

/** Approaches `total`, fastest at first, and is halfway there after `halfTicks`. */
export function curl(total: number, halfTicks = 120): Curve {
  return (age) => (total * age) / (age + halfTicks);
}

export function sway(reach: number, periodTicks: number): Curve {
  return (age) => reach * sin((TURN * age) / periodTicks);
}

/** Falls faster and faster for `ticks`, and then at `speed`. */
export function fall(speed: number, ticks: number): Curve {
  const pace = gather(ticks);
  return (age) => speed * pace(age);
}

function easeOut(share: number): number {
  return share < 1 ? share * (2 - share) : 1;
}

function directionOf({ angle }: BulletStart): Point {
  return { x: cos(degrees(angle)), y: sin(degrees(angle)) };
}

/** A power of two. */
const KEPT_AGES = 32;

/** A flight's curves at one age. */
class Stray {
  age = Number.NaN;
  travel = 0;
  cos = 1;
  sin = 0;
  ahead = 0;
  aside = 0;

  follow({ pace, turn, ahead, aside }: Flight, age: number): void {
    this.age = age;
    this.travel = pace ? pace(age) : age;
    if (turn) {
      const angle = degrees(turn(age));
      this.cos = cos(angle);
      this.sin = sin(angle);
    }
    if (ahead) this.ahead = ahead(age);
    if (aside) this.aside = aside(age);
  }
}

export function fly(layout: Layout, flight: Flight = {}): Formation {
  const directions = layout.map(directionOf);
  // Neighbours share an age, so the curves are worked out once for them all. Collision tests come back to the same few
  // ages, so several are kept, and drawing keeps its own.
  const strays = new Array<Stray | undefined>(KEPT_AGES);
  const drawn = new Stray();
  const placeAt = (index: number, stray: Stray, out: Placement): void => {
    const start = layout[index] as BulletStart;
    const direction = directions[index] as Point;
    const x = start.ahead + direction.x * start.speed * stray.travel;
    const y = start.aside + direction.y * start.speed * stray.travel;
    out.x = x * stray.cos - y * stray.sin + stray.ahead;
    out.y = x * stray.sin + y * stray.cos + stray.aside;
  };
  return {
    count: layout.length,
    place(index: number, volleyAge: number, out: Placement): boolean {
      const age = volleyAge - (layout[index] as BulletStart).delayTicks;
      if (age < 0) return false;
      const slot = age & (KEPT_AGES - 1);
      strays[slot] ??= new Stray();
      const stray = strays[slot];
      if (age !== stray.age) stray.follow(flight, age);
      placeAt(index, stray, out);
      return true;
    },
    placeAll(out: PlacedBullets): void {
      for (let index = 0; index < layout.length; index++) {
        const bullet = out.at(index);
        const age = out.age - (layout[index] as BulletStart).delayTicks;
        bullet.exists = age >= 0;
        bullet.heading = 0;
        if (age < 0) continue;
        if (age !== drawn.age) drawn.follow(flight, age);
        placeAt(index, drawn, bullet);
      }
    },
  };
}

/** Replaces each bullet of the layout with a whole formation, centred where that bullet would be. */
export function carry(layout: Layout, flight: Flight, cargo: Formation): Formation {
  const carriers = fly(layout, flight);
  const directions = layout.map(directionOf);
  return {
    count: layout.length * cargo.count,
    place(index: number, age: number, out: Placement): boolean {
      const carrier = Math.floor(index / cargo.count);
      if (!cargo.place(index % cargo.count, age - (layout[carrier] as BulletStart).delayTicks, out)) return false;
      const { x, y } = out;
      if (!carriers.place(carrier, age, out)) return false;
      const direction = directions[carrier] as Point;
      out.x += x * direction.x - y * direction.y;
      out.y += x * direction.y + y * direction.x;
      return true;
    },
  };
}

const BUD_TICKS = 3;

/**
 * Each bullet slows to a halt and bursts. Its pieces travel with it as a tight cluster, which shows what is coming and
 * lets a bomb clear them too.
 */
export function split(layout: Layout, ticks: number, pieces: Layout | Formation): Formation {
  const { count, place } = asFormation(pieces);
  return carry(
    layout,
    { pace: halt(ticks) },
    { count, place: (index, age, out) => place(index, BUD_TICKS + Math.max(0, age - ticks), out) },
  );
}

/** Bullets bounce between two lines that run beside the line of fire, this far to the gunner's left and right. */
export function rebound(layout: Layout, left: number, right: number): Formation {
  const { count, place } = fly(layout);
  return {
    count,
    place(index: number, age: number, out: Placement): boolean {
      if (!place(index, age, out)) return false;
      out.y = fold(out.y, -left, right);
      return true;
    },
  };
}

export function asFormation(bullets: Layout | Formation): Formation {
  return 'place' in bullets ? bullets : fly(bullets);
}
