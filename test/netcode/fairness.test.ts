import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../shared/modes/classic/index.ts';
import { raid } from '../../shared/modes/raid/index.ts';
import { modes } from '../../shared/modes/registry.ts';
import { GRACE_TICKS, LEAD_TICKS } from '../../shared/protocol/timing.ts';
import { playFor, STALL, VirtualNet } from '../support/virtual-net.ts';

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
    expect(fidelity.checkedTicks).toBeGreaterThan(4000);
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

test.each(modes)('$id keeps the promise at 300 ms with stalls', (mode) => {
  const fidelity = playFor(45, mode, shaky(300, { stall: STALL }));
  expect(fidelity).toMatchObject(FAIR);
  expect(fidelity.checkedTicks).toBeGreaterThan(3000);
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
    expect(new VirtualNet(mode, chosen, { seed }).run(20).fidelity).toMatchObject(FAIR);
  });
  fc.assert(isFair, { seed: 3, numRuns: 30 });
});

test('a player far beyond the limits never slows the world, nor changes how the others are judged', () => {
  const hopeless = { lagMs: 1500, jitterMs: 300, stall: { everyMs: 4000, forMs: 2000 } };
  const net = new VirtualNet(classic, [hopeless, shaky(100), shaky(250)]).run(23.01);
  expect(net.match.state.tick).toBe(20 * 60);
  expect(net.players[0].client.fidelity.mispredictedTicks).toBeGreaterThan(0);
  for (const { client } of net.players.slice(1)) expect(client.fidelity).toMatchObject(FAIR);
});
