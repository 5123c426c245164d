import type { Random } from '../../math/random.ts';
import { seconds } from '../../protocol/timing.ts';
import { OBSTACLES, type Obstacle, obstacleX, RUNNER_X } from './entities.ts';
import { JUMP_TICKS } from './movement.ts';

export interface CourseEntry {
  readonly kind: Obstacle;
  readonly look: number;
  readonly enterTick: number;
  /** The first tick on which all of it has left the field. */
  readonly exitTick: number;
}

const FIRST_ENTER_TICK = 101;
const MIN_GAP_TICKS = 51;
const MAX_GAP_TICKS = 150;
/** Between two obstacles reaching the runner: time to land a late jump and still start an early one. */
export const MIN_SPACING_TICKS = JUMP_TICKS + 9;
/** Nothing reaches the runner this close to the finish line. */
export const HOME_STRAIGHT_TICKS = seconds(1);

/**
 * A charger gains on whatever entered before it, and the two could reach the runner too close together to clear.
 * So the kind is drawn first, which keeps the three equally likely, and then one of the gaps that leave enough room.
 */
export function* generateCourse(random: Random, finishTick: number): Generator<CourseEntry, void, void> {
  let kind = random.pick(OBSTACLES);
  let enterTick = FIRST_ENTER_TICK;
  for (;;) {
    const arrivalTick = tickAtX(kind, enterTick, RUNNER_X);
    if (arrivalTick > finishTick - HOME_STRAIGHT_TICKS) return;
    const exitTick = tickAtX(kind, enterTick, -kind.size.width / 2);
    yield { kind, look: random.int(0, kind.looks - 1), enterTick, exitTick };

    kind = random.pick(OBSTACLES);
    let leastGap = MIN_GAP_TICKS;
    while (tickAtX(kind, enterTick + leastGap, RUNNER_X) < arrivalTick + MIN_SPACING_TICKS) leastGap++;
    enterTick += random.int(leastGap, MAX_GAP_TICKS);
  }
}

/** The first tick on which an obstacle's centre has come as far as `x`. */
export function tickAtX(kind: Obstacle, enterTick: number, x: number): number {
  let tick = enterTick;
  for (let stepTicks = 128; stepTicks >= 1; stepTicks /= 2) {
    if (obstacleX(kind, enterTick, tick + stepTicks) > x) tick += stepTicks;
  }
  return tick + 1;
}
