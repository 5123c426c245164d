import { describe, expect, test } from 'vitest';
import { FIGHT_TEXT } from '../../client/shooter/fight/text.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { ANNOUNCE_TICKS, INPUT_WAIT_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { DIFFICULTIES } from '../../shared/shooter/difficulty.ts';
import { teamState } from '../../shared/shooter/fight/state.ts';
import { TEAM_ATTACK_IDS } from '../../shared/shooter/ids.ts';
import { zones } from '../../shared/shooter/kinds.ts';
import { TEAM_ATTACKS } from '../../shared/shooter/team-attacks/index.ts';
import { markedSeat, roleState, taskState, zonesOf } from '../../shared/shooter/team-attacks/state.ts';
import { disconnect, eventsOf, practise, runToEvent } from '../support/campaign.ts';
import { endureAsTeam } from '../support/campaign-solver.ts';
import { makeInvulnerable, seatSetups } from '../support/match.ts';
import { playFor, STALL } from '../support/virtual-net.ts';

/** A match on the first tick of its first task. Nobody moves, and nobody can be hurt. */
function atTask(id, players, bot = false) {
  const setups = seatSetups(players).map((setup) => ({ ...setup, bot }));
  const match = makeInvulnerable(practise(id, { seatSetups: setups }));
  return match.runUntil(() => taskState.of(match.state).task);
}

function withBots(match, seats = match.view.seats) {
  for (const seat of seats) match.bots.add(seat, 'average');
  return match;
}

/** How the task in play ends, if it has a verdict. */
function verdictOf(match) {
  const before = match.events.length;
  match.runUntil(() => !taskState.of(match.state).task);
  return match.events.slice(before).find(({ type }) => type.startsWith('task'))?.type;
}

const placeOf = ({ state: { x, y } }) => ({ x, y });
const knockOut = (match, seat) => match.world.hurt(seat, seat.hp, match.state.tick, SeatStatus.down);

test('every team attack is listed, and has an instruction for a team and for a lone player', () => {
  expect(TEAM_ATTACKS.map(({ id }) => id)).toEqual(TEAM_ATTACK_IDS);
  expect(Object.keys(FIGHT_TEXT.text)).toEqual(
    expect.arrayContaining(TEAM_ATTACK_IDS.flatMap((id) => [`task.${id}`, `task.${id}.alone`])),
  );
});

describe.each(TEAM_ATTACK_IDS.map((id, index) => [id, DIFFICULTIES[index % 3]]))('%s', (id, difficulty) => {
  // The soak solves each at every difficulty, alone and in teams.
  test(`is solved on ${difficulty} untouched, with every task done`, () => {
    const { touches, failed, done, damage } = endureAsTeam(id, difficulty, 1);
    expect({ touches, failed }).toEqual({ touches: 0, failed: 0 });
    expect(done).toBeGreaterThanOrEqual(3);
    expect(damage).toBeGreaterThan(0);
  });

  test.each([1, 8])('punishes %i who ignore it: the boss is unhurt, and its answer is announced ahead', (players) => {
    const match = atTask(id, players);
    for (const { index } of match.view.seats) match.fly({ x: 240, y: 600 }, index);
    // The first task was set while they were still gathering under the boss.
    verdictOf(match);
    match.runUntil(() => taskState.of(match.state).task);
    const [boss] = match.live().filter(({ kind }) => kind.harmful);
    const { hp } = boss.state;
    expect(verdictOf(match)).toBe('taskFailed');
    expect(boss.state.hp).toBe(hp);
    const backlash = match.view.volleys.filter(({ pattern }) => pattern.id.startsWith('backlash'));
    const newest = backlash.at(-1);
    expect(newest.startTick).toBe(match.state.tick + ANNOUNCE_TICKS);
    for (const seat of match.view.seats) seat.safeUntilTick = newest.startTick;
    expect(runToEvent(match, 'hit').tick).toBeLessThan(newest.startTick + seconds(4));
  });

  test.each([1, 2, 5, 8])('is done by %i bots, which drops the shield and clears the bullets', (players) => {
    const match = withBots(atTask(id, players, true));
    expect(teamState.of(match.run(1).state).isShielded).toBe(true);
    expect(verdictOf(match)).toBe('taskDone');
    match.run(2);
    expect([teamState.of(match.state).isShielded, match.view.countBullets(match.state.tick)]).toEqual([false, 0]);
  });

  test('is still done when the marked ship falls, one leaves, one is cut off and one joins', () => {
    const match = atTask(id, 5, true);
    const fallen = markedSeat(match.view) ?? match.seat;
    const [leaver, absent, ...rest] = match.view.seats.filter((seat) => seat !== fallen);
    knockOut(match, fallen);
    match.fly({ x: 12, y: 40 }, fallen.index).leave(leaver.index);
    withBots(match, [...rest, match.join({ name: 'Latecomer', colour: 7, bot: true })]);
    makeInvulnerable(match);
    const start = match.events.length;
    disconnect(match, absent);
    match.runUntil(() => !taskState.of(match.state).task);
    expect(match.events.slice(start).find(({ type }) => type.startsWith('task')).type).toBe('taskDone');
  });

  test('keeps the promise at 300 ms with stalls', () => {
    const link = { lagMs: 300, jitterMs: 20, stall: STALL, skill: 'novice' };
    const stats = playFor(12, campaign, link, { options: { practice: id, difficulty: 'hard' } });
    expect(stats).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
    expect(stats.checkedTicks).toBeGreaterThan(1800);
  });
});

