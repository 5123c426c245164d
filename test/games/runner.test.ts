import { describe, expect, test } from 'vitest';
import { generateCourse } from '../../shared/games/runner/course.ts';
import {
  charger,
  FINISH_EVENT,
  GROUND_Y,
  melon,
  paceAt,
  pillar,
  scrollAt,
} from '../../shared/games/runner/entities.ts';
import { runner } from '../../shared/games/runner/index.ts';
import { DUCK, JUMP } from '../../shared/games/runner/movement.ts';
import { Random } from '../../shared/math/random.ts';
import { SKILLS } from '../../shared/protocol/bot-skill.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { idle, seatSetups, startMatch, withScript } from '../support/match.ts';
import { firstHit, pressing, solve, windowFor } from './runner-solver.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const courseOf = (seed) => [...generateCourse(new Random(seed, 'stage'), runner.limitTicks)];
const courses = seeds(1000).map(courseOf);
const emptyCourse = withScript(runner, function* () {});

/** The game with one obstacle, which enters on tick 10. */
const withOnly = (kind) =>
  withScript(runner, function* (world) {
    yield 10;
    world.spawn(kind, { x: 0, y: kind.y });
  });

/** Something about the first seat, on each of the next ticks. */
const watch = (match, ticks, read) => Array.from({ length: ticks }, () => read(match.run(1).seat));
const heightOf = (seat) => GROUND_Y - 65 - seat.y;
const isDucked = (seat) => runner.body.read(seat).duckTick > 0;

describe('the runner', () => {
  test('has 100 HP, and stays at the middle of a 1012 × 396 field, on the ground at y = 375', () => {
    const { seat } = startMatch(emptyCourse).fly({ x: 0, y: 0 }).run(30);
    expect(runner.field).toEqual({ width: 1012, height: 396 });
    expect([seat.hp, seat.x, seat.y + 65]).toEqual([100, 506, 375]);
  });

  test('rises 20 px and then 1 px less each tick, tops out at 210, and is back down on tick 41', () => {
    const heights = watch(startMatch(emptyCourse).fly({ buttons: JUMP }), 60, heightOf);
    const rises = heights.map((height, index) => height - (heights[index - 1] ?? 0));
    expect(rises.slice(0, 41)).toEqual(Array.from({ length: 41 }, (_, index) => 20 - index));
    expect(Math.max(...heights)).toBe(210);
    expect(heights.indexOf(0) + 1).toBe(41);
    expect(heights.slice(41), 'holding the button starts no other jump').toEqual(Array(19).fill(0));
  });

  test('cannot jump or duck in the air, and can jump again as soon as it is down', () => {
    const jump = (tick) => ({ button: JUMP, tick });
    const fly = (...presses) =>
      watch(startMatch(emptyCourse).fly(pressing(...presses)), 42, (seat) => [heightOf(seat), isDucked(seat)]);
    expect(fly(jump(1), jump(15), jump(39), { button: DUCK, tick: 20 })).toEqual(fly(jump(1)));
    expect(fly(jump(1), jump(42)).at(-1)).toEqual([20, false]);
  });

  test.each([
    [1, 14],
    [14, 14],
    [50, 50],
  ])('with duck held for %i ticks is down for %i', (holdTicks, downTicks) => {
    const match = startMatch(emptyCourse).fly(pressing({ button: DUCK, tick: 1, holdTicks }));
    expect(watch(match, 60, isDucked).indexOf(false)).toBe(downTicks);
  });

  test('can jump out of a duck, and lands in one if the button is held', () => {
    const match = startMatch(emptyCourse).fly(
      pressing({ button: DUCK, tick: 1, holdTicks: 99 }, { button: JUMP, tick: 3 }),
    );
    expect(watch(match, 44, isDucked)).toEqual([true, true, ...Array(41).fill(false), true]);
  });

  test.each([
    ['50 wide standing', 0, melon.y, 25 + 30],
    ['70 wide ducked', DUCK, melon.y, 35 + 30],
    ['130 tall standing', 0, GROUND_Y - 130 - 24, 25 + 30],
    ['80 tall ducked', DUCK, GROUND_Y - 80 - 24, 35 + 30],
  ])('is %s', (_name, buttons, y, reach) => {
    const still = { ...melon, locate: undefined };
    const hpWithMelonAt = (at) => {
      const rules = withScript({ ...runner, kinds: [still] }, function* (world) {
        yield 5;
        world.spawn(still, at);
      });
      return startMatch(rules).fly({ buttons }).run(10).seat.hp;
    };
    expect(hpWithMelonAt({ x: 506 + reach - 1, y })).toBe(95);
    expect(hpWithMelonAt({ x: 506 + reach, y })).toBe(100);
    expect(hpWithMelonAt({ x: 506, y: y - 1 })).toBe(y === melon.y ? 95 : 100);
  });
});

