import type { Random } from '../../math/random.ts';
import { type CourseEntry, HOME_STRAIGHT_TICKS, MIN_SPACING_TICKS, tickAtX } from './course.ts';
import { charger, OBSTACLES, type Obstacle, pillar, RUNNER_X } from './entities.ts';
import { coin, snack } from './party-entities.ts';

/**
 * A moment at which one thing reaches the runners. Slots are far enough apart for any obstacle to follow any other, so
 * whatever the ghosts put in them, the course can be cleared.
 */
export interface Slot {
  readonly arrivalTick: number;
  /** What it holds unless a ghost takes it. */
  readonly kind: Obstacle;
  readonly look: number;
}

const FIRST_ARRIVAL_TICK = 170;
const MAX_SPACING_TICKS = 76;
/** What a slot can hold, each entry as likely as any other. */
const USUAL_MIX: readonly Obstacle[] = [...OBSTACLES, coin, coin];
const TWIST_MIXES: Readonly<Record<string, readonly Obstacle[]>> = {
  stampede: [charger, charger, charger, charger, coin],
  feast: [snack, snack, snack, charger, pillar, coin],
};

export function* generateSlots(random: Random, finishTick: number, twist = 'none'): Generator<Slot, void, void> {
  const mix = TWIST_MIXES[twist] ?? USUAL_MIX;
  let arrivalTick = FIRST_ARRIVAL_TICK;
  while (arrivalTick <= finishTick - HOME_STRAIGHT_TICKS) {
    yield { arrivalTick, kind: random.pick(mix), look: random.int(0, pillar.looks - 1) };
    // A tick more than the least, since an entry can arrive one early.
    arrivalTick += random.int(MIN_SPACING_TICKS + 1, MAX_SPACING_TICKS);
  }
}

/** The entry that fills a slot with this kind. */
export function entryFor({ arrivalTick, look }: Slot, kind: Obstacle): CourseEntry {
  let enterTick = arrivalTick;
  for (let stepTicks = 64; stepTicks >= 1; stepTicks /= 2) {
    if (tickAtX(kind, enterTick - stepTicks, RUNNER_X) > arrivalTick) enterTick -= stepTicks;
  }
  enterTick--;
  return { kind, look: look % kind.looks, enterTick, exitTick: tickAtX(kind, enterTick, -kind.size.width / 2) };
}

/** The last tick on which a slot can still be given to any kind. A pillar takes longest to arrive. */
export function closingTick(slot: Slot): number {
  return entryFor(slot, pillar).enterTick;
}
