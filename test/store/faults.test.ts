import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LagProxy } from '../../server/loadtest/lag-proxy.ts';
import { databaseFile } from '../../server/store/store.ts';
import { playAndSave } from './play.ts';
import { startSaver } from './saver-process.ts';
import { newEmbedded, onPostgres, openStore, scratchFolder, serveArchive } from './support.ts';

const PATIENT = { timeout: 30_000 };
const SAVED = { replayId: expect.any(String) };
const idsOn = async (board) => (await board()).map(({ replayId }) => replayId);

describe('SQLite', () => {
  const onLinux = test.runIf(process.platform === 'linux');

  onLinux('a disk with no room fails the save with its cause, loses nothing, and recovers', async () => {
    const location = await newEmbedded();
    const saver = startSaver(location);
    const limitFileSize = (bytes) => execFileSync('prlimit', [`--pid=${saver.child.pid}`, `--fsize=${bytes}:`]);
    const outcomes = [await saver.save()];
    limitFileSize(statSync(databaseFile(location.dataDir)).size);
    while (outcomes.length < 8 && !outcomes.at(-1).error) outcomes.push(await saver.save());
    expect(outcomes.at(-1).error).toMatch(/disk/);

    limitFileSize('unlimited');
    outcomes.push(await saver.save());
    const { board } = await serveArchive(location);
    await expect
      .poll(() => idsOn(board), PATIENT)
      .toEqual(outcomes.map(({ replayId }) => replayId ?? expect.any(String)));
  });

  onLinux('a read-only folder fails the save, at the start or later, until it can be written', async () => {
    const location = await newEmbedded();
    // Without this capability, file permissions apply to root too.
    const withoutRootAccess =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
    chmodSync(location.dataDir, 0o555);
    const saver = startSaver(location, withoutRootAccess);
    for (let round = 0; round < 2; round++) {
      chmodSync(location.dataDir, 0o555);
      expect((await saver.save()).error).toContain(location.dataDir);
      chmodSync(location.dataDir, 0o755);
      expect(await saver.save()).toEqual(SAVED);
    }
  });

  test('a folder that cannot be made is logged, the API says so, and both recover once it can', async () => {
    const obstacle = join(scratchFolder(), 'file');
    writeFileSync(obstacle, '');
    const { archive, logged, get, board } = await serveArchive({ dataDir: join(obstacle, 'data') });
    await expect(playAndSave(archive)).rejects.toThrow('not a directory');
    expect(logged.at(-1)).toMatch(/not a directory.*could not be saved/);
    expect((await get('leaderboard/classic')).status).toBe(503);
    rmSync(obstacle);
    await expect.poll(board, PATIENT).toHaveLength(1);
  });

  test.skipIf(process.platform === 'win32')('after its folder is deleted, saves go to a new file', async () => {
    const location = await newEmbedded();
    const { archive, logged } = await serveArchive(location);
    await playAndSave(archive);
    rmSync(location.dataDir, { recursive: true });
    const { replayId } = await playAndSave(archive);
    expect(await idsOn((await serveArchive(location)).board)).toEqual([replayId]);
    expect(logged.join()).toContain('DBMOVED');
  });

  test.each([
    ['is no database', (file) => writeFileSync(file, 'Dear diary. '.repeat(500)), 'not a database'],
    [
      'comes from a newer release',
      (file) =>
        new Sqlite(file).exec(`create table kysely_migration (name); insert into kysely_migration values ('9')`),
      'newer release',
    ],
  ])('a file that %s is left byte for byte', async (_, write, cause) => {
    const location = await newEmbedded();
    const file = databaseFile(location.dataDir);
    write(file);
    const before = readFileSync(file);
    const { archive } = await serveArchive(location);
    await expect(playAndSave(archive)).rejects.toThrow(cause);
    expect(readFileSync(file)).toEqual(before);
    expect(readdirSync(location.dataDir)).toHaveLength(1);
  });

  test('timers keep running while a save waits for a locked file', async () => {
    const location = await newEmbedded();
    const { archive } = await serveArchive(location);
    await playAndSave(archive);
    const other = new Sqlite(databaseFile(location.dataDir));
    other.exec('begin exclusive');
    // Were SQLite to block this thread, the timer could not free the lock, and the save would fail.
    setTimeout(() => other.exec('commit'), 300);
    expect(await playAndSave(archive)).toMatchObject(SAVED);
  });

  test('a save that a locked file turns away is tried again, once in effect, and counted', async () => {
    const location = await newEmbedded();
    const { archive, board } = await serveArchive(location);
    await board();
    const other = new Sqlite(databaseFile(location.dataDir));
    other.exec('begin exclusive');
    const onLateSave = vi.fn();
    await expect(playAndSave(archive, { onLateSave })).rejects.toThrow('locked');
    expect(archive.status()).toEqual({ waiting: 1, retries: 1, lost: 0 });
    other.exec('commit');
    await expect.poll(() => onLateSave.mock.calls, PATIENT).toMatchObject([[{ rank: 1 }]]);
    expect(await idsOn(board)).toEqual([onLateSave.mock.calls[0][0].replayId]);
    expect(archive.status()).toEqual({ waiting: 0, retries: 1, lost: 0 });
  });

  test('closing gives up on a database that stays broken, and logs and counts each loss', async () => {
    const { archive, logged } = await serveArchive({ dataDir: join(fileURLToPath(import.meta.url), 'data') });
    await Promise.allSettled([playAndSave(archive), playAndSave(archive)]);
    expect(await archive.close()).toBe(2);
    expect(logged.filter((line) => line.includes('is lost'))).toHaveLength(2);
  });

  test('a flood of reads is refused, and a save still gets through', async () => {
    const store = openStore(await newEmbedded());
    const reads = Promise.allSettled(Array.from({ length: 300 }, () => store.read((db) => sql`select 1`.execute(db))));
    expect(await store.write(async () => 'saved')).toBe('saved');
    expect((await reads).filter(({ status }) => status === 'rejected')).toHaveLength(100);
  });
});

