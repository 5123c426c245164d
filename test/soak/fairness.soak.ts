import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { LagProxy } from '../../server/loadtest/lag-proxy.ts';
import { LoadGenerator } from '../../server/loadtest/load-generator.ts';
import { isGeneratorSaturated } from '../../server/loadtest/pass-criteria.ts';
import { allRules, findRules } from '../../shared/games/registry.ts';
import { resolveOptions } from '../../shared/sim/game-rules.ts';
import { ADMIN_TOKEN, spawnTestServer } from '../support/server.ts';
import { canHurt, HURTING_OPTIONS, playFor, STALL } from '../support/virtual-net.ts';

// Prints the tables of docs/netcode.md. Each row is a minute for four novice bots, with ±20 ms of jitter.

const RUNS = [
  ...[0, 100, 250, 300].map((lagMs) => ({ id: 'classic', lagMs })),
  { id: 'classic', lagMs: 250, stall: STALL },
  ...allRules.map(({ id }) => ({ id, lagMs: 300, stall: STALL, options: HURTING_OPTIONS[id] })),
];

const share = (part, whole) => (whole > 0 ? `${part.toLocaleString('en')} of ${whole.toLocaleString('en')}` : '');

const COUCH_RUNS = RUNS.slice(-allRules.length).map((run) => ({ ...run, players: 4 }));
const TABLES = [
  { sharing: 'each with a connection', runs: RUNS },
  { sharing: 'all on one connection', runs: COUCH_RUNS },
];

function report(title, runs, results) {
  const rows = runs.map(({ id, options, lagMs, stall }, index) => {
    const { mispredictedTicks, checkedTicks, unseenHits, hits, shotsDenied, shotsShown, shotsSurplus } = results[index];
    return [
      [id, ...Object.values(options ?? {})].map((name) => `\`${name}\``).join(', '),
      `${lagMs} ms`,
      stall ? 'yes' : '',
      share(mispredictedTicks, checkedTicks),
      share(unseenHits, hits),
      share(shotsDenied, shotsShown),
      shotsShown > 0 ? shotsSurplus : '',
    ];
  });
  const head = ['Game', 'Round trip', 'Stalls', 'Mispredicted ticks', 'Unseen hits', 'Denied shots', 'Surplus'];
  const rule = ['---', '--:', '---', '--:', '--:', '--:', '--:'];
  console.log([`${title}\n`, ...[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`)].join('\n'));

  runs.forEach((run, index) => {
    const [stats, rules, label] = [results[index], findRules(run.id), JSON.stringify(run)];
    expect.soft(stats, label).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
    expect.soft(stats.checkedTicks, label).toBeGreaterThan(2000);
    if (canHurt(rules)) expect.soft(stats.hits, label).toBeGreaterThan(0);
    if (rules.gun || rules.instantHit) expect.soft(stats.shotsShown, label).toBeGreaterThan(0);
  });
}

// The bots share one process. That is sound while it has time to spare, since a late frame would count as a missed one.
test.each(TABLES)('on real sockets, $sharing', async ({ sharing, runs }) => {
  const server = await spawnTestServer();
  onTestFinished(() => server.close());
  const results = await Promise.all(
    runs.map(async ({ id, options = {}, players, ...conditions }) => {
      const lab = await LagProxy.start(server.url, { jitterMs: 20, ...conditions });
      const swarm = new LoadGenerator({
        url: lab.url,
        token: ADMIN_TOKEN,
        botsPerRoom: 4,
        botsPerConnection: players,
        gameId: id,
        // The same rules as on the virtual clock, although a group would get party rules.
        gameOptions: resolveOptions(findRules(id), options),
        skill: 'novice',
      });
      await swarm.addRoom();
      await sleep(64_000);
      const stats = swarm.stats();
      swarm.stop();
      await lab.close();
      return stats;
    }),
  );
  report(
    `On real sockets, ${sharing}, with the bots' process ${Math.round(100 * results[0].generatorLoad)}% busy:`,
    runs,
    results,
  );
  for (const stats of results) expect(stats).toMatchObject({ joined: 4, disconnects: 0 });
  expect(results.filter(isGeneratorSaturated)).toEqual([]);
});

test.each(TABLES)('on a virtual clock, $sharing', ({ sharing, runs }) => {
  const results = runs.map(({ id, options, ...link }) =>
    playFor(60, findRules(id), { jitterMs: 20, skill: 'novice', ...link }, { options }),
  );
  report(`On a virtual clock, ${sharing}:`, runs, results);
});
