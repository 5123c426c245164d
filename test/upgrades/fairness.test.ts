import fc from 'fast-check';
import { expect, test } from 'vitest';
import { announceUpgrade } from '../../shared/games/expedition/upgrades/build.ts';
import { buildOn, UPGRADES } from '../../shared/games/expedition/upgrades/index.ts';
import { Random } from '../../shared/math/random.ts';
import { sumPredictionStats } from '../../shared/net/match-client.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { record, verify } from '../replay/support.ts';
import { STALL, VirtualNet } from '../support/virtual-net.ts';
import { withBuilds } from './late-builds.ts';

const IDS = UPGRADES.map(({ id }) => id);
const RUNS = Number(process.env.UPGRADE_RUNS ?? 8);

/** It never dodges, so it is hit often, whatever its build. It flies at full speed, focuses and bombs. */
function reckless(seed) {
  const random = new Random(seed, 'reckless');
  let intent;
  return (_view, _seat, _body, tick) => {
    if (!intent || tick % 25 === 0) {
      const buttons = random.chance(0.04) ? InputButton.secondary : random.chance(0.2) ? InputButton.focus : 0;
      intent = { x: random.int(0, 480), y: random.int(60, 640), buttons };
    }
    return intent;
  };
}

const player = fc.record({
  build: fc.shuffledSubarray(IDS, { minLength: 6, maxLength: 20 }),
  lagMs: fc.integer({ min: 0, max: 300 }),
  stall: fc.constantFrom(undefined, STALL),
  hertz: fc.constantFrom(30, 60),
});

const scene = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  sector: fc.constantFrom('4', '5', '8', '9', '12'),
  players: fc.array(player, { minLength: 1, maxLength: 4 }),
});

function connect({ seed, sector, players }, announce) {
  const rules = withBuilds(
    players.map(({ build }) => build),
    30,
    announce,
  );
  const links = players.map(({ build: _, ...link }, index) => ({
    ...link,
    jitterMs: 20,
    controller: reckless(seed + index),
  }));
  return { rules, net: new VirtualNet(rules, links, { seed, options: { sector, difficulty: 'hard' } }) };
}

test(
  'with random builds and bad links, no tick is mispredicted, no hit is unseen, and the replay verifies',
  () => {
    const parts = [];
    const flown = new Set();
    const property = fc.property(scene, (drawn) => {
      const { rules, net } = connect(drawn);
      const { match } = net;
      const finish = record(match);
      net.run(25);
      if (!match.state.outcome) match.stop();
      const { predictionStats } = net.run(2);
      expect(predictionStats).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
      expect(hashState(verify(finish(), rules).view)).toBe(hashState(match.view));
      parts.push(predictionStats);
      for (const { index } of match.view.seats)
        for (const id of buildOn(match.state, index, match.state.endTick).ids) flown.add(id);
    });
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
    const { hits, checkedTicks } = sumPredictionStats(parts);
    if (process.env.UPGRADE_RUNS) console.log(sumPredictionStats(parts));
    expect(IDS.filter((id) => !flown.has(id))).toEqual([]);
    expect(hits).toBeGreaterThan(2 * RUNS);
    expect(checkedTicks).toBeGreaterThan(1000 * RUNS);
  },
  8000 * RUNS,
);

test('an upgrade that acted at once, unannounced, would be mispredicted', () => {
  const atOnce = ({ state }, index, id) => announceUpgrade({ state, scriptTick: state.tick }, index, id);
  const players = [{ build: ['pierce', 'rapid', 'lucky', 'afterburner'], lagMs: 250 }];
  const { net } = connect({ seed: 1, sector: '1', players }, atOnce);
  expect(net.run(6).predictionStats.mispredictedTicks).toBeGreaterThan(0);
});
