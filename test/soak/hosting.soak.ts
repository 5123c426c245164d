import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { LoadGenerator } from '../../server/loadtest/load-generator.ts';
import { allRules } from '../../shared/games/registry.ts';
import { CLUSTER_PROGRAMS, GAMES, startCluster } from '../hosting/cluster.ts';
import { FUZZED_SERVER, fuzz } from '../hosting/fuzzer.ts';
import { enter, leaveAll, matchmake, PATIENT, takeSeat, times } from '../hosting/support.ts';
import { hasProgram } from '../support/programs.ts';
import { ADMIN, ADMIN_TOKEN, type Env, type ServerProcess, spawnTestServer } from '../support/server.ts';

const FUZZ_CASES = Number(process.env.SOAK_FUZZ_CASES ?? 100_000);
const FUZZ_SEED = Number(process.env.SOAK_FUZZ_SEED ?? 1);
const ROOM_COUNT = Number(process.env.SOAK_ROOMS ?? 2000);
const CHURN_MINUTES = Number(process.env.SOAK_MINUTES ?? 30);

const CHURN_ROUND_SECONDS = 15;
const HEAP_TOLERANCE = 1.1;
const LOGGED_FAULT = /"level":"(error|fatal)"/;

afterEach(leaveAll);

async function spawn(env: Env): Promise<ServerProcess> {
  const server = await spawnTestServer(env, [
    '--expose-gc',
    '--import',
    new URL('heap-probe.js', import.meta.url).href,
  ]);
  onTestFinished(() => server.close());
  return server;
}

function generatorOn(url: string, gameId: string, botsPerRoom: number): LoadGenerator {
  return new LoadGenerator({ url, gameId, botsPerRoom, gameOptions: {}, skill: 'ace', token: ADMIN_TOKEN });
}

/** Waits until no room is left. */
async function idleHeapMegabytes(server: ServerProcess): Promise<number> {
  await expect.poll(() => server.metric('wingmates_rooms'), PATIENT).toBe(0);
  expect(await server.metric('wingmates_players')).toBe(0);
  server.child.send('measure');
  const [bytes] = await once(server.child, 'message');
  return Number((bytes / 1e6).toFixed(2));
}

it('fuzzing crashes nothing, and a bystander room keeps 58 ticks a second', async () => {
  const server = await spawn(FUZZED_SERVER);
  const bystanders = generatorOn(server.url, 'classic', 4);
  onTestFinished(() => bystanders.stop());
  await bystanders.addRoom();

  const startMs = performance.now();
  await fuzz(server, FUZZ_CASES, FUZZ_SEED);
  const { minTicksPerSecond, patchGapP99Ms, disconnects } = bystanders.stats();
  const seconds = Math.round((performance.now() - startMs) / 1000);
  console.log({ cases: FUZZ_CASES, seconds, minTicksPerSecond, patchGapP99Ms, disconnects });

  expect(server.output()).not.toMatch(LOGGED_FAULT);
  expect(disconnects).toBe(0);
  expect(minTicksPerSecond).toBeGreaterThanOrEqual(58);
});

it('a bystander room keeps 58 ticks a second when 80 rooms of seven ace bots start at once', async () => {
  const server = await spawn({ MAX_LOAD_PERCENT: '85' });
  const bystanders = generatorOn(server.url, 'classic', 4);
  onTestFinished(() => bystanders.stop());
  const hosts = await times(80, () => enter(server.url, undefined, ADMIN));
  for (const host of hosts) {
    host.send({ type: 'select', selection: 'campaign' });
    host.send({ type: 'option', key: 'practice', value: 'storm' });
    for (let bot = 0; bot < 7; bot++) host.send({ type: 'addBot', skill: 'ace' });
  }
  await expect.poll(() => hosts.every((host) => host.state.members.size === 8), PATIENT).toBe(true);
  await bystanders.addRoom();

  // A match with no input from any person stands still.
  const inputTimer = setInterval(() => {
    for (const host of hosts)
      host.match?.advance(performance.now(), (_view, _seat, { x, y }) => ({ x, y, buttons: 0 }));
  }, 100);
  onTestFinished(() => clearInterval(inputTimer));
  for (const host of hosts) host.send({ type: 'start' });
  let peakLoad = 0;
  for (let second = 0; second < 40; second++) {
    await sleep(1000);
    peakLoad = Math.max(peakLoad, await server.metric('wingmates_load_ratio'));
  }

  const started = hosts.filter((host) => host.state.match).length;
  const { minTicksPerSecond, patchGapP99Ms } = bystanders.stats();
  console.log({ started, peakLoad, minTicksPerSecond, patchGapP99Ms });
  expect(started).toBeGreaterThan(0);
  expect(started).toBeLessThan(hosts.length);
  expect(minTicksPerSecond).toBeGreaterThanOrEqual(58);
});

