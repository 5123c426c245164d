import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NetworkLab } from '../../server/loadtest/lab.ts';
import { Swarm } from '../../server/loadtest/swarm.ts';
import { modes } from '../../shared/modes/registry.ts';
import { spawnTestServer } from '../support/server.ts';
import { STALL } from '../support/virtual-net.ts';

// The table of docs/netcode.md, on real sockets and in real time.

let server;
beforeAll(async () => {
  server = await spawnTestServer();
});
afterAll(() => server.close());

const runs = [
  ...[0, 100, 250, 300].map((lagMs) => ({ mode: 'classic', lagMs })),
  { mode: 'classic', lagMs: 250, stall: STALL },
  ...modes.map(({ id }) => ({ mode: id, lagMs: 300, stall: STALL })),
  { mode: 'campaign', lagMs: 250, gameOptions: { practice: 'storm' } },
];

test.concurrent.each(runs)('four bots play a minute: %j', async ({ mode, gameOptions = {}, ...conditions }) => {
  const lab = await NetworkLab.start(server.url, { jitterMs: 20, ...conditions });
  const swarm = new Swarm({ url: lab.url, botsPerRoom: 4, mode, gameOptions, skill: 'novice' });
  await swarm.addRoom();
  await sleep(64_000);
  const figures = swarm.figures();
  swarm.stop();
  await lab.close();
  console.log(mode, JSON.stringify({ ...gameOptions, ...conditions }), JSON.stringify(figures));
  expect(figures).toMatchObject({ joined: 4, disconnects: 0, mispredictedTicks: 0, unseenHits: 0 });
  expect(figures.checkedTicks).toBeGreaterThan(2000);
  if (mode === 'classic') expect(figures.hits).toBeGreaterThanOrEqual(8);
});
