import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { breakdownState, continueState } from '../../shared/games/campaign/state.ts';
import { DOWN } from '../../shared/math/trig.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { levelOf, shipState, teamState } from '../../shared/shooter/fight/state.ts';
import { parts } from '../../shared/shooter/kinds.ts';
import { pad } from '../../shared/shooter/ship-pads.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import {
  disconnect,
  emptySky,
  eventsOf,
  kill,
  knockDown,
  practise,
  pressBomb,
  runToEvent,
} from '../support/campaign.ts';
import { idle, makeInvulnerable, seatSetups, startMatch } from '../support/match.ts';

const bossOf = (match) => match.view.actors.find(({ id }) => id === teamState.of(match.state).bossId);
const phaseOf = (match) => teamState.of(match.state).phase;
const destroy = (match, part) => match.world.damage(part, part.state.hp, match.seat, match.state.tick);

function dropIn(match) {
  const seat = match.join({ name: 'Latecomer', colour: 7, bot: false });
  match.bots.assign(seat, idle);
  match.run(5);
  return seat;
}

describe('reviving', () => {
  test('takes a teammate 1.5 s of hovering, and gives one life', () => {
    const match = emptySky({ players: 2 });
    const [fallen, rescuer] = match.view.seats;
    knockDown(match, fallen);
    expect(teamState.of(match.state).hint).toBe('revive');
    match.run(seconds(5));
    expect([fallen.status, shipState.of(fallen).revive]).toEqual([SeatStatus.down, 0]);

    match.fly({ x: fallen.x + 60 }, 1).runUntil(() => rescuer.x - fallen.x <= 64);
    const arrivalTick = match.state.tick;
    expect(runToEvent(match, 'revive').tick - arrivalTick + 1).toBe(seconds(1.5));
    expect([fallen.status, fallen.hp, shipState.of(rescuer).rescues]).toEqual([SeatStatus.playing, 1, 1]);
    expect(fallen.safeUntilTick).toBe(match.state.tick + seconds(3.5));
  });

  test('is the only thing for a downed ship to do: it flies, and neither shoots nor bombs', () => {
    const match = startMatch(campaign, { players: 2 });
    knockDown(match);
    match.run(seconds(1));
    const { score } = match.seat;
    makeInvulnerable(match).fly({ x: 12, y: 620 }, 1).fly({ x: 240, y: 300 }).run(seconds(10));
    pressBomb(match);
    expect([match.seat.y, match.seat.score, eventsOf(match, 'bomb')]).toEqual([300, score, []]);
  });
});

test.each([40, 200, 600])('a bot comes to revive a player who is down at height %d', (y) => {
  const match = emptySky({ players: 2 });
  match.fly({ x: 60, y }).run(seconds(3));
  match.seat.hp = 1;
  match.world.hurt(match.seat, 1, match.state.tick, SeatStatus.down);
  match.bots.add(match.view.seats[1], 'novice');
  match.run(seconds(6));
  expect(match.seat.status).toBe(SeatStatus.playing);
});

test('a player starts with the ship that they last flew', () => {
  const flown = emptySky();
  shipState.of(flown.seat).ship = 2;
  const loadout = campaign.loadoutOf(flown.seat);
  const next = startMatch(campaign, { seatSetups: [{ name: 'Ann', colour: 0, bot: false, loadout }] });
  expect([loadout, shipState.of(next.seat).ship]).toEqual(['owl', 2]);
});

