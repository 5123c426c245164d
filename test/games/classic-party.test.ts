import { expect, test } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { bumper, giant, raider } from '../../shared/games/classic/party/entities.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';
import { party, testBalance } from '../support/shooter-party.ts';
import { STALL, VirtualNet } from '../support/virtual-net.ts';

testBalance(classic);

test('each plane’s first raider comes straight at it', () => {
  const match = startMatch(classic, { players: 8, ...party() }).run(1);
  expect(match.live(raider).map(({ state }) => Math.round(state.x))).toEqual(match.view.seats.map(({ x }) => x));
});

test('a team that keeps still loses, and one that lasts three minutes wins', () => {
  expect(startMatch(classic, { players: 3, ...party() }).runTo().state.outcome).toBe('lost');
  const { state } = makeInvulnerable(startMatch(classic, party())).runTo();
  expect([state.outcome, state.endTick]).toEqual(['won', seconds(180)]);
});

test('with bumpers nobody shoots, and flying into a raider scores without harm', () => {
  const match = startMatch(classic, party('bumpers'));
  match.runUntil(() => match.events.some(({ type }) => type === 'kill'));
  expect([match.seat.score, match.seat.landedShots]).toEqual([bumper.hp + 10, 0]);
  expect(bumper.harmful).toBe(false);
});

test('giants replace the raiders', () => {
  const match = startMatch(classic, party('giants')).run(seconds(3));
  expect([match.live(giant).length, match.live(raider).length]).toEqual([2, 0]);
});

test('a lone player has shots denied only after their plane has fallen', () => {
  const net = new VirtualNet(classic, [{ lagMs: 300, jitterMs: 20, stall: STALL, skill: 'novice' }], { seed: 6 });
  let deniedInFlight = 0;
  while (net.run(0.1).match.view.seats[0].status === SeatStatus.playing) {
    deniedInFlight = net.players[0].client?.predictionStats.shotsDenied;
  }
  expect(deniedInFlight).toBe(0);
  expect(net.run(2).predictionStats.shotsDenied).toBeGreaterThan(0);
});
