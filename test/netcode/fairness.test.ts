import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { fighter } from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { gallery } from '../../shared/games/gallery/index.ts';
import { holdon } from '../../shared/games/holdon/index.ts';
import { raid } from '../../shared/games/raid/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { sumPredictionStats } from '../../shared/net/match-client.ts';
import { ANNOUNCE_TICKS, INPUT_WAIT_TICKS } from '../../shared/protocol/timing.ts';
import { canHurt, HURTING_OPTIONS, playFor, STALL, VirtualNet } from '../support/virtual-net.ts';

const FAIR = { mispredictedTicks: 0, unseenHits: 0 };
const shaky = (lagMs, more) => ({ lagMs, jitterMs: 20, skill: 'novice', ...more });

describe('four bots, for a minute of Classic with ±20 ms of jitter', () => {
  test.each([
    [0, undefined],
    [100, undefined],
    [250, undefined],
    [300, undefined],
    [250, STALL],
    [300, STALL],
  ])('are checked where they saw themselves at %i ms, with stalls %j', (lagMs, stall) => {
    const predictionStats = playFor(60, classic, shaky(lagMs, { stall }));
    expect(predictionStats).toMatchObject(FAIR);
    expect(predictionStats.checkedTicks).toBeGreaterThan(6000);
    expect(predictionStats.hits).toBeGreaterThan(15);
  });
});

describe.each([250, 300])('the negative controls at %i ms with stalls', (lagMs) => {
  const link = shaky(lagMs, { stall: STALL });

  test('without waiting for late inputs, ships are checked somewhere else', () => {
    const timing = { inputWaitTicks: 0, announceTicks: ANNOUNCE_TICKS };
    expect(playFor(60, classic, link, { timing }).mispredictedTicks).toBeGreaterThan(30);
  });

  test.each([classic, raid])('without early announcements, ships in $id are hit by what they never saw', (rules) => {
    const timing = { inputWaitTicks: INPUT_WAIT_TICKS, announceTicks: 0 };
    expect(playFor(180, rules, link, { timing }).unseenHits).toBeGreaterThan(0);
  });
});

describe.each(allRules)('$id', (rules) => {
  const setup = { options: HURTING_OPTIONS[rules.id] };

  test.each([30, 60])('keeps the promise at 300 ms with stalls, at %i frames a second', (hertz) => {
    const predictionStats = playFor(45, rules, shaky(300, { stall: STALL, hertz }), setup);
    expect(predictionStats).toMatchObject(FAIR);
    expect(predictionStats.checkedTicks).toBeGreaterThan(6000);
    if (canHurt(rules)) expect(predictionStats.hits).toBeGreaterThanOrEqual(4);
  });

  test.runIf(canHurt(rules))('counts most hits as unseen at 3 frames a second', () => {
    // Unequal rates, or one obstacle would fall between the frames of all four.
    const parts = [2.9, 3.1].map((hertz) => playFor(45, rules, shaky(100, { hertz }), setup));
    const { hits, unseenHits } = sumPredictionStats(parts);
    expect(unseenHits).toBeGreaterThan(hits / 2);
  });

  test.runIf(rules.gun || rules.instantHit)('grants a lone player every hit shown, at 300 ms with stalls', () => {
    const { predictionStats } = new VirtualNet(rules, [shaky(300, { stall: STALL, skill: 'average' })], setup).run(30);
    expect(predictionStats.shotsShown).toBeGreaterThan(5);
    expect(predictionStats.shotsDenied).toBe(0);
  });

  test.runIf(rules.gun || rules.instantHit)('counts shots as denied when the server fires others', () => {
    const net = new VirtualNet(rules, [shaky(300, { skill: 'ace' })]);
    // Each input is changed on the way, so the ship is checked beside where it was drawn.
    const receive = net.match.receive.bind(net.match);
    net.match.receive = (seatIndex, inputs, owedTicks) =>
      receive(
        seatIndex,
        inputs.map((input) => ({ ...input, x: input.x + 80 })),
        owedTicks,
      );
    const { shotsShown, shotsDenied } = net.run(30).predictionStats;
    expect(shotsDenied).toBeGreaterThan(0);
    expect(shotsDenied).toBeLessThanOrEqual(shotsShown);
  });
});

