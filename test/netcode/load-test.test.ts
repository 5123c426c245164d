import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { failuresOf } from '../../server/loadtest/pass-criteria.ts';
import { Session } from '../../shared/net/session.ts';
import { spawnTestServer, tempDir } from '../support/server.ts';

function loadTest(...args) {
  return startLoadTest(args).ended;
}

function startLoadTest(args, env = {}) {
  const command = ['--import', 'tsx', 'server/main.ts', 'loadtest', ...args];
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(process.execPath, command, { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
  return { child, ended };
}

test('starts a server of its own, plays through lag and jitter, and prints one JSON object', async () => {
  const { stdout } = await loadTest(
    '--rooms',
    '2',
    '--bots',
    '3',
    '--couch',
    '2',
    '--seconds',
    '7',
    '--lag',
    '100',
    '--jitter',
    '10',
    '--json',
  );
  const stats = JSON.parse(stdout);
  expect(stats).toMatchObject({ joined: 6, failedJoins: 0, disconnects: 0, mispredictedTicks: 0, unseenHits: 0 });
  for (const field of [
    'minTicksPerSecond',
    'patchGapP99Ms',
    'downBytesPerSecond',
    'upBytesPerSecond',
    'peakBullets',
    'checkedTicks',
    'shotsShown',
  ]) {
    expect(stats[field], field).toBeGreaterThan(0);
  }
  expect(stats.shotsDenied + stats.shotsSurplus).toBeLessThan(stats.shotsShown);
  expect(stats.downBytesPerSecond).toBeLessThan(3000);
});

test('a ramp says what ended it, and writes a report with plots', async () => {
  const file = join(await tempDir(), 'report.html');
  const { stdout } = await loadTest('--report', file, '--rooms', '1', '--max-rooms', '1', '--seconds', '2', '--json');
  expect(JSON.parse(stdout).steps).toMatchObject([
    { rooms: 1, figures: { joined: 4 }, serverRssMb: expect.any(Number) },
  ]);
  const html = await readFile(file, 'utf8');
  expect(html.match(/<polyline/g)).toHaveLength(5);
  expect(html).toMatch(/Denied shots<\/td><td>\d+ of \d+/);
});

test('Ctrl-C ends a ramp, and leaves no data of its own server behind', async () => {
  const folder = tempDir();
  const leftBehind = async () => (await readdir(folder)).filter((name) => name.startsWith('wingmates'));
  const { child, ended } = startLoadTest(['--ramp', '--rooms', '1', '--seconds', '600', '--json'], { TMPDIR: folder });
  await once(child.stderr, 'data');
  expect(await leftBehind()).toHaveLength(1);
  child.kill('SIGINT');
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout).limit, await leftBehind()]).toEqual([1, 'interrupted', []]);
});

test.each([
  [['--rooms', '2000'], 'Failed: 20 joins failed'],
  [['--ramp'], 'No bot could join'],
])('%j gives up at once on an address where no game answers', async (args, conclusion) => {
  const rude = createServer((socket) => socket.end('HTTP/1.1 404 Not Found\r\n\r\n').resume()).listen(0, '127.0.0.1');
  await once(rude, 'listening');
  const { code, stderr } = await loadTest('--url', `127.0.0.1:${rude.address().port}`, ...args);
  rude.close();
  expect([code, stderr.includes('unreachable'), stderr]).toEqual([1, true, expect.stringContaining(conclusion)]);
});

describe('against a running server', () => {
  let server;
  beforeAll(async () => {
    server = await spawnTestServer();
  });
  afterAll(() => server.close());

  test('joins a friend’s room by a code in any case, and gives its places up at the end', async () => {
    const host = await Session.create({ url: server.url, identity: { name: 'Host', key: randomUUID() } });
    const { code, stdout } = await loadTest(
      '--url',
      `127.0.0.1:${server.port}`,
      '--room',
      ` ${host.code.toLowerCase()} `,
      '--seconds',
      '1',
    );
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Bots joined\W+4.*Denied shots\W+0 of 0/s)]);
    await vi.waitUntil(() => host.state.members.size === 1, { timeout: 20_000 });
    host.leave();
  });

  test('prints its figures so far on Ctrl-C, and gives its places up', async () => {
    const host = await Session.create({ url: server.url, identity: { name: 'Host', key: randomUUID() } });
    const { child, ended } = startLoadTest([
      '--url',
      server.url,
      '--room',
      host.code,
      '--bots',
      '1',
      '--seconds',
      '600',
    ]);
    await new Promise((resolve) => child.stderr.on('data', (text) => text.includes('1 bots') && resolve()));
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 1, stdout: expect.stringMatching(/Bots joined\W+1/) });
    await vi.waitUntil(() => host.state.members.size === 1, { timeout: 20_000 });
    host.leave();
  });

  test('fails, and says why, when a join fails', async () => {
    const { code, stdout, stderr } = await loadTest('--url', server.url, '--room', 'BBBBB', '--json');
    expect([code, JSON.parse(stdout).failedJoins]).toEqual([1, 4]);
    expect(stderr).toContain('roomNotFound');
  });
});

test.each([
  [['--bots', '9'], 'from 1 to 8'],
  [['--mode', 'chess'], 'Choose from:'],
  [['--mode', 'Campaign', '--option', 'difficulty=brutal'], 'Choose from: easy, normal, hard'],
])('refuses %j with the cause', async (args, cause) => {
  expect(await loadTest(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test('a slow room or a dropped bot fails a run', () => {
  const fine = { failedJoins: 0, disconnects: 0, minTicksPerSecond: 58 };
  expect(
    [fine, { ...fine, minTicksPerSecond: 57.9 }, { ...fine, disconnects: 1 }].map((stats) => failuresOf(stats).length),
  ).toEqual([0, 1, 1]);
});