describe('a team that is all down', () => {
  test.each([
    ['revives one of them', true, seconds(5)],
    ['is still flying when the offer runs out', false, seconds(11)],
  ])('plays on, with its continues, if a newcomer %s', (_, revives, ticks) => {
    const match = startMatch(campaign);
    knockDown(match);
    match.runUntil(() => phaseOf(match) === 'continue');
    const newcomer = dropIn(match);
    match.fly(revives ? { x: match.seat.x, y: match.seat.y } : { x: 12, y: 40 }, newcomer.index).run(ticks);
    expect([match.state.outcome, phaseOf(match), continueState.of(match.state).continues]).toEqual(['', 'flight', 3]);
    expect(match.seat.status).toBe(revives ? SeatStatus.playing : SeatStatus.down);
    expect(match.runUntil(() => match.live().some(({ kind }) => kind.harmful)).state.outcome).toBe('');
  });

  test('loses if nobody asks to continue within ten seconds', () => {
    const match = startMatch(campaign);
    knockDown(match);
    match.run(seconds(0.5));
    pressBomb(match);
    match.run(seconds(9));
    expect([phaseOf(match), match.state.outcome, match.live()]).toEqual(['continue', '', []]);
    expect(match.run(seconds(1)).state.outcome).toBe('lost');
  });

  test('may continue three times from the stage’s start, for half the score that it began with', () => {
    const match = makeInvulnerable(startMatch(campaign));
    const { seat, state } = match.runUntil(() => teamState.of(match.state).stage === 2);
    let score = seat.score;
    for (const continues of [2, 1, 0]) {
      seat.score += 5000;
      knockDown(match);
      match.run(seconds(1.5));
      pressBomb(match);
      expect(runToEvent(match, 'stage').value).toBe(2);
      score = Math.floor(score / 2);
      expect([seat.score, seat.hp, levelOf(seat), continueState.of(state).continues]).toEqual([score, 4, 2, continues]);
    }
    knockDown(match);
    expect(match.run(2).state.outcome).toBe('lost');
  });

  test('starts again with no hazards left after losing to a boss', () => {
    const match = makeInvulnerable(practise('dawn'));
    match.runUntil(() => teamState.of(match.state).attack === 'propellers').run(seconds(3));
    knockDown(match);
    match.run(seconds(2));
    pressBomb(match);
    match.run(seconds(3));
    const { state, view } = match;
    const { bossId, attack, isShielded } = teamState.of(state);
    expect([bossId, attack, isShielded]).toEqual([0, undefined, false]);
    expect([view.countBullets(state.tick), match.live(parts.engine)]).toEqual([0, []]);
  });

  test('leaves the choice to its people, and not to its bots', () => {
    const [person, other] = seatSetups(2);
    const match = startMatch(campaign, { seatSetups: [person, { ...other, bot: true }] });
    for (const seat of match.view.seats) knockDown(match, seat);
    match.run(seconds(2));
    pressBomb(match, 1);
    expect(phaseOf(match)).toBe('continue');
    pressBomb(match, 0);
    expect(phaseOf(match)).toBe('flight');
  });

  test('wastes no bomb on a second player’s answer to the offer', () => {
    const match = startMatch(campaign, { players: 2 });
    for (const seat of match.view.seats) knockDown(match, seat);
    match.run(seconds(2));
    pressBomb(match, 0);
    match.run(seconds(1));
    pressBomb(match, 1);
    expect([phaseOf(match), eventsOf(match, 'bomb')]).toEqual(['flight', []]);
  });

  test('waits ten seconds for a member who is alive but away, and not at all for one who has left', () => {
    const match = makeInvulnerable(startMatch(campaign, { players: 2 }));
    disconnect(match, match.view.seats[1]);
    knockDown(match);
    expect(phaseOf(match.run(seconds(9.5)))).toBe('flight');
    expect(phaseOf(match.run(seconds(1)))).toBe('continue');

    const deserted = startMatch(campaign, { players: 2 });
    deserted.leave(1);
    knockDown(deserted);
    expect(phaseOf(deserted.run(2))).toBe('continue');
  });
});

describe('a group', () => {
  test('shares the aimed fire', () => {
    const match = makeInvulnerable(practise('sunrise', { players: 3 }));
    const sides = new Map();
    while (sides.size < 6) {
      for (const { state: volleyState, pattern } of match.run(10).view.volleys) {
        if (pattern.id === 'sunrise/sun/normal') sides.set(volleyState.id, Math.sign(DOWN - volleyState.angle));
      }
    }
    expect([...sides.values()]).toEqual([-1, 0, 1, -1, 0, 1]);
  });

  test('meets a boss with 75% more health for each extra player, as they come and go', () => {
    const match = makeInvulnerable(practise('sunrise')).fly({ x: 12 });
    const { state } = bossOf(match.run(10));
    const soloHp = state.maxHp;
    state.hp = soloHp / 2;
    const latecomer = dropIn(match);
    expect([state.hp, state.maxHp]).toEqual([(soloHp * 1.75) / 2, soloHp * 1.75]);
    match.leave(latecomer.index);
    match.run(5);
    expect([state.hp, state.maxHp]).toEqual([soloHp / 2, soloHp]);
  });

  test('takes in a latecomer with the stage’s weapon, time to look round, and pads of their own', () => {
    const match = makeInvulnerable(practise('glacier'));
    match.run(seconds(20));
    const seat = dropIn(match);
    expect([seat.hp, levelOf(seat)]).toEqual([4, 3]);
    expect(seat.safeUntilTick).toBeGreaterThan(match.state.tick + seconds(5));
    expect(match.live(pad).map((actor) => [actor.isTakenBy(match.seat), actor.isTakenBy(seat)])).toEqual(
      Array(3).fill([true, false]),
    );
  });

  test('shields a player who comes back from being away', () => {
    const match = emptySky({ players: 2 });
    const reconnect = disconnect(match, match.seat);
    match.run(seconds(1));
    reconnect();
    expect(match.seat.safeUntilTick).toBeGreaterThan(match.state.tick + seconds(1.5));
  });
});

