import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { RedisDirectory } from '../../server/cluster/redis-directory.ts';
import { LocalDirectory } from '../../server/colyseus/directory.ts';
import { GUESSES } from '../../server/limits/guesses.ts';
import { askAdmin } from '../support/admin.ts';
import { freePort } from '../support/daemon.ts';
import { askKept, enterByLink } from '../support/kept.ts';
import { hasProgram } from '../support/programs.ts';
import { edited, startCaddy } from '../support/proxies.ts';
import { ADMIN } from '../support/server.ts';
import { CLUSTER_PROGRAMS, type Cluster, GAMES, startCluster } from './cluster.ts';
import {
  ask,
  enter,
  from,
  leaveAll,
  matchmake,
  outcome,
  PATIENT,
  seesTicks,
  startClassic,
  times,
  wrongCode,
} from './support.ts';

/** Every directory that uses one of these draws the same codes, each twice. */
function sameDraws(): () => string {
  let draws = 0;
  return () => `CODE${draws++ >> 1}`;
}

it('one process never gives out a code twice', async () => {
  const directory = new LocalDirectory(sameDraws());
  expect(new Set(await times(20, () => directory.claim())).size).toBe(20);
});

it.skipIf(!hasProgram('caddy'))(
  "the cluster's proxy still asks for a login when basic auth is added to it",
  async () => {
    const url = `http://127.0.0.1:${await freePort()}`;
    const login = 'basicauth {\nfriend $2a$14$Zkx19XLiW6VYouLHR5NmfOFU0z2GTNmpkT/5qqR7hx4IjWJPDhjvG\n}';
    const proxy = await startCaddy(
      edited('deploy/cluster/Caddyfile', {
        '{$SITE_HOST} {': `${url} {\n${login}`,
        'game1:2567': `127.0.0.1:${await freePort()}`,
        'game2:2567': `127.0.0.1:${await freePort()}`,
      }),
    );
    onTestFinished(() => proxy.close());
    const { status, headers } = await ask(url);
    expect([status, headers['www-authenticate']]).toEqual([401, expect.stringContaining('Basic')]);
  },
);

