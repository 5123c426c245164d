import { expect, test } from 'vitest';
import { CROUCH, pictureOf, RUN, SLIDE } from '../../client/games/runner/fox.ts';
import { runnerGame } from '../../client/games/runner/index.ts';
import { ROWS } from '../../client/games/runner/landscape-art.ts';
import { CHARGER, MELON, PILLARS } from '../../client/games/runner/obstacle-art.ts';
import { RivalDelay } from '../../client/games/runner/rival-delay.ts';
import { generateCourse } from '../../shared/games/runner/course.ts';
import { RUNNER_X } from '../../shared/games/runner/entities.ts';
import { runner } from '../../shared/games/runner/index.ts';
import { DUCK, JUMP, jumpHeight, jumpTicksOf, STANDING_Y } from '../../shared/games/runner/movement.ts';
import { Random } from '../../shared/math/random.ts';
import { startMatch } from '../support/match.ts';
import { pressing, solve } from './runner-solver.ts';

test('the run has 12 frames, a melon 6, a charger 8, and a pillar 4 looks, each at its size', () => {
  const sizes = (arts) => arts.map(({ width, height }) => [width, height]);
  expect(RUN).toHaveLength(12);
  expect(sizes(MELON)).toEqual(Array(6).fill([60, 50]));
  expect(sizes(CHARGER)).toEqual(Array(8).fill([210, 210]));
  expect(sizes(PILLARS)).toEqual(Array(4).fill([63, 260]));
});

test('a duck shows one frame for 4 ticks and another for 10', () => {
  const match = startMatch(runner).fly(pressing({ button: DUCK, tick: 1 }));
  const pictures = Array.from({ length: 15 }, () => pictureOf(match.run(1).body, match.state.tick, 0));
  expect(pictures).toEqual([...Array(4).fill(CROUCH), ...Array(10).fill(SLIDE), RUN[0]]);
});

test('three layers scroll at different speeds, the nearest at the pace', () => {
  expect([...new Set(ROWS.map(({ speed }) => speed))]).toEqual([1 / 8, 3 / 8, 1]);
});

test('K jumps and J ducks', () => {
  const buttonOf = (key) => runnerGame.controls.actions.find(({ keys }) => keys.includes(key)).button;
  expect([buttonOf('KeyK'), buttonOf('KeyJ')]).toEqual([JUMP, DUCK]);
});

/** On how many ticks of a clean run a rival, drawn so far behind and known so late, overlaps an obstacle. */
function overlaps(behindPixels, lagTicks, follow) {
  const course = [...generateCourse(new Random(1, 'stage'), runner.limitTicks)];
  const match = startMatch(runner, { seed: 1 }).fly(pressing(...solve(course)));
  const echo = new RivalDelay({ ...match.body });
  const bodies = [{ ...match.body }];
  let count = 0;
  for (let tick = 1; tick <= runner.limitTicks; tick++) {
    bodies.push({ ...match.run(1).body });
    const bodyTick = Math.max(0, tick - lagTicks);
    const { body, delayTicks } = follow
      ? echo.follow(match.view, bodies[bodyTick], bodyTick, tick, behindPixels)
      : { body: bodies[bodyTick], delayTicks: lagTicks };
    const y = STANDING_Y - jumpHeight(jumpTicksOf(body, tick - delayTicks));
    const rival = { ...body, x: RUNNER_X - behindPixels, y };
    if (runner.isTouched(match.view, match.seat, rival, rival, tick)) count++;
  }
  return count;
}

test.each([
  [0, 0],
  [110, 8],
  [280, 15],
  [450, 24],
])('a rival %i px behind and %i ticks late clears whatever its runner cleared', (behindPixels, lagTicks) => {
  expect(overlaps(behindPixels, lagTicks, true)).toBe(0);
});

test('it would not, if its moves were played as they arrive', () => {
  expect(overlaps(280, 15, false)).toBeGreaterThan(100);
});