test('the Campaign’s first stage keeps the promise to players who do not dodge', () => {
  const controller = (_view, _seat, _body, tick) => ({ x: 240 + 200 * Math.sin(tick / 50), y: 300, buttons: 0 });
  const predictionStats = playFor(45, campaign, shaky(300, { stall: STALL, controller }));
  expect(predictionStats).toMatchObject(FAIR);
  expect(predictionStats.hits).toBeGreaterThanOrEqual(4);
});

test('a hit counts as unseen when its ticks were simulated, but no frame was asked for', () => {
  const net = new VirtualNet(classic, [shaky(100)]).run(1);
  net.players[0].client.frame = () => ({});
  const { hits, unseenHits } = net.run(40).predictionStats;
  expect([hits > 0, unseenHits]).toEqual([true, hits]);
});

test('a ship that is checked elsewhere on one tick between two patches is caught', () => {
  const net = new VirtualNet(holdon, [{ controller: () => ({ x: 147, y: 207, buttons: 0 }) }]);
  const receive = net.match.receive.bind(net.match);
  net.match.receive = (seatIndex, inputs, owedTicks) =>
    receive(
      seatIndex,
      inputs.map((input) => (input.tick === 10 ? { ...input, x: 148 } : input)),
      owedTicks,
    );
  net.run(4);
  expect([net.players[0].client.predictionStats.mispredictedTicks, net.predictionStats.mispredictedTicks]).toEqual([
    0, 1,
  ]);
});

describe('shots that the server does not grant', () => {
  test('are denied when a teammate has taken the kill first', () => {
    const { shotsShown, shotsDenied } = playFor(30, raid, shaky(300));
    expect(shotsDenied).toBeGreaterThan(0);
    expect(shotsDenied).toBeLessThan(shotsShown / 2);
  });

  test('are surplus when the shooter has taken it', () => {
    const net = new VirtualNet(classic, [shaky(300)]).run(20);
    const { shotsShown, shotsSurplus } = net.predictionStats;
    const { landedShots, score } = net.match.view.seats[0];
    expect(shotsSurplus).toBeGreaterThan(0);
    expect(landedShots).toBeGreaterThanOrEqual(score * fighter.hp);
    expect(landedShots).toBeGreaterThanOrEqual(shotsShown - shotsSurplus);
  });

  test('are denied in Gallery when a rival’s hit is too long ago to share', () => {
    const { shotsShown, shotsDenied } = playFor(60, gallery, shaky(900, { skill: 'ace' }));
    expect(shotsDenied).toBeGreaterThan(0);
    expect(shotsDenied).toBeLessThan(shotsShown);
  });
});

test('the promise holds for any mix of games, links, screens and stalls within its limits', () => {
  const link = fc.record({
    lagMs: fc.integer({ min: 0, max: 300 }),
    jitterMs: fc.integer({ min: 0, max: 20 }),
    hertz: fc.constantFrom(30, 60, 120, 144, 240),
    skill: fc.constant('novice'),
    stall: fc.record({ everyMs: fc.integer({ min: 2000, max: 6000 }), forMs: fc.integer({ min: 0, max: 400 }) }),
  });
  const links = fc.array(link, { minLength: 1, maxLength: 4 });
  const isFair = fc.property(fc.constantFrom(...allRules), links, fc.nat(1000), (rules, chosen, seed) => {
    expect(
      new VirtualNet(rules, chosen, { seed, options: HURTING_OPTIONS[rules.id] }).run(20).predictionStats,
    ).toMatchObject(FAIR);
  });
  fc.assert(isFair, { seed: 3, numRuns: 30 });
});

test('a player far beyond the limits never slows the world, nor changes how the others are checked', () => {
  const hopeless = { lagMs: 1500, jitterMs: 300, stall: { everyMs: 4000, forMs: 2000 } };
  const net = new VirtualNet(classic, [hopeless, shaky(100, { skill: 'ace' }), shaky(250)]).run(23.01);
  expect(net.match.state.tick).toBe(20 * 60);
  expect(net.players[0].client.predictionStats.mispredictedTicks).toBeGreaterThan(0);
  for (const { predictionStats } of net.players.slice(1)) expect(predictionStats).toMatchObject(FAIR);
});
