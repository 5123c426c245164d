import { expect, test } from 'vitest';
import { TWISTS } from '../../shared/games/expedition/ids.ts';
import { buildOf } from '../../shared/games/expedition/upgrades/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { makeInvulnerable } from '../support/match.ts';
import { VirtualNet } from '../support/virtual-net.ts';
import { BUSIEST, withBuilds } from '../upgrades/late-builds.ts';

const DOWN_BUDGET = 3000;
const SPAN_SECONDS = 5;
const SPANS = 8;
/** With the 8 that sector 9 starts with, each has 12 or more. */
const MORE = ['missiles', 'tether', 'splinter', 'saws', 'arc', 'magnet', 'riposte'];
const SCENES = [...TWISTS.map((practice) => ({ sector: '9', practice })), { sector: '12' }];

test.each([
  ['12 or more upgrades', MORE],
  ['the busiest upgrades', BUSIEST],
])('eight players with %s download at most 3 kB a second each', (_name, build) => {
  const rows = SCENES.map((options) => {
    const rules = withBuilds(Array(8).fill(build));
    const net = new VirtualNet(rules, Array(8).fill({ lagMs: 100, hertz: 30 }), { seed: 2, options });
    const { match, players } = net.run(9);
    const rates = Array.from({ length: SPANS }, () => {
      const before = players[0].downBytes;
      return (net.run(SPAN_SECONDS).players[0].downBytes - before) / SPAN_SECONDS;
    });
    return {
      scene: options.practice ?? 'last boss',
      upgrades: Math.min(...match.view.seats.map((seat) => buildOf(match.state, seat).ids.length)),
      'mean B/s': Math.round(rates.reduce((sum, rate) => sum + rate) / SPANS),
      'worst 5 s': Math.round(Math.max(...rates)),
    };
  });
  console.table(rows);
  for (const row of rows) {
    expect(row.upgrades).toBeGreaterThanOrEqual(12);
    expect(row['mean B/s'], row.scene).toBeLessThanOrEqual(DOWN_BUDGET);
  }
});

test('eight of the busiest builds take a small share of a core', () => {
  const rows = [[], MORE, BUSIEST].map((build) => {
    const setup = { seed: 2, options: { sector: '9', practice: 'swarm' } };
    const match = makeInvulnerable(HeadlessMatch.ofBots(withBuilds(Array(8).fill(build)), 8, setup, 'average'));
    match.runTo(seconds(15));
    const before = process.cpuUsage();
    match.runTo(seconds(45));
    const { user, system } = process.cpuUsage(before);
    return { 'added upgrades': build.length, 'CPU ms a second, bots included': Math.round((user + system) / 30_000) };
  });
  console.table(rows);
  expect(rows.at(-1)['CPU ms a second, bots included']).toBeLessThan(50);
});
