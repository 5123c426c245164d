import { describe, expect, test } from 'vitest';
import { playSeeds } from '../../bench/balance/play.ts';
import { keepsFalling, progressOf } from '../../client/games/campaign/progress.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { GRUDGE_VOLLEY } from '../../shared/games/campaign/rush/twists.ts';
import { angleOf, TURN } from '../../shared/math/trig.ts';
import { hasUnrankedOption } from '../../shared/party/board-options.ts';
import { newlyUnlocked } from '../../shared/party/unlocks.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { levelOf, shipState, teamState } from '../../shared/shooter/fight/state.ts';
import { STAGE_IDS } from '../../shared/shooter/ids.ts';
import { pickups } from '../../shared/shooter/kinds.ts';
import { emptySky, eventsOf, kill, knockDown, practise, runToEvent, shootAt } from '../support/campaign.ts';
import { makeInvulnerable, seatSetups, startMatch } from '../support/match.ts';
import { playFor, STALL } from '../support/virtual-net.ts';

const rushOptions = (twist = 'none') => ({ round: 'rush', twist });
const rush = (setup = {}, twist = 'none') => startMatch(campaign, { ...setup, options: rushOptions(twist) });
const firstAssisted = (count) => seatSetups(count).map((setup, index) => ({ ...setup, assist: index === 0 }));
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe('the boss rush', () => {
  test('has three bosses that the seed chooses, and ends before its limit although nobody shoots them', () => {
    const bossesOf = (seed) => {
      const match = makeInvulnerable(rush({ seed })).fly({ x: 12, y: 40 }).runTo();
      expect(match.state.outcome).toBe('won');
      expect(match.state.endTick).toBeLessThan(seconds(75));
      return eventsOf(match, 'boss').map(({ value }) => value);
    };
    const lists = seeds(4).map(bossesOf);
    for (const list of lists) expect(new Set(list).size).toBe(3);
    expect(new Set(lists.map(String)).size).toBeGreaterThan(1);
  });

  test('gives everyone the same ship, and leaves their own choice for the next Campaign', () => {
    const setups = seatSetups(3).map((setup, index) => ({ ...setup, loadout: ['owl', 'kestrel'][index] }));
    const { view } = rush({ seatSetups: setups });
    expect(new Set(view.seats.map((seat) => `${shipState.of(seat).ship} ${levelOf(seat)}`)).size).toBe(1);
    expect(view.rules.loadoutOf).toBeUndefined();
  });

  test('pays for damage, and hurts nobody in the first five seconds', () => {
    const match = rush({ players: 3 }).fly({ x: 240, y: 130 }, 1).fly({ x: 12, y: 40 }, 2).run(seconds(5));
    expect(eventsOf(match, 'hit')).toEqual([]);
    match.fly({ x: 240, y: 500 }).run(seconds(3));
    expect(match.seat.score).toBeGreaterThan(match.view.seats[2].score + 200);
    expect(eventsOf(match, 'hit').map(({ seat }) => seat)).toContain(1);
  });

  test('takes 15% of the points for a hit, and brings a lone fallen ship back in three seconds', () => {
    const match = rush().fly({ x: 12, y: 300 }).run(seconds(1));
    match.seat.score = 1000;
    knockDown(match);
    const { tick, value } = eventsOf(match, 'penalty')[0];
    expect(value).toBe(Math.round(0.15 * (match.seat.score + value)));
    expect(match.seat.status).toBe(SeatStatus.down);
    expect(runToEvent(match, 'revive').tick).toBe(tick + seconds(3));
    expect([match.seat.status, match.seat.hp, match.state.outcome]).toEqual([SeatStatus.playing, 2, '']);
  });

  test('gives a revival to the nearest ship, whatever its seat', () => {
    const match = makeInvulnerable(rush({ players: 3 }));
    for (const [index, x] of [40, 95, 70].entries()) match.fly({ x, y: 400 }, index);
    knockDown(match.run(seconds(1.5)));
    expect(runToEvent(match, 'revive').value).toBe(2);
  });

  test('rains gems with one twist, and fires at the leader with the other', () => {
    const gemsWith = (twist) => makeInvulnerable(rush({}, twist)).run(seconds(6)).live(pickups.gem).length;
    expect([gemsWith('none'), gemsWith('pinata') > 5]).toEqual([0, true]);

    const match = makeInvulnerable(rush({ players: 3 }, 'grudge'));
    const leader = match.view.seats[2];
    leader.score = 1e6;
    const grudge = () => match.view.volleys.find(({ pattern }) => pattern === GRUDGE_VOLLEY)?.state;
    match.runUntil(grudge);
    expect(Math.abs(grudge().angle - angleOf(leader.x - grudge().x, leader.y - grudge().y))).toBeLessThan(TURN / 360);
  });

  test('keeps the fairness promise at 300 ms with stalls', () => {
    const controller = (_view, _seat, _body, tick) => ({ x: 240 + 200 * Math.sin(tick / 50), y: 400, buttons: 0 });
    const link = { lagMs: 300, jitterMs: 20, stall: STALL, controller };
    const stats = playFor(30, campaign, link, { options: rushOptions('grudge') });
    expect(stats).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
    expect(stats.hits).toBeGreaterThanOrEqual(8);
  });

  test('has one winner from any seat, and leaves a novice little time idle', () => {
    const rounds = playSeeds(campaign, { bots: ['novice', 'novice', 'novice'], isRound: true }, seeds(12));
    const winners = rounds.map(({ players }) => players.flatMap(({ place }, seat) => (place === 1 ? seat : [])));
    expect(new Set(winners.map(String))).toEqual(new Set(['0', '1', '2']));
    const idleShares = rounds.map(({ players, seconds }) => players[0].idleSeconds / seconds);
    expect(idleShares.reduce((sum, share) => sum + share) / rounds.length).toBeLessThan(0.15);
  });
});

