import { execFile, fork, spawn as spawnProgram } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { VERSION } from '../../server/base/package.ts';
import { createLog } from '../../server/monitoring/log.ts';
import { openStore } from '../store/support.ts';
import { freePort } from '../support/daemon.ts';
import { ADMIN, ADMIN_TOKEN, cleanEnv, type Env, serverProgram, spawnTestServer, tempDir } from '../support/server.ts';
import { ask, enter, leaveAll, matchmake, outcome, PATIENT, seesTicks, startClassic } from './support.ts';

async function spawn(env?: Env) {
  const server = await spawnTestServer(env);
  onTestFinished(() => server.close());
  return server;
}

function scratchFolder() {
  const folder = tempDir();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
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

  it('asks for a password that is set in a file', async () => {
    const SETTINGS_FILE = join(scratchFolder(), '.env');
    writeFileSync(SETTINGS_FILE, '\uFEFFcreate_password = pa#ss\r\n', 'utf16le');
    const { url } = await spawn({ SETTINGS_FILE });
    expect((await matchmake(url, 'create/game')).status).not.toBe(200);
    await enter(url, undefined, {}, { password: 'pa#ss' });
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
  it('with DRAIN_SECONDS takes no new room, lets a match go on, and exits 0 when it ends', async () => {
    const server = await spawn({ DRAIN_SECONDS: '600' });
    const [host, idler] = [await enter(server.url), await enter(server.url)];
    await startClassic(host);
    server.child.kill('SIGTERM');

    await expect.poll(async () => (await ask(`${server.url}healthz`)).status, PATIENT).toBe(503);
    expect(await outcome(enter(server.url))).toBe('serverStopping');
    await seesTicks(host, 30);

    host.send({ type: 'endMatch' });
    expect(await server.exited).toBe(0);
    await expect.poll(() => [host.status, idler.status], PATIENT).toEqual(['reconnecting', 'reconnecting']);
    expect(await openStore(server).read((db) => db.selectFrom('matches').select('id').execute())).toHaveLength(1);
  });

  it('exits 1 when a match could not be saved', async () => {
    const server = await spawn({ DATA_DIR: 'package.json/data' });
    await startClassic(await enter(server.url));
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(1);
    expect(server.output()).toMatch(/"lost":1,"msg":"stopped, with matches that could not be saved"/);
  });

  it('is not held up by a seat that was reserved and never taken', async () => {
    const server = await spawn({ DRAIN_SECONDS: '600' });
    await matchmake(server.url, 'create/game');
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(0);
    expect(server.output()).not.toMatch(/"level":"(warn|error)"/);
  });
});

describe.skipIf(process.platform !== 'linux')('in a terminal', () => {
  /** Runs a shell command on a real pseudo-terminal, and starts a match on the server that it prints. */
  async function playIn(command: string, settings: Env) {
    const env = { ...cleanEnv(), SHELL: '/bin/bash', PORT: '0', HOST: '127.0.0.1', ...settings };
    const terminal = spawnProgram('script', ['--quiet', '--return', '--command', command, '/dev/null'], { env });
    const closed = once(terminal, 'close');
    onTestFinished(() => void terminal.kill('SIGKILL'));
    let screen = '';
    terminal.stdout.on('data', (text) => (screen += text));
    await expect.poll(() => screen, PATIENT).toContain('Creating a room');
    const host = await enter(String(/http:[\d/.:]+/.exec(screen)));
    await startClassic(host);
    return { terminal, closed, host, pid: Number(/"pid":(\d+)/.exec(screen)?.[1]) };
  }

  async function expectJournaledMatch(dataDir: string) {
    const query = (db) => db.selectFrom('journal_matches').crossJoin('journal_owners').select('stopped').execute();
    expect(await openStore({ dataDir }).read(query)).toEqual([{ stopped: 1 }]);
  }

  it('journals the match and exits 0 when the terminal is closed', async () => {
    const DATA_DIR = scratchFolder();
    const { entry, execArgv } = serverProgram();
    const status = join(DATA_DIR, 'status');
    // As a login shell does, this one passes SIGHUP on. It then stays, to note the exit code.
    const command = `trap 'kill -HUP $!' HUP; node ${execArgv.join(' ')} '${entry}' & wait; wait $!; echo $? > '${status}'`;
    const { terminal } = await playIn(command, { DATA_DIR });
    terminal.kill('SIGKILL');

    await expect.poll(() => readFileSync(status, 'utf8'), PATIENT).toBe('0\n');
    await expectJournaledMatch(DATA_DIR);
  });

  it('drains at one Ctrl+C under npm start, and skips the wait at a second', async () => {
    // Bash hands its place to the server, which then gets the signal from npm as well.
    const settings = { DATA_DIR: scratchFolder(), DRAIN_SECONDS: '600' };
    const { terminal, closed, host, pid } = await playIn('npm start --script-shell=bash', settings);
    // The kernel may merge the two, so a copy is also sent just after the first has been handled.
    terminal.stdout.on('data', (text) => /"drainSeconds":600/.test(text) && process.kill(pid, 'SIGINT'));
    terminal.stdin.write('\x03');
    await seesTicks(host, 60);

    terminal.stdin.write('\x03');
    expect(await closed).toEqual([0, null]);
    await expectJournaledMatch(settings.DATA_DIR);
  });
});

it('logs JSON lines, with no token, password, key or room code in them', async () => {
  const secrets = { password: 'open-sesame', key: 'the-seat-key' };
  const server = await spawn({ CREATE_PASSWORD: secrets.password, LOG_LEVEL: 'debug' });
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
