import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sumFidelity } from '../../client/net/match-client.ts';
import { campaign } from '../../shared/modes/campaign/index.ts';
import { fighter } from '../../shared/modes/classic/cast.ts';
import { classic } from '../../shared/modes/classic/index.ts';
import { gallery } from '../../shared/modes/gallery/index.ts';
import { holdon } from '../../shared/modes/holdon/index.ts';
import { raid } from '../../shared/modes/raid/index.ts';
import { modes } from '../../shared/modes/registry.ts';
import { GRACE_TICKS, LEAD_TICKS } from '../../shared/protocol/timing.ts';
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
  ])('are judged where they saw themselves at %i ms, with stalls %j', (lagMs, stall) => {
    const fidelity = playFor(60, classic, shaky(lagMs, { stall }));
    expect(fidelity).toMatchObject(FAIR);
    expect(fidelity.checkedTicks).toBeGreaterThan(10_000);
    expect(fidelity.hits).toBeGreaterThan(15);
  });
});

describe.each([250, 300])('the negative controls at %i ms with stalls', (lagMs) => {
  const link = shaky(lagMs, { stall: STALL });

  test('without the grace, ships are judged somewhere else', () => {
    const fairness = { graceTicks: 0, leadTicks: LEAD_TICKS };
    expect(playFor(60, classic, link, { fairness }).mispredictedTicks).toBeGreaterThan(30);
  });

  test.each([classic, raid])('without the lead, ships in $id are hit by what they never saw', (mode) => {
    const fairness = { graceTicks: GRACE_TICKS, leadTicks: 0 };
    expect(playFor(180, mode, link, { fairness }).unseenHits).toBeGreaterThan(0);
  });
});

describe.each(modes)('$id', (mode) => {
  const setup = { options: HURTING_OPTIONS[mode.id] };

  test.each([30, 60])('keeps the promise at 300 ms with stalls, at %i frames a second', (hertz) => {
    const fidelity = playFor(45, mode, shaky(300, { stall: STALL, hertz }), setup);
    expect(fidelity).toMatchObject(FAIR);
    expect(fidelity.checkedTicks).toBeGreaterThan(6000);
    if (canHurt(mode)) expect(fidelity.hits).toBeGreaterThanOrEqual(4);
  });

  test.runIf(canHurt(mode))('counts most hits as unseen at 3 frames a second', () => {
    // Unequal rates, or one obstacle would fall between the frames of all four.
    const parts = [2.9, 3.1].map((hertz) => playFor(45, mode, shaky(100, { hertz }), setup));
    const { hits, unseenHits } = sumFidelity(parts);
    expect(unseenHits).toBeGreaterThan(hits / 2);
  });

  test.runIf(mode.gun || mode.instantHit)('grants a lone player every hit shown, at 300 ms with stalls', () => {
    const { fidelity } = new VirtualNet(mode, [shaky(300, { stall: STALL, skill: 'average' })], setup).run(30);
    expect(fidelity.shotsShown).toBeGreaterThan(5);
    expect(fidelity.shotsDenied).toBe(0);
  });

  test.runIf(mode.gun || mode.instantHit)('counts shots as denied when the server fires others', () => {
    const net = new VirtualNet(mode, [shaky(300, { skill: 'ace' })]);
    // Each input is changed on the way, so the ship is judged beside where it was drawn.
    const receive = net.match.receive.bind(net.match);
    net.match.receive = (seatIndex, inputs, owedTicks) =>
      receive(
        seatIndex,
        inputs.map((input) => ({ ...input, x: input.x + 80 })),
        owedTicks,
      );
    const { shotsShown, shotsDenied } = net.run(30).fidelity;
    expect(shotsDenied).toBeGreaterThan(0);
    expect(shotsDenied).toBeLessThanOrEqual(shotsShown);
  });
});

test('the Campaign’s first stage keeps the promise to players who do not dodge', () => {
  const pilot = (_scene, _seat, _body, tick) => ({ x: 240 + 200 * Math.sin(tick / 50), y: 300, buttons: 0 });
  const fidelity = playFor(45, campaign, shaky(300, { stall: STALL, pilot }));
  expect(fidelity).toMatchObject(FAIR);
  expect(fidelity.hits).toBeGreaterThanOrEqual(4);
});

test('a hit counts as unseen when its ticks were simulated, but no frame was asked for', () => {
  const net = new VirtualNet(classic, [shaky(100)]).run(1);
  net.players[0].client.frame = () => ({});
  const { hits, unseenHits } = net.run(40).fidelity;
  expect([hits > 0, unseenHits]).toEqual([true, hits]);
});

test('a ship that is judged elsewhere on one tick between two patches is caught', () => {
  const net = new VirtualNet(holdon, [{ pilot: () => ({ x: 147, y: 207, buttons: 0 }) }]);
  const receive = net.match.receive.bind(net.match);
  net.match.receive = (seatIndex, inputs, owedTicks) =>
    receive(
      seatIndex,
      inputs.map((input) => (input.tick === 10 ? { ...input, x: 148 } : input)),
      owedTicks,
    );
  net.run(4);
  expect([net.players[0].client.fidelity.mispredictedTicks, net.fidelity.mispredictedTicks]).toEqual([0, 1]);
});

describe('shots that the server does not grant', () => {
  test('are denied when a teammate has taken the kill first', () => {
    const { shotsShown, shotsDenied } = playFor(30, raid, shaky(300));
    expect(shotsDenied).toBeGreaterThan(0);
    expect(shotsDenied).toBeLessThan(shotsShown / 2);
  });

  test('are surplus when the shooter has taken it', () => {
    const net = new VirtualNet(classic, [shaky(300)]).run(20);
    const { shotsShown, shotsSurplus } = net.fidelity;
    const { landedShots, score } = net.match.scene.seats[0];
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
  const isFair = fc.property(fc.constantFrom(...modes), links, fc.nat(1000), (mode, chosen, seed) => {
    expect(new VirtualNet(mode, chosen, { seed, options: HURTING_OPTIONS[mode.id] }).run(20).fidelity).toMatchObject(
      FAIR,
    );
  });
  fc.assert(isFair, { seed: 3, numRuns: 30 });
});

test('a player far beyond the limits never slows the world, nor changes how the others are judged', () => {
  const hopeless = { lagMs: 1500, jitterMs: 300, stall: { everyMs: 4000, forMs: 2000 } };
  const net = new VirtualNet(classic, [hopeless, shaky(100), shaky(250)]).run(23.01);
  expect(net.match.state.tick).toBe(20 * 60);
  expect(net.players[0].client.fidelity.mispredictedTicks).toBeGreaterThan(0);
  for (const { fidelity } of net.players.slice(1)) expect(fidelity).toMatchObject(FAIR);
});
