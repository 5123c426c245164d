import { describe, expect, test } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { raid } from '../../shared/games/raid/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { sumPredictionStats } from '../../shared/net/match-client.ts';
import { Channel } from '../../shared/protocol/messages.ts';
import { ANNOUNCE_TICKS } from '../../shared/protocol/timing.ts';
import { canHurt, HURTING_OPTIONS, playFor, STALL, VirtualNet } from '../support/virtual-net.ts';

const FAIR = { mispredictedTicks: 0, unseenHits: 0 };
const COUCH = { players: 4, lagMs: 300, jitterMs: 20, stall: STALL, skill: 'novice', hertz: 30 };

describe('four players on one connection, at 300 ms with stalls', () => {
  test.each(allRules)('are each checked where they saw themselves in $id', (rules) => {
    const play = (seed) => playFor(45, rules, COUCH, { seed, options: HURTING_OPTIONS[rules.id] });
    let predictionStats = play(1);
    // A game that seldom hits is played again, until there are hits to check.
    for (let seed = 2; seed <= 5 && canHurt(rules) && predictionStats.hits < 4; seed++) {
      predictionStats = sumPredictionStats([predictionStats, play(seed)]);
    }
    expect(predictionStats).toMatchObject(FAIR);
    expect(predictionStats.checkedTicks).toBeGreaterThan(6000);
    if (canHurt(rules)) expect(predictionStats.hits).toBeGreaterThanOrEqual(4);
  });

  test('are checked somewhere else if the server does not wait for late inputs', () => {
    const timing = { inputWaitTicks: 0, announceTicks: ANNOUNCE_TICKS };
    expect(playFor(30, classic, COUCH, { timing }).mispredictedTicks).toBeGreaterThan(30);
  });

  test('are all drawn on the tick of the hazards', () => {
    const net = new VirtualNet(raid, [COUCH, { lagMs: 50 }]);
    const lags = new Set();
    net.players[0].onFrame = ({ tick, ownShips }) => lags.add(ownShips.map((ship) => tick - ship.tick).join());
    net.run(6);
    expect([...lags]).toEqual(['0,0,0,0']);
  });
});

test('four players send as many packets as one, whose packet for four ticks is 19 bytes', () => {
  const [one, four] = [1, 4].map((players) => {
    const net = new VirtualNet(classic, [{ players, lagMs: 100 }]).run(5);
    const { sender } = net.players[0];
    const { sendInputs } = sender;
    const sent = [];
    sender.sendInputs = (channel, packet) => {
      sent.push([channel, packet.length]);
      sendInputs(channel, packet);
    };
    net.run(2);
    return sent;
  });
  // A frame that brings two ticks makes a packet of five.
  expect([one.length, [...new Set(one.map(String))].sort()]).toEqual([
    30,
    [`${Channel.input},19`, `${Channel.input},23`],
  ]);
  expect(four).toEqual(one.map(([, bytes]) => [Channel.couchInput, 4 * (2 + bytes)]));
});

describe('a seat that nobody steers', () => {
  const areAway = (net) => net.match.view.seats.map(({ away }) => away);
  const link = { ...COUCH, stall: undefined, skill: 'ace' };

  test('goes away and comes back, and the others’ clock does not notice', () => {
    const net = new VirtualNet(raid, [link]).run(6);
    const [couch] = net.players;
    couch.unplugged.add(0);
    net.run(5);
    expect(areAway(net)).toEqual([true, false, false, false]);
    couch.unplugged.clear();
    net.run(5);
    expect(areAway(net)).toEqual([false, false, false, false]);
    expect(net.predictionStats).toMatchObject(FAIR);
    expect(net.match.view.seats.map(({ lagTicks }) => lagTicks)).toEqual([0, 0, 0, 0]);
  });

  test('wakes the match that waits because all four are away', () => {
    const net = new VirtualNet(raid, [link]).run(6);
    const [couch] = net.players;
    couch.unplugged = new Set([0, 1, 2, 3]);
    const { tick } = net.run(6).match.state;
    expect(net.run(3).match.state.tick).toBe(tick);
    couch.unplugged.delete(2);
    net.run(4);
    expect(areAway(net)).toEqual([true, true, false, true]);
    expect(net.match.state.tick).toBeGreaterThan(tick + 180);
  });
});