describe('the assist', () => {
  test('gives two more lives to its own seat', () => {
    expect(emptySky({ seatSetups: firstAssisted(2) }).view.seats.map(({ hp }) => hp)).toEqual([6, 4]);
  });

  test('spends a bomb for each hit, and a life only when no bomb is left', () => {
    const match = emptySky({ seatSetups: firstAssisted(1) });
    for (const bombsLeft of [2, 1, 0]) {
      shootAt(match.run(seconds(3)));
      runToEvent(match, 'bomb');
      expect([match.seat.hp, shipState.of(match.seat).bombs]).toEqual([6, bombsLeft]);
    }
    kill(match.run(seconds(3)));
    expect(match.seat.hp).toBe(5);
  });

  test('is offered after three quick falls, but not after slow ones or in the practice of an attack', () => {
    const match = emptySky();
    const offers = seeds(3).map(() => kill(match) && keepsFalling(match.state, match.seat));
    expect(offers).toEqual([false, false, true]);
    expect(keepsFalling(match.run(seconds(200)).state, match.seat)).toBe(false);
    const practice = practise('sunrise');
    shipState.of(practice.seat).deaths = 9;
    expect(keepsFalling(practice.state, practice.seat)).toBe(false);
  });
});

describe('starting from a later stage', () => {
  test.each(STAGE_IDS.map((id, index) => [id, index + 1]))('%s has its weapon level', (stage, number) => {
    const match = startMatch(campaign, { options: { stage } }).run(1);
    expect([teamState.of(match.state).stage, levelOf(match.seat)]).toEqual([number, Math.min(4, number)]);
    expect(hasUnrankedOption(campaign, match.view.options)).toBe(number > 1);
  });

  test('plays on to the stages after it, and unlocks the next as soon as one is cleared', () => {
    const match = makeInvulnerable(startMatch(campaign, { options: { stage: 'thunder' } })).fly({ x: 240 });
    expect(newlyUnlocked(['campaign/stage/thunder'], match.view)).toEqual([]);
    match.runUntil(() => teamState.of(match.state).phase === 'breakdown');
    expect(newlyUnlocked([], match.view)).toEqual(['campaign/stage/orbit']);
    expect(progressOf(match.state)).toMatchObject([{ key: 'progress.cleared', values: { number: 4 } }]);
    expect(runToEvent(match, 'stage').value).toBe(5);
  });

  test('is not unlocked by practice or by the boss rush', () => {
    for (const match of [practise('orbit'), practise('storm'), rush().run(seconds(50))])
      expect(newlyUnlocked([], match.view)).toEqual([]);
  });
});

test('a lost match says which boss the team fell to, and how much of its health was left', () => {
  const match = makeInvulnerable(startMatch(campaign)).fly({ x: 240 });
  expect(progressOf(match.state)).toMatchObject([
    { key: 'progress.reached', values: { stage: { key: 'stage.dawn' } } },
  ]);
  match.runUntil(() => teamState.of(match.state).attack === 'crossfire');
  match.fly({ x: 12 }).run(30);
  knockDown(match);
  expect(match.runTo().state.outcome).toBe('lost');
  // The second of five attacks had just begun.
  const { boss, percent } = progressOf(match.state)[1].values;
  expect([boss.key, percent > 75 && percent <= 80]).toEqual(['boss.albatross', true]);
});
