import { expect, test } from 'vitest';
import { lanePlace, pictureFor } from '../../client/games/runner/layout.ts';
import { tickAtX } from '../../shared/games/runner/course.ts';
import { charger, FIELD, OBSTACLES, pillar, RUNNER_X } from '../../shared/games/runner/entities.ts';
import { runner } from '../../shared/games/runner/index.ts';
import { DUCK, JUMP } from '../../shared/games/runner/movement.ts';
import { closingTick, entryFor, generateSlots } from '../../shared/games/runner/party-course.ts';
import { coin, snack } from '../../shared/games/runner/party-entities.ts';
import { Random } from '../../shared/math/random.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { isGhost } from '../../shared/sim/ghosts.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';
import { firstHit, pressing, solve, windowFor } from './runner-solver.ts';

const party = (players, twist = 'none') => startMatch(runner, { players, options: { ruleset: 'party', twist } });
const valuesOf = (match, wanted) => match.events.filter(({ type }) => type === wanted).map(({ value }) => value);

/** Seat 0 has just fallen, and seat 1 is unhurt. */
function withGhost() {
  const match = party(2);
  match.view.seats[1].safeUntilTick = 1e8;
  return match.runUntil(() => isGhost(match.seat));
}

test('the course can be cleared with presses 4 ticks off, even if ghosts fill every slot', () => {
  for (let seed = 1; seed <= 200; seed++) {
    const random = new Random(seed, 'stage');
    const slots = [...generateSlots(random, seconds(150))];
    const course = slots.map((slot) => entryFor(slot, random.pick(OBSTACLES)));
    expect(course.filter(({ enterTick }, index) => enterTick < closingTick(slots[index]))).toEqual([]);
    for (const sign of [1, -1])
      expect(
        firstHit(
          course,
          solve(course, (index) => (index % 2 ? 4 : -4) * sign),
        ),
      ).toBe(-1);
  }
});

test('a perfect runner is never hit by seven ghosts who drop all that they can', () => {
  const match = party(8);
  for (let index = 1; index < 8; index++) {
    match.fly((_view, _seat, { x, y }, tick) => ({ x, y, buttons: tick % 2 ? [JUMP, DUCK][index % 2] : 0 }), index);
  }
  const seen = new Set();
  match.fly((view, ...rest) => {
    const obstacles = view.actors.filter(({ kind }) => kind.harmful);
    for (const actor of obstacles) if (actor.state.owner !== undefined) seen.add(actor);
    return pressing(...solve(obstacles.map(({ kind, startTick }) => ({ kind, enterTick: startTick }))))(view, ...rest);
  });
  expect(match.runTo().seat.hp).toBe(60);
  expect(seen.size).toBeGreaterThan(60);
});

test.each([
  [JUMP, charger],
  [DUCK, pillar],
])('a ghost’s button %i drops its obstacle for the others, once in a cooldown', (button, kind) => {
  const match = withGhost();
  const { tick } = match.state;
  match.fly(pressing(...[1, 60, 120, 122].map((after) => ({ button, tick: tick + after }))));
  match.runUntil(() => match.view.actors.some(({ state }) => state.owner === 0));
  const dropped = match.view.actors.at(-1);
  expect([dropped.kind, ...match.view.seats.map((seat) => dropped.existsFor(seat))]).toEqual([kind, false, true]);
  match.runTo(tick + 130);
  expect(match.events.filter(({ type }) => type === 'drop').map((event) => event.tick - tick)).toEqual([1, 122]);
});

test('a hit earns a ghost 100 points, and brings it back sooner than six seconds', () => {
  const match = withGhost();
  const { tick } = match.state;
  const { score } = match.seat;
  match.view.seats[1].safeUntilTick = 0;
  match.fly(pressing({ button: DUCK, tick: tick + 1 })).runUntil(() => match.seat.status === SeatStatus.playing);
  expect(match.seat).toMatchObject({ score: score + 100, hp: 60 });
  expect(match.state.tick - tick).toBeLessThanOrEqual(seconds(4));
});

test.each([
  [0, 100],
  [6, 50],
  [-6, 60],
])('a jump %i ticks from the best makes a coin worth %i', (lateTicks, points) => {
  const match = makeInvulnerable(party(1));
  const [{ startTick }] = match.runUntil(() => match.live(coin).length > 0).live(coin);
  match.fly(pressing({ button: JUMP, tick: tickAtX(coin, startTick, RUNNER_X) - 20 + lateTicks })).run(90);
  expect(valuesOf(match, 'bonus')).toEqual([points]);
});

test.each([
  ['last', 1],
  ['middle', 0],
])('a jump at the %s moment makes %i near misses', (moment, count) => {
  const match = party(1, 'stampede').runTo(seconds(5));
  const next = () => match.view.actors.find(({ kind, startTick }) => kind === charger && startTick > seconds(5));
  const { startTick } = match.runUntil(next) && next();
  for (const actor of match.view.actors) if (actor !== next()) match.world.take(actor, match.seat);
  const { earliest, latest } = windowFor({ kind: charger, enterTick: startTick });
  const tick = startTick + (moment === 'last' ? latest : Math.round((earliest + latest) / 2));
  match.fly(pressing({ button: JUMP, tick })).runTo(startTick + 70);
  expect([valuesOf(match, 'nearMiss').length, match.seat.hp]).toEqual([count, 60]);
});

test('a feast’s melons score and do not hurt', () => {
  const match = party(1, 'feast').runTo(seconds(30));
  expect(valuesOf(match, 'pickup')).toContain(match.rules.kinds.indexOf(snack));
  expect([new Set(valuesOf(match, 'bonus')), new Set(valuesOf(match, 'hit'))]).toEqual([new Set([45]), new Set([20])]);
});

test('an upright phone shows the course larger, and all of it that lies ahead', () => {
  const alone = { all: 1, own: 1 };
  const picture = pictureFor({ width: 375, height: 398 }, alone);
  const { x, width } = lanePlace(picture, 0, 1).area;
  expect(x + width).toBe(picture.width);
  expect((FIELD.height * 375) / picture.width).toBeGreaterThan(250);
  expect(pictureFor({ width: 1280, height: 720 }, alone)).toMatchObject(FIELD);
});