describe.skipIf(!hasProgram(...CLUSTER_PROGRAMS))('two processes behind a proxy', () => {
  let cluster: Cluster;
  const health = () => Promise.all(GAMES.map(async (name) => (await ask(`${cluster[name].url}healthz`)).status));
  const roomCounts = () => Promise.all(GAMES.map((name) => cluster[name].metric('wingmates_rooms')));

  async function matchOn(url: string) {
    const host = await enter(url);
    await startClassic(host);
    return host;
  }

  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterEach(async () => {
    leaveAll();
    await expect.poll(health, PATIENT).toEqual([200, 200]);
    await expect.poll(roomCounts, PATIENT).toEqual([0, 0]);
    await expect.poll(cluster.codesInRedis, PATIENT).toEqual([[], []]);
    for (const name of GAMES) expect(cluster[name].output()).not.toMatch(/unhandled|uncaught/);
  });
  afterAll(() => cluster?.close());

  it('start without a warning or an error', () => {
    for (const name of GAMES) expect(cluster[name].output()).not.toMatch(/"level":"(warn|error)"/);
  });

  it('seat 200 players by code, with rooms on both', async () => {
    for (let room = 0; room < 25; room++) {
      const { code } = await enter(cluster.url, undefined, ADMIN);
      await times(7, (guest) => enter(cluster[guest % 2 ? 'game1' : 'game2'].url, code, ADMIN));
    }
    const [first = 0, second = 0] = await Promise.all(GAMES.map((name) => cluster[name].metric('wingmates_players')));
    expect(first + second).toBe(200);
    expect(Math.min(first, second)).toBeGreaterThan(0);
  });

  it('open one room for a link that friends follow on both at once', async () => {
    const host = await enter(cluster.game1.url, undefined, {}, { key: 'Ann' });
    const { link } = await askKept(cluster.game2.url, host.code, 'Ann', { type: 'keep', name: 'Fridays' });
    expect((await enterByLink(cluster.game2.url, link, 'Bob')).code).toBe(host.code);
    for (let evening = 0; evening < 3; evening++) {
      leaveAll();
      await expect.poll(roomCounts, PATIENT).toEqual([0, 0]);
      const friends = await times(6, (index) => enterByLink(cluster[GAMES[index % 2]].url, link, `Friend ${index}`));
      expect(new Set(friends.map(({ code, state }) => `${code} ${state.keptName}`)).size).toBe(1);
    }
    for (const name of GAMES) expect(cluster[name].output()).not.toContain(link);
  });

  it("show the owner each other's rooms, and pass on a message and a closing", async () => {
    const hosts = [await enter(cluster.game1.url), await enter(cluster.game2.url)];
    const heard: string[] = [];
    for (const host of hosts) host.listener = { onNotice: (text) => heard.push(text) };
    for (const name of GAMES) {
      const { rooms, processes, isComplete } = await askAdmin(cluster[name].url, 'GET', 'overview');
      expect([rooms.map(({ code }) => code), processes.length, isComplete]).toEqual([
        hosts.map(({ code }) => code),
        2,
        true,
      ]);
    }
    expect(await askAdmin(cluster.url, 'POST', 'message', { text: 'Hello' })).toMatchObject({ rooms: 2 });
    await expect.poll(() => heard, PATIENT).toEqual(['Hello', 'Hello']);
    expect((await askAdmin(cluster.game1.url, 'DELETE', `rooms/${hosts[1].code}`)).status).toBe(200);
    await expect.poll(() => hosts.map(({ problem }) => problem), PATIENT).toEqual([undefined, 'roomClosed']);
    expect((await ask(`${cluster.url}api/admin/backup`, ADMIN)).text).toMatch(/^SQLite format 3/);
  });

  it('give a place back through the other process, and share what is saved', async () => {
    const host = await enter(cluster.game1.url, undefined, {}, { key: 'same' });
    const { id } = host.you ?? {};
    const again = await enter(cluster.game2.url, host.code, {}, { key: 'same', resume: true });
    expect(again.you?.id).toBe(id);

    await startClassic(again);
    await expect.poll(() => again.state.match?.tick, PATIENT).toBeGreaterThan(10);
    again.send({ type: 'endMatch' });
    await expect.poll(() => again.state.saveResult.status, PATIENT).toBe('saved');
    expect((await ask(`${cluster.game2.url}api/replays/${again.state.saveResult.replayId}`)).status).toBe(200);
  });

  it('give a place back through the other process to an address with no guesses left, and tell a stranger nothing', async () => {
    const guesser = from('203.0.113.7');
    const { code } = await enter(cluster.game1.url, undefined, guesser, { key: 'held' });
    const { url } = cluster.game2;
    await times(GUESSES.wrongCodes, (guess) => matchmake(url, `joinById/${wrongCode(guess)}`, guesser));
    expect(await outcome(enter(url, code, guesser))).toBe('tooManyRequests');
    expect(await outcome(enter(url, code, guesser, { resume: true }))).toBe('roomNotFound');
    await enter(url, code, guesser, { key: 'held', resume: true });
  });

  it('never give out a code twice', async () => {
    const directories = await times(2, async (index) => {
      const directory = await RedisDirectory.open(cluster.redisUrl, pino({ level: 'silent' }), sameDraws());
      await directory.start(`rival${index}`);
      return directory;
    });
    const codes = await Promise.all(directories.map((directory) => times(20, () => directory.claim())));
    await Promise.all(directories.map((directory) => directory.close()));
    expect(new Set(codes.flat()).size).toBe(40);
  });

  it('let the page open sockets to their own host name alone, until a process has another', async () => {
    const policy = async () => (await ask(cluster.game1.url)).headers['content-security-policy'];
    expect(await policy()).toContain("connect-src 'self' ws://127.0.0.1:* wss://127.0.0.1:*;");
    const directory = await RedisDirectory.open(cluster.redisUrl, pino({ level: 'silent' }));
    await directory.start('elsewhere', 'other.test');
    await directory.close();
    await expect.poll(policy, PATIENT).toContain("connect-src 'self' ws: wss:;");
  });

  it('take over the rooms of one that hangs, which gives them up when it wakes', async () => {
    const [host, spared] = await Promise.all([matchOn(cluster.game1.url), matchOn(cluster.game2.url)]);
    const guest = await enter(cluster.game2.url, host.code, {}, { key: 'guest' });
    await seesTicks(guest, 70);
    cluster.game1.child.kill('SIGSTOP');
    await expect.poll(() => cluster.game2.metric('wingmates_rooms'), PATIENT).toBe(2);
    cluster.game1.child.kill('SIGCONT');

    await expect.poll(roomCounts, PATIENT).toEqual([0, 2]);
    await expect.poll(() => guest.state.resumeSeconds, PATIENT).toBeGreaterThan(0);
    await Promise.all([seesTicks(host), seesTicks(spared)]);
    const codes = [host.code, spared.code].sort();
    expect(await cluster.codesInRedis()).toEqual([codes, codes]);
  });

  it('take over the rooms of one that is killed', async () => {
    const { code } = await enter(cluster.game1.url, undefined, {}, { key: 'host' });
    const host = await enter(cluster.url, code, {}, { key: 'host' });
    await startClassic(host);
    await seesTicks(host, 70);
    await cluster.game1.close();

    await expect.poll(() => host.state.resumeSeconds, PATIENT).toBeGreaterThan(0);
    expect(await cluster.codesInRedis()).toEqual([[code], [code]]);
    await cluster.restartGame('game1');
    await seesTicks(host);
    expect(await roomCounts()).toEqual([0, 1]);
  });

  it('play on without Redis, refuse joins clearly, and find their rooms again when it returns empty', async () => {
    const [host, leaver] = await Promise.all([matchOn(cluster.game1.url), enter(cluster.game2.url)]);
    await cluster.redis.stop('SIGKILL');

    await expect.poll(health, PATIENT).toEqual([503, 503]);
    expect((await ask(`${cluster.url}healthz`)).text).toContain('redisUnavailable');
    expect((await ask(cluster.url)).status).toBe(200);
    expect(await outcome(enter(cluster.url, host.code))).toBe('serverUnavailable');
    expect(await outcome(enter(cluster.url))).toBe('serverUnavailable');
    leaver.leave();
    await expect.poll(roomCounts, PATIENT).toEqual([1, 0]);
    await seesTicks(host);

    await cluster.restartRedis();
    // A page that has just loaded gives up at the first "not found", so that must never be said on the way.
    const answers = new Set<string>();
    const tryToJoin = async () => answers.add(await outcome(enter(cluster.game2.url, host.code, ADMIN)));
    await expect.poll(tryToJoin, PATIENT).toContain('entered');
    expect(answers).toEqual(new Set(['serverUnavailable', 'entered']));
    expect(await cluster.codesInRedis()).toEqual([[host.code], [host.code]]);
  });

  it('refuse joins clearly while Redis hangs', async () => {
    const host = await matchOn(cluster.game1.url);
    cluster.redis.child.kill('SIGSTOP');
    expect(await outcome(enter(cluster.game2.url, host.code))).toBe('serverUnavailable');
    await expect.poll(health, PATIENT).toEqual([503, 503]);
    await seesTicks(host);
    cluster.redis.child.kill('SIGCONT');
    await expect.poll(() => outcome(enter(cluster.game2.url, host.code, ADMIN)), PATIENT).toBe('entered');
  });

  it('end no match in a rolling restart', async () => {
    const { code } = await enter(cluster.game1.url, undefined, {}, { key: 'host' });
    const host = await enter(cluster.url, code, {}, { key: 'host' });
    await startClassic(host);
    for (const name of GAMES) {
      cluster[name].child.kill('SIGTERM');
      expect(await cluster[name].exited).toBe(0);
      await expect.poll(() => host.state.resumeSeconds, PATIENT).toBeGreaterThan(0);
      await cluster.restartGame(name);
      await seesTicks(host);
      await expect.poll(() => outcome(enter(cluster.url)), PATIENT).toBe('entered');
    }
    expect([host.state.phase, host.state.interruption]).toEqual(['match', '']);
  });
});
