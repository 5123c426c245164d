import { expect, test } from 'vitest';
import { Echo } from '../../client/modes/runner/echo.ts';
import { Random } from '../../shared/math/random.ts';
import { RUNNER_X } from '../../shared/modes/runner/cast.ts';
import { layCourse } from '../../shared/modes/runner/course.ts';
import { runner } from '../../shared/modes/runner/index.ts';
import { jumpHeight, jumpTicksOf, STANDING_Y } from '../../shared/modes/runner/stride.ts';
import { cloneBody } from '../../shared/sim/body.ts';
import { startMatch } from '../support/match.ts';
import { pressing, solve } from './runner-solver.ts';

/** On how many ticks of a clean run its ghost, drawn so far behind and known so late, overlaps an obstacle. */
function overlaps(behindPixels, lagTicks, follow) {
  const course = [...layCourse(new Random(1, 'stage'), runner.limitTicks)];
  const match = startMatch(runner, { seed: 1 }).fly(pressing(...solve(course)));
  const echo = new Echo(cloneBody(match.seat));
  const bodies = [cloneBody(match.seat)];
  let count = 0;
  for (let tick = 1; tick <= runner.limitTicks; tick++) {
    bodies.push(cloneBody(match.run(1).seat));
    const bodyTick = Math.max(0, tick - lagTicks);
    const { body, delayTicks } = follow
      ? echo.follow(match.scene, bodies[bodyTick], bodyTick, tick, behindPixels)
      : { body: bodies[bodyTick], delayTicks: lagTicks };
    const y = STANDING_Y - jumpHeight(jumpTicksOf(body, tick - delayTicks));
    const ghost = { ...body, x: RUNNER_X - behindPixels, y };
    if (runner.isTouched(match.scene, match.seat, ghost, ghost, tick)) count++;
  }
  return count;
}

test.each([
  [0, 0],
  [110, 8],
  [280, 15],
  [450, 24],
])('a ghost %i px behind and %i ticks late clears whatever its runner cleared', (behindPixels, lagTicks) => {
  expect(overlaps(behindPixels, lagTicks, true)).toBe(0);
});

test('it would not, if its moves were played as they arrive', () => {
  expect(overlaps(280, 15, false)).toBeGreaterThan(100);
});
