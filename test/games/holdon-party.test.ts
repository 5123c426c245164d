import { expect, test } from 'vitest';
import { CENTRE } from '../../shared/games/holdon/entities.ts';
import { holdon } from '../../shared/games/holdon/index.ts';
import { babyBlock, chaser, clock, isBlock, isRewinding } from '../../shared/games/holdon/party-entities.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { ANNOUNCE_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { isGhost } from '../../shared/sim/ghosts.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';

const party = (players, twist = 'none') => startMatch(holdon, { players, options: { ruleset: 'party', twist } });

/** Past the opening shield, with no blocks and no clocks. */
function emptyField(players) {
  const match = party(players).runTo(seconds(5));
  for (const actor of match.view.actors) match.world.remove(actor, match.state.tick);
  const spawn = match.world.spawn.bind(match.world);
  match.world.spawn = (kind, at, options) => spawn(kind, at, kind === clock ? { lifeTicks: 0 } : options);
  return match.runTo(seconds(6));
}

/** Seat 0 falls in the middle, while seat 1 waits at the top. */
function withGhost() {
  const match = emptyField(2).fly({ x: CENTRE.x, y: 60 }, 1);
  match.world.spawn(chaser, CENTRE, { lifeTicks: 2 });
  match.runUntil(() => isGhost(match.seat));
  return [match, match.view.actors.at(-1)];
}

test('a ghost scores nothing, and is back after five seconds behind a shield', () => {
  const [match] = withGhost();
  const { score } = match.seat;
  match.run(seconds(5) - 1);
  expect(match.seat).toMatchObject({ status: SeatStatus.down, score });
  match.run(1);
  expect(match.seat).toMatchObject({ status: SeatStatus.playing, safeUntilTick: match.state.tick + seconds(2) });
});

test('a ghost’s steering never changes the second of path that is announced', () => {
  const [match, actor] = withGhost();
  expect([actor.state.owner, actor.existsFor(match.seat)]).toEqual([0, false]);
  match.fly((_view, _seat, _body, tick) => ({ x: tick % 50 < 25 ? 20 : 270, y: 390, buttons: 0 }));
  const promised = new Map();
  for (let count = 0; count < seconds(4); count++) {
    const { tick } = match.run(1).state;
    promised.set(tick + ANNOUNCE_TICKS, { ...actor.at(tick + ANNOUNCE_TICKS) });
    if (promised.has(tick)) expect({ ...actor.at(tick) }).toEqual(promised.get(tick));
  }
  expect(actor.at(match.state.tick).y).toBeGreaterThan(300);
});

test('a ghost whose chaser hits gains two seconds, and is back at once', () => {
  const [match] = withGhost();
  const { score } = match.seat;
  match.fly({ x: CENTRE.x, y: 60 }).runUntil(() => isGhost(match.view.seats[1]));
  expect(match.run(1).seat.status).toBe(SeatStatus.playing);
  expect(match.seat.score - score).toBeGreaterThanOrEqual(200);
  expect(match.seat.score - score).toBeLessThan(203);
});

test('each player can take a clock, which is worth more to the quicker one', () => {
  const match = makeInvulnerable(party(2)).fly({ x: 18, y: 18 }).fly({ x: 18, y: 18 }, 1);
  const { x, y } = match.runUntil(() => match.live(clock).length > 0).live(clock)[0].state;
  match.fly({ x, y }).run(60);
  match.fly({ x, y }, 1).run(2);
  const bonuses = match.events.filter(({ type }) => type === 'bonus');
  expect(bonuses.map(({ seat, value }) => [seat, value])).toEqual([
    [0, 150],
    [1, 110],
  ]);
});

test.each([
  [2, [20]],
  [8, []],
])('a hazard that passes %i px away gives near misses of %j', (gap, values) => {
  const match = emptyField(1);
  const x = CENTRE.x + 18 + chaser.shape.halfWidth + gap;
  match.world.move(match.world.spawn(chaser, { x, y: 100 }), { x, y: 300 }, 50);
  match.run(seconds(2));
  expect(match.events.filter(({ type }) => type === 'nearMiss').map(({ value }) => value)).toEqual(values);
  expect(match.seat.score).toBe(800 + 26 * values.length);
});

test('the swarm is nine small blocks', () => {
  expect(
    party(1, 'swarm')
      .view.actors.filter(isBlock)
      .map(({ kind }) => kind),
  ).toEqual(Array(9).fill(babyBlock));
});

test('a rewind takes a block back along its way, and never makes it jump', () => {
  const [block] = party(1, 'rewind').view.actors;
  const at = (tick) => ({ x: block.at(tick).x, y: block.at(tick).y });
  expect([isRewinding(299), isRewinding(301)]).toEqual([false, true]);
  expect(at(330).x).toBeCloseTo(at(270).x);
  expect(at(330).y).toBeCloseTo(at(270).y);
  for (let tick = 1; tick <= seconds(120); tick++) expect(Math.abs(at(tick).x - at(tick - 1).x)).toBeLessThan(7);
});