it('rooms made and left, a tenth never entered, give their memory back', async () => {
  const server = await spawn({});
  async function makeAndLeave(count: number) {
    for (let made = 0; made < count; made += 10) {
      expect((await matchmake(server.url, 'create/game', ADMIN)).status).toBe(200);
      await times(9, () => enter(server.url, undefined, ADMIN));
      leaveAll();
      await expect.poll(() => server.metric('wingmates_rooms'), PATIENT).toBeLessThan(120);
    }
  }

  const cold = await idleHeapMegabytes(server);
  // The first rooms load and compile code, which stays.
  await makeAndLeave(50);
  const before = await idleHeapMegabytes(server);
  await makeAndLeave(ROOM_COUNT);
  const after = await idleHeapMegabytes(server);
  console.log({ rooms: ROOM_COUNT, heapMegabytes: { cold, before, after } });
  expect(after).toBeLessThan(before * HEAP_TOLERANCE);
});

it('rooms of every game coming and going leave no room and a flat heap', async () => {
  const server = await spawn({ HOLD_SECONDS: '2' });
  const heaps: number[] = [];
  let rooms = 0;
  for (const endMs = performance.now() + CHURN_MINUTES * 60_000; performance.now() < endMs; ) {
    const generators = allRules.map(({ id }) => generatorOn(server.url, id, 3));
    await times(generators.length, async (index) => {
      const generator = generators[index] as LoadGenerator;
      await generator.addRoom();
      // A socket that vanishes, so that a place is held and runs out.
      const reservation = await matchmake(server.url, `joinById/${generator.bots[0]?.session.code}`, ADMIN);
      const { socket } = await takeSeat(server.url, reservation, ADMIN);
      socket.close();
      await sleep(CHURN_ROUND_SECONDS * 1000 - index * 1000);
      expect(generator.stats()).toMatchObject({ failedJoins: 0, disconnects: 0 });
      generator.stop();
    });
    rooms += generators.length;
    heaps.push(await idleHeapMegabytes(server));
  }

  // By then, every game has run for long enough to be compiled.
  const warm = heaps[Math.floor(heaps.length / 5)] as number;
  console.log({ minutes: CHURN_MINUTES, rooms, heapMegabytes: { first: heaps[0], warm, last: heaps.at(-1) } });
  expect(server.output()).not.toMatch(LOGGED_FAULT);
  expect(heaps.at(-1)).toBeLessThan(warm * HEAP_TOLERANCE);
});

it.skipIf(!hasProgram(...CLUSTER_PROGRAMS))('200 bots join by code across two processes, and play', async () => {
  const cluster = await startCluster();
  const generator = generatorOn(cluster.url, 'classic', 8);
  onTestFinished(() => cluster.close());
  onTestFinished(() => generator.stop());
  for (let room = 0; room < 25; room++) await generator.addRoom();
  await sleep(20_000);

  const players = await Promise.all(GAMES.map((name) => cluster[name].metric('wingmates_players')));
  console.log({ players, ...generator.stats() });
  expect(generator.stats()).toMatchObject({ joined: 200, failedJoins: 0, disconnects: 0 });
  expect(Math.min(...players)).toBeGreaterThan(0);
});