describe('obstacles', () => {
  test.each([
    ['melon', melon, { width: 60, height: 50 }, 8, 375, 5],
    ['charger', charger, { width: 210, height: 210 }, 12, 375, 20],
    ['pillar', pillar, { width: 63, height: 260 }, 8, 260, 20],
  ])('a %s has its size, speed and place, and hurts once', (_name, kind, size, speed, bottom, damage) => {
    const match = startMatch(withOnly(kind)).runTo(10);
    const [actor] = match.live();
    expect(kind.size).toEqual(size);
    expect(actor.at(10).x - size.width / 2).toBe(1012);
    expect(actor.at(10).x - actor.at(11).x).toBe(speed);
    expect(actor.at(10).y + kind.shape.halfHeight).toBe(bottom);
    expect(match.runTo(200).seat.hp).toBe(100 - damage);
    expect(match.events.map(({ type, value }) => [type, value])).toEqual([['hit', damage]]);
  });

  test('a pillar hangs from the top, and no jump gets past it', () => {
    expect(pillar.y - pillar.shape.halfHeight).toBe(0);
    for (let tick = 30; tick < 90; tick++) {
      expect(
        startMatch(withOnly(pillar))
          .fly(pressing({ button: JUMP, tick }))
          .runTo(130).seat.hp,
      ).toBe(80);
    }
  });

  test.each([
    ['pillar', 100, pillar],
    ['melon', 95, melon],
    ['charger', 80, charger],
  ])('ducking under a %s leaves %i HP', (_name, hp, kind) => {
    expect(startMatch(withOnly(kind)).fly({ buttons: DUCK }).runTo(130).seat.hp).toBe(hp);
  });

  test('the first comes on tick 101, and the next ones 51 to 150 ticks apart', () => {
    expect(new Set(courses.map(([first]) => first.enterTick))).toEqual(new Set([101]));
    const gaps = courses.flatMap((course) => course.slice(1).map((next, at) => next.enterTick - course[at].enterTick));
    expect([...new Set(gaps)].sort((a, b) => a - b)).toEqual(Array.from({ length: 100 }, (_, index) => 51 + index));
  });

  test('the three kinds are equally likely, and so are the four looks of a pillar', () => {
    const all = courses.flat();
    for (const kind of [melon, charger, pillar]) {
      expect(all.filter((entry) => entry.kind === kind).length / all.length).toBeCloseTo(1 / 3, 2);
    }
    const pillars = all.filter((entry) => entry.kind === pillar);
    for (const look of [0, 1, 2, 3]) {
      expect(pillars.filter((entry) => entry.look === look).length / pillars.length).toBeCloseTo(1 / 4, 2);
    }
  });

  test('each lasts until all of it has left the field, and no longer', () => {
    const match = startMatch(runner, { seed: 5 }).runTo(300);
    expect(match.view.actors.length).toBeGreaterThan(0);
    for (const actor of match.view.actors) {
      const rightEdgeOn = (tick) => actor.at(tick).x + actor.kind.size.width / 2;
      expect(rightEdgeOn(actor.state.endTick - 1)).toBeGreaterThan(0);
      expect(rightEdgeOn(actor.state.endTick)).toBeLessThanOrEqual(0);
    }
  });

  test('the pace is 8 for a minute, then rises by 1 every 40 s to 14, with no jump in the ground', () => {
    const times = [0, 59.9, 60, 99.9, 100, 140, 180, 220, 260, 300];
    expect(times.map((time) => paceAt(seconds(time)))).toEqual([8, 8, 9, 9, 10, 11, 12, 13, 14, 14]);
    const jumps = seeds(runner.limitTicks).filter((tick) => scrollAt(tick + 1) - scrollAt(tick) !== paceAt(tick));
    expect(jumps).toEqual([]);
  });
});