test('a task is dropped without a verdict when nobody is flying, and leaves no marks', () => {
  const match = atTask('lightning-rod', 2);
  for (const seat of match.view.seats) knockOut(match, seat);
  expect(verdictOf(match)).toBeUndefined();
  expect(zonesOf(match.view, zones.rod)).toEqual([]);
  expect(match.view.seats.map((seat) => roleState.of(seat).isMarked)).toEqual([false, false]);
});

test.each([
  [3, 1, 'taskFailed'],
  [8, 2, 'taskDone'],
  [8, 3, 'taskFailed'],
])('a huddle of %i in which %i stay away ends in %s', (players, absent, verdict) => {
  const match = atTask('huddle', players);
  const circle = placeOf(zonesOf(match.view, zones.huddle)[0]);
  for (const { index } of match.view.seats) match.fly(index < absent ? { x: 12, y: 40 } : circle, index);
  expect(verdictOf(match)).toBe(verdict);
});

test('bots do not finish a task early without the person among them', () => {
  for (const id of ['huddle', 'twin-locks']) {
    const match = atTask(id, 8, true).fly({ x: 240, y: 40 });
    match.seat.bot = false;
    const { taskEndTick } = taskState.of(match.state);
    expect(verdictOf(withBots(match, match.view.seats.slice(1)))).toBe('taskDone');
    expect(match.state.tick).toBeGreaterThan(taskEndTick - seconds(2));
  }
});

test('somebody who joins during a huddle is not needed for it', () => {
  const match = atTask('huddle', 1);
  match.fly(placeOf(zonesOf(match.view, zones.huddle)[0]));
  match.fly({ x: 12, y: 40 }, match.join({ name: 'Latecomer', colour: 7, bot: false }).index);
  expect(verdictOf(match)).toBe('taskDone');
});

test.each([
  [0.4, true],
  [0.8, false],
])('a pad that a teammate left %f s ago is held: %s', (agoSeconds, isHeld) => {
  const match = atTask('twin-locks', 2);
  const [pad] = zonesOf(match.view, zones.lock);
  match.fly(placeOf(pad)).fly({ x: 240, y: 620 }, 1).run(seconds(1.5));
  match
    .fly({ x: 240, y: 300 })
    .runUntil(() => Math.hypot(match.seat.x - pad.state.x, match.seat.y - pad.state.y) > pad.kind.shape.radius);
  expect(taskState.of(match.run(seconds(agoSeconds)).state).taskCount).toBe(isHeld ? 1 : 0);
});

test('one ship cannot hold both pads while a teammate is flying', () => {
  const match = atTask('twin-locks', 2).fly({ x: 240, y: 620 }, 1);
  const pads = zonesOf(match.view, zones.lock).map(placeOf);
  match.fly((_view, _seat, _body, tick) => ({ ...pads[Math.floor(tick / 80) % 2], buttons: 0 }));
  expect(verdictOf(match)).toBe('taskFailed');
});

test('a ship that arrives just in time counts, although its inputs are late', () => {
  const match = atTask('huddle', 1);
  const circle = placeOf(zonesOf(match.view, zones.huddle)[0]);
  const { taskEndTick } = taskState.of(match.state);
  match.fly({ x: circle.x, y: circle.y - 150 }).runTo(taskEndTick - 20);
  const { receive } = match;
  const stalled = [];
  match.receive = (_index, inputs) => stalled.push(...inputs);
  match.fly(circle).run(INPUT_WAIT_TICKS - 4);
  expect(eventsOf(match, 'taskDone')).toEqual([]);
  match.receive = receive;
  match.receive(0, stalled);
  expect(verdictOf(match)).toBe('taskDone');
});
