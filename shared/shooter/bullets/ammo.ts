import { length } from '../../math/geometry.ts';
import { circle } from '../../math/sweep.ts';
import { degrees } from '../../math/trig.ts';
import type { Pattern, Placement } from '../../motion/pattern.ts';
import { AIM_ANNOUNCE_TICKS, MAX_PREDICTION_TICKS, seconds } from '../../protocol/timing.ts';
import { type ByDifficulty, byDifficulty, DIFFICULTIES, type Difficulty } from '../difficulty.ts';
import { BEAM_PIXELS, FIELD } from '../field.ts';
import { BULLET_RADII, type BulletColour, type BulletShape, type Look } from '../looks.ts';
import { asFormation, type Formation } from './flight.ts';
import type { BulletStart, Layout } from './layouts.ts';

/** A bullet pattern without its id, which `PatternSet` gives it. */
export type Ammo = Omit<Pattern, 'id'>;

/** A new bullet is harmless for this long, because a client may learn the aim of its volley this late. */
const HARMLESS_TICKS = MAX_PREDICTION_TICKS - AIM_ANNOUNCE_TICKS;
const MAX_LIFE_TICKS = seconds(20);
const LIFE_SEARCH_STEP_TICKS = 20;
const OUT_OF_SIGHT_PIXELS = length(FIELD.width, FIELD.height) + 20;

export function bullets(look: Look, shape: Layout | Formation, lifeTicks?: number): Ammo {
  const formation = asFormation(shape);
  return {
    ...formation,
    look,
    shape: circle(BULLET_RADII[look.split('-')[0] as BulletShape]),
    harmlessTicks: HARMLESS_TICKS,
    lifeTicks: lifeTicks ?? ticksToLeave(formation),
  };
}

function ticksToLeave({ count, place }: Formation): number {
  const at: Placement = { x: 0, y: 0, heading: 0 };
  let age = 0;
  for (let index = 0; index < count; index++) {
    while (age < MAX_LIFE_TICKS && !(place(index, age, at) && length(at.x, at.y) > OUT_OF_SIGHT_PIXELS)) {
      age += LIFE_SEARCH_STEP_TICKS;
    }
  }
  return age;
}

export interface BeamOptions {
  readonly warnTicks?: number;
  readonly burnTicks?: number;
  /** Each beam turns by its `speed` in the layout times this many degrees. It starts to turn during its warning. */
  readonly sweep?: number;
}

/** One laser for each bullet of the layout, in that bullet's direction. Its source should hold still. */
export function beams(colour: BulletColour, layout: Layout, options: BeamOptions = {}): Ammo {
  const { warnTicks = 54, burnTicks = 40, sweep = 0 } = options;
  const lifeTicks = warnTicks + burnTicks;
  return {
    look: `beam-${colour}`,
    count: layout.length,
    shape: circle(BULLET_RADII.beam),
    beamLength: BEAM_PIXELS,
    harmlessTicks: warnTicks,
    lifeTicks,
    place(index: number, age: number, out: Placement): boolean {
      const { angle, speed, ahead, aside } = layout[index] as BulletStart;
      out.x = ahead;
      out.y = aside;
      out.heading = degrees(angle + (speed * sweep * age) / lifeTicks);
      return true;
    },
  };
}

export type NamedPatterns<Name extends string> = Readonly<Record<Name, Pattern>>;

/** The named patterns of one attack or enemy, made once for each difficulty. */
export class PatternSet<Name extends string> {
  readonly patterns: Pattern[] = [];
  private readonly sets = new Map<Difficulty, NamedPatterns<Name>>();

  constructor(ownerId: string, make: (by: ByDifficulty) => Record<Name, Ammo>) {
    for (const difficulty of DIFFICULTIES) {
      const named = Object.entries<Ammo>(make(byDifficulty(difficulty))).map(([name, ammo]): [string, Pattern] => [
        name,
        { ...ammo, id: `${ownerId}/${name}/${difficulty}` },
      ]);
      this.patterns.push(...named.map(([, pattern]) => pattern));
      this.sets.set(difficulty, Object.fromEntries(named) as NamedPatterns<Name>);
    }
  }

  at(difficulty: Difficulty): NamedPatterns<Name> {
    return this.sets.get(difficulty) as NamedPatterns<Name>;
  }
}
