import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, rmSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { createLog } from '../../server/log.ts';
import { VERSION } from '../../server/package.ts';
import { freePort } from '../support/daemon.ts';
import { ADMIN, ADMIN_TOKEN, cleanEnv, type Env, serverProgram, spawnTestServer, tempDir } from '../support/server.ts';
import { ask, enter, leaveAll, matchmake, outcome, PATIENT, seesTicks, startClassic } from './support.ts';

async function spawn(env?: Env) {
  const server = await spawnTestServer(env);
  onTestFinished(() => server.close());
  return server;
}

afterEach(leaveAll);

describe('starting', () => {
  it('has --version and --help', async () => {
    const { entry, execArgv } = serverProgram();
    const run = (flag: string) => promisify(execFile)(process.execPath, [...execArgv, entry, flag]);
    expect((await run('--version')).stdout.trim()).toBe(VERSION);
    expect((await run('--help')).stdout).toMatch(/loadtest.*replay.*DATA_DIR/s);
  });

  it('names a wrong setting, with no stack', async () => {
    await expect(spawn({ MAX_ROOMS: 'many' })).rejects.toThrow(/exited with 1:\nMAX_ROOMS must be [^\n]*\n$/);
  });

  it('names a busy port', async () => {
    const { port } = await spawn();
    await expect(spawn({ PORT: String(port) })).rejects.toThrow(
      new RegExp(`exited with 1:.*PORT ${port} is in use`, 's'),
    );
  });

  it('serves on, and names DATA_DIR, when that cannot be written', async () => {
    const server = await spawn({ DATA_DIR: 'package.json/data' });
    await expect.poll(server.output, PATIENT).toContain('Check DATA_DIR');
    await enter(server.url);
  });

  it.skipIf(process.platform !== 'linux')('serves and stops with its log on a full disk', async () => {
    const { entry, execArgv } = serverProgram();
    const [DATA_DIR, fullDisk] = [tempDir(), openSync('/dev/full', 'w')];
    const env = { ...cleanEnv(), PORT: '0', HOST: '127.0.0.1', DATA_DIR };
    const child = fork(entry, { execArgv, env, stdio: ['ignore', fullDisk, fullDisk, 'ipc'] });
    closeSync(fullDisk);
    onTestFinished(() => {
      child.kill('SIGKILL');
      rmSync(DATA_DIR, { recursive: true });
    });
    const [{ url }] = await once(child, 'message');
    await enter(url);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('offers PUBLIC_URL to friends and to link previews', async () => {
    const { url } = await spawn({ PUBLIC_URL: 'https://games.test/arcade' });
    expect(JSON.parse((await ask(`${url}api/info`)).text).lanUrls).toEqual(['https://games.test/arcade/']);
    expect((await ask(url)).text).toContain('content="https://games.test/arcade/card.png"');
  });

  it('names a Redis that is not there, without its password', async () => {
    const failure = await spawn({ REDIS_URL: `redis://:hunter2@127.0.0.1:${await freePort()}` }).catch(String);
    expect(failure).toMatch(/exited with 1:.*REDIS_URL must/s);
    expect(failure).not.toContain('hunter2');
  });
});

describe('SIGTERM', () => {
  it('tells the players, takes no new room, lets a match go on, and exits 0 when it ends', async () => {
    const server = await spawn({ DRAIN_SECONDS: '600' });
    const [host, idler] = [await enter(server.url), await enter(server.url)];
    await startClassic(host);
    server.child.kill('SIGTERM');

    await expect.poll(() => idler.problem, PATIENT).toBe('serverStopping');
    await expect.poll(() => host.state.closing, PATIENT).toBe(true);
    expect((await ask(`${server.url}healthz`)).status).toBe(503);
    expect(await outcome(enter(server.url))).toBe('serverStopping');
    await seesTicks(host, 30);

    host.send({ type: 'endMatch' });
    expect(await server.exited).toBe(0);
    await expect.poll(() => host.problem, PATIENT).toBe('serverStopping');
  });

  it('ends a match that outlasts the drain, and saves it first', async () => {
    const DATA_DIR = tempDir();
    onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
    const server = await spawn({ DATA_DIR, DRAIN_SECONDS: '0' });
    const host = await enter(server.url);
    await startClassic(host);
    await expect.poll(() => host.state.match?.tick, PATIENT).toBeGreaterThan(10);
    server.child.kill('SIGTERM');

    expect(await server.exited).toBe(0);
    await expect.poll(() => host.problem, PATIENT).toBe('serverStopping');
    const again = await spawn({ DATA_DIR });
    expect(host.state.receipt.status).toBe('saved');
    expect((await ask(`${again.url}api/replays/${host.state.receipt.replayId}`)).status).toBe(200);
  });

  it('is not held up by a seat that was reserved and never taken', async () => {
    const server = await spawn({ DRAIN_SECONDS: '600' });
    await matchmake(server.url, 'create/game');
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(0);
    expect(server.output()).not.toMatch(/"level":"(warn|error)"/);
  });
});

it('logs JSON lines, with no token, password, key or room code in them', async () => {
  const secrets = { password: 'open-sesame', key: 'the-seat-key' };
  const server = await spawn({ CREATE_PASSWORD: secrets.password, LOG_LEVEL: 'debug', DRAIN_SECONDS: '0' });
  const host = await enter(server.url, undefined, {}, secrets);
  await startClassic(host);
  await matchmake(server.url, 'create/game', ADMIN, JSON.stringify(secrets).slice(0, -1));
  await matchmake(server.url, `joinById/${host.code}`, ADMIN, JSON.stringify(secrets));
  server.child.kill('SIGTERM');
  await server.exited;

  const lines = server.output().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(expect.arrayContaining(['listening', 'stopped']));
  for (const secret of [...Object.values(secrets), ADMIN_TOKEN, host.code])
    expect(server.output()).not.toContain(secret);
});

it("keeps a room's code out of the log when an error names it", () => {
  const output = new PassThrough();
  createLog('warn', output).warn({ err: new Error('BCDFG is already full.') }, 'room "BCDFG" not found');
  const line = String(output.read());
  expect(JSON.parse(line).err.message).toBe('[code] is already full.');
  expect(line).not.toContain('BCDFG');
});