/** This switch of libsql's sends it to look for its native part where there is none. */
function hideSqliteBuild() {
  vi.stubEnv('LIBSQL_JS_DEV', '1');
  onTestFinished(() => vi.unstubAllEnvs());
}

test('where libsql has no build, the message says so and gives the ways out', async () => {
  hideSqliteBuild();
  const { archive, logged } = await serveArchive(await newEmbedded());
  await expect(playAndSave(archive)).rejects.toThrow(/libsql package has no build for .*x64.*DATABASE_URL/);
  expect(logged.join()).not.toContain('Check DATA_DIR');
});

onPostgres((newLocation, postgres) => {
  test('it needs no build of libsql', async () => {
    hideSqliteBuild();
    expect(await playAndSave((await serveArchive(await newLocation())).archive)).toMatchObject({ rank: 1 });
  });

  test('with the server down, at the start or later, saves wait until it is back', async () => {
    const location = await newLocation();
    const running = await serveArchive(location);
    const ids = [(await playAndSave(running.archive)).replayId];
    await postgres().stop();
    const archives = [running, await serveArchive(location)];
    for (const { archive, logged, get } of archives) {
      await expect(playAndSave(archive, { onLateSave: ({ replayId }) => ids.push(replayId) })).rejects.toThrow();
      expect(logged.join()).toContain('ECONNREFUSED');
      expect((await get('leaderboard/classic')).status).toBe(503);
    }
    await postgres().start();
    await expect.poll(() => ids, PATIENT).toHaveLength(3);
    await expect.poll(() => idsOn(running.board).then((found) => found.sort()), PATIENT).toEqual(ids.sort());
    for (const { archive } of archives) {
      expect(archive.status()).toMatchObject({ waiting: 0, lost: 0 });
      expect(archive.status().retries).toBeGreaterThan(0);
    }
  });

  test('a connection that has silently died costs a wait, and not the save', async () => {
    const location = await newLocation();
    const address = new URL(location.databaseUrl);
    const lagProxy = await LagProxy.start(`http://${address.host}`, { lagMs: 0, jitterMs: 0 });
    address.port = new URL(lagProxy.url).port;
    const { archive } = await serveArchive({ ...location, databaseUrl: address.href });
    await playAndSave(archive);
    lagProxy.goSilent();
    lagProxy.restore();
    expect(await playAndSave(archive)).toMatchObject({ rank: 2 });
    await archive.close();
    await lagProxy.close();
  });
});