describe('a boss', () => {
  test('takes no damage while a part stands', () => {
    const match = makeInvulnerable(practise('propellers')).fly({ buttons: 4 });
    const { state } = bossOf(match.run(seconds(4)));
    const [left, right] = match.live(parts.engine);
    destroy(match, left);
    match.run(seconds(2));
    expect([state.hp, teamState.of(match.state).isShielded]).toEqual([state.maxHp, true]);
    destroy(match, right);
    match.run(seconds(1));
    expect(state.hp).toBeLessThan(state.maxHp);
  });

  test.each([
    [1, 10],
    [2, 3],
  ])('against %i repairs a twin after %i s, unless the other falls too', (players, waitSeconds) => {
    const match = makeInvulnerable(practise('duet', { players }));
    const twins = () => match.live(parts.spotlight);
    match.fly({ buttons: 4 }).run(seconds(3));
    destroy(match, twins()[0]);
    match.run(seconds(waitSeconds + 0.9));
    expect(twins()).toHaveLength(1);
    match.run(seconds(0.2));
    expect(twins()).toHaveLength(2);
    for (const twin of twins()) destroy(match, twin);
    match.run(seconds(4.5));
    expect([twins(), teamState.of(match.state).isShielded]).toEqual([[], false]);
  });

  test('pays for a capture only those who neither died nor bombed', () => {
    const match = practise('sunrise', { players: 3 });
    const [flawless, dead] = makeInvulnerable(match).view.seats;
    kill(match, dead);
    pressBomb(match, 2);
    bossOf(makeInvulnerable(match)).state.hp = 1;
    runToEvent(match, 'capture');
    expect(eventsOf(match, 'capture')).toMatchObject([{ seat: flawless.index, value: 1000 }]);
  });

  test('names each attack a second ahead, gives it forty, and takes its bullets away after it', () => {
    const match = makeInvulnerable(practise('city')).fly({ x: 12, y: 40 });
    for (let attack = 0; attack < 6; attack++) {
      const named = runToEvent(match, 'attack');
      expect(match.run(seconds(1) - 1).view.countBullets(match.state.tick)).toBe(0);
      expect(runToEvent(match, 'attackEnd')).toMatchObject({ tick: named.tick + seconds(41), value: 0 });
      expect(match.run(seconds(1)).view.countBullets(match.state.tick)).toBe(0);
    }
    expect(match.runTo().state.outcome).toBe('won');
  });
});

describe('a stage', () => {
  test('ends with a breakdown, and with the downed players back in play', () => {
    const match = startMatch(campaign, { players: 2 });
    const [fallen, ace] = match.view.seats;
    knockDown(match, fallen);
    makeInvulnerable(match).fly({ x: 12, y: 40 }).bots.add(ace, 'ace');
    match.runUntil(() => phaseOf(match) === 'breakdown');
    expect([fallen.status, fallen.hp, breakdownState.of(fallen).stageDeaths]).toEqual([SeatStatus.playing, 4, 1]);
    expect(breakdownState.of(ace).stageBonus).toBe(5000 + 1000 * ace.hp);
    expect(breakdownState.of(ace).stageScore).toBe(ace.score);
    expect(breakdownState.of(ace).stageKills).toBeGreaterThan(30);
    expect(runToEvent(match, 'stage').value).toBe(2);
  });

  test('teaches in its first half minute, and fires nothing in the first eight seconds', () => {
    const match = makeInvulnerable(startMatch(campaign));
    const hints = new Set();
    while (match.state.tick < seconds(30)) {
      const { state, view } = match.run(10);
      hints.add(teamState.of(state).hint);
      if (state.tick < seconds(8)) expect(view.countBullets(state.tick)).toBe(0);
    }
    expect([...hints].filter(Boolean)).toEqual(['move', 'ship', 'power', 'focus', 'graze', 'bomb']);
  });
});

describe('practice', () => {
  test('is under way within two seconds, and is the only kind of match that stays off the boards', () => {
    const match = HeadlessMatch.ofBots(campaign, 1, { seed: 1, options: { practice: 'storm' } });
    match.runTo(match.state.tick + seconds(2));
    expect(teamState.of(match.state).attack).toBe('storm');
    expect(['off', 'dawn', 'storm'].map((practice) => campaign.isPractice({ practice }))).toEqual([false, true, true]);
  });

  test('of an attack costs no lives, ends after three minutes, and is won by a capture', () => {
    const idler = practise('crossfire');
    idler.runTo();
    expect([idler.state.outcome, idler.seat.hp]).toEqual(['lost', 4]);
    expect(shipState.of(idler.seat).deaths).toBeGreaterThan(4);
    expect(idler.state.endTick / 60).toBeCloseTo(180, -1);
    expect(makeInvulnerable(practise('crossfire')).runTo().state.outcome).toBe('won');
  });
});