describe('every course is fair', { timeout: 180_000 }, () => {
  const INPUT_MARGIN_TICKS = 4;

  test('each obstacle, at every pace, leaves at least a quarter of a second in which to press', () => {
    const entries = courses.flat();
    expect(new Set(entries.map(({ enterTick }) => paceAt(enterTick))).size).toBe(7);
    const widths = new Set(entries.map(windowFor).map(({ earliest, latest }) => latest - earliest + 1));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(15);
  });

  // Late and then early squeezes two manoeuvres together, and the two runs do that to every pair.
  test.each([1, -1])('1,000 courses are cleared with every press 4 ticks off, late and early in turn (%i)', (sign) => {
    const errorOf = (index) => (index % 2 ? sign : -sign) * INPUT_MARGIN_TICKS;
    expect(courses.filter((course) => firstHit(course, solve(course, errorOf)) >= 0)).toHaveLength(0);
  });

  test('the proof fails for a charger that follows a melon by the least gap, which courses leave out', () => {
    const course = [
      { kind: melon, enterTick: 101 },
      { kind: charger, enterTick: 152 },
    ];
    const presses = solve(course, (index) => (index ? -INPUT_MARGIN_TICKS : INPUT_MARGIN_TICKS));
    expect(firstHit(course, presses)).toBe(1);
  });

  test.each([0, 1, 2])('the solution of seed %i finishes a real match unhurt, at 5 minutes', (seed) => {
    const match = startMatch(runner, { seed })
      .fly(pressing(...solve(courses[seed])))
      .runTo();
    expect([match.state.outcome, match.state.endTick, match.seat.hp]).toEqual(['won', seconds(300), 100]);
    expect(match.seat.score).toBe(1944 + 500);
  });
});

describe('the score', () => {
  test('is the distance in metres of 100 px, and stops when the runner is out at 0 HP', () => {
    const match = startMatch(runner).runTo();
    const down = match.events.find(({ type }) => type === 'down');
    expect([match.state.outcome, match.seat.status, match.seat.hp]).toEqual(['lost', SeatStatus.out, 0]);
    expect(match.seat.score).toBe(Math.floor(((down.tick - 1) * 8) / 100));
  });

  test('gains 5 for each HP at the finish line, which a party round puts at a minute', () => {
    const match = startMatch(withOnly(charger), { limitTicks: runner.partyRound.limitTicks }).runTo();
    expect(match.seat.score).toBe(288 + 80 * 5);
    expect(match.events.at(-1)).toMatchObject({ type: FINISH_EVENT, tick: 3600, value: 400 });
  });

  test('is the same for a seat whose inputs arrive late, and stops for one that goes away', () => {
    const match = new HeadlessMatch(runner, { seed: 0, seatSetups: seatSetups(3), limitTicks: 1200 });
    const [prompt, late, absent] = match.view.seats;
    const controller = pressing(...solve(courses[0]).filter((_, index) => index !== 3));
    match.bots.assign(prompt, controller);
    while (!match.isOver) {
      const tick = match.state.tick - INPUT_WAIT_TICKS + 2;
      match.receive(1, [{ tick, ...controller(match.view, late, late, tick) }]);
      if (tick <= 21) match.receive(2, [{ tick, ...idle(match.view, absent, absent) }]);
      match.step();
    }
    expect(prompt.hp).toBeLessThan(100);
    expect([late.hp, late.score]).toEqual([prompt.hp, 96 + prompt.hp * 5]);
    expect([absent.status, absent.score]).toEqual([SeatStatus.out, 16]);
  });
});

test('bots get further the better they are, and even the best are hit now and then', () => {
  const seatsOf = (skill) =>
    seeds(3).flatMap((seed) => [...HeadlessMatch.ofBots(runner, 4, { seed }, skill).runTo().view.seats]);
  const [novices, averages, aces] = SKILLS.map(seatsOf);
  const mean = (seats) => seats.reduce((sum, seat) => sum + seat.score, 0) / seats.length;
  expect(mean(novices)).toBeGreaterThan(2 * startMatch(runner).runTo().seat.score);
  expect(mean(averages)).toBeGreaterThan(2 * mean(novices));
  expect(mean(aces)).toBeGreaterThan(1944);
  expect(aces.some((seat) => seat.hp < 100)).toBe(true);
});
