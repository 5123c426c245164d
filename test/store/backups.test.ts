import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../server/store/migrations.ts';
import { postgresDialect } from '../../server/store/postgres.ts';
import { inScratchFolder } from '../../server/store/scratch-folder.ts';
import { databaseFile } from '../../server/store/store.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { cleanEnv, serverProgram } from '../support/server.ts';
import { failsWith, fixture, listed, runCommand, succeedsWith } from './command-line.ts';
import { playAndSave } from './play.ts';
import { addMatches, newEmbedded, onPostgres, openStore, scratchFolder, serveArchive, storedMatch } from './support.ts';

const PATIENT = { timeout: 30_000, interval: 10 };
const manyMatches = (count) => Array.from({ length: count }, (_, score) => ({ score, players: 1 + (score % 3) }));
const firstReplay = () => readFileSync(fixture('format-1.wmreplay'));

async function backupOf(location) {
  const path = join(scratchFolder(), 'backup.db');
  expect(await runCommand(location, 'backup', path)).toEqual(succeedsWith(path));
  return path;
}

function testMoving(title, newSource, newTarget) {
  test(`${title}: a backup made beside a running archive restores every board and replay, once`, async () => {
    const [location, fresh] = [await newSource(), await newTarget()];
    const { archive, get } = await serveArchive(location);
    await addMatches(openStore(location), manyMatches(40));
    const { replayId } = await playAndSave(archive, { onBoards: false });
    const path = await backupOf(location);
    expect(await runCommand(location, 'backup', path)).toEqual(failsWith('exists already'));

    const backup = readFileSync(path);
    expect(await runCommand(fresh, 'restore', path)).toEqual(succeedsWith('added: 41'));
    expect(await runCommand(fresh, 'restore', path)).toEqual(succeedsWith('added: 0'));
    expect(readFileSync(path).equals(backup)).toBe(true);
    expect(await listed(fresh)).toEqual(await listed(location));
    const restored = await (await serveArchive(fresh)).get(`replays/${replayId}`);
    expect(await restored.arrayBuffer()).toEqual(await (await get(`replays/${replayId}`)).arrayBuffer());
  });
}

function testRemoval(newLocation) {
  test('a removed entry stays removed, whichever backups are restored where', async () => {
    const [location, fresh] = [await newLocation(), await newLocation()];
    const [rude, kept] = await addMatches(openStore(location), [{ score: 2 }, {}]);
    const older = await backupOf(location);
    await runCommand(location, 'scores', 'remove', rude);
    const newer = await backupOf(location);
    expect(await runCommand(location, 'restore', older)).toEqual(succeedsWith('removed from this database: 1'));
    for (const path of [older, newer, older]) await runCommand(fresh, 'restore', path);
    for (const place of [location, fresh]) expect(await listed(place)).toMatchObject([{ replayId: kept }]);
  });
}

async function expectFirstRelease(location) {
  const { archive, board, get } = await serveArchive(location);
  const entries = await board('classic?players=2');
  expect(entries).toMatchObject([{ names: ['Swift Heron', '小燕'], score: 43 }]);
  const [{ replayId }] = entries;
  expect(await board('classic?rules=1&players=2')).toEqual(entries);
  expect(Buffer.from(await (await get(`replays/${replayId}`)).arrayBuffer())).toEqual(firstReplay());
  expect(await runCommand(location, 'replay', 'verify', replayId)).toEqual(succeedsWith('Verified'));
  // It scores less, on the same board.
  expect((await playAndSave(archive, { names: ['Ada', 'Bo'] })).rank).toBe(2);
}

/** `open` makes a database of the first schema with the fixture's rows, and gives a way to insert more. */
function testFirstSchema(newLocation, open) {
  test('a database of the first schema opens whole, and gets back the weekly entries that it dropped', async () => {
    const location = await newLocation();
    const insert = await open(location);
    const { row, file } = storedMatch({ game: 'raid' });
    await insert('matches', row);
    await insert('replays', { id: row.id, file });
    await expectFirstRelease(location);
    const query = { game: 'raid', rulesVersion: 1, period: 'week' };
    const { archive } = await serveArchive(location);
    expect((await archive.leaderboard(query, 1)).entries).toMatchObject([{ replayId: row.id }]);
  });

  test('a backup of the first schema restores', async () => {
    const location = await newLocation();
    expect(await runCommand(location, 'restore', copyOfFixture())).toEqual(succeedsWith('added: 1'));
    await expectFirstRelease(location);
  });
}

function copyOfFixture(dataDir = scratchFolder()) {
  copyFileSync(fixture('schema-1.db'), databaseFile(dataDir));
  return databaseFile(dataDir);
}

describe('SQLite', () => {
  testMoving('to SQLite', newEmbedded, newEmbedded);
  testRemoval(newEmbedded);
  testFirstSchema(newEmbedded, ({ dataDir }) => {
    const db = new Sqlite(copyOfFixture(dataDir));
    return (table, row) => {
      const columns = Object.keys(row);
      db.prepare(`insert into ${table} (${columns}) values (${columns.map(() => '?')})`).run(Object.values(row));
    };
  });

  test('a backup leaves an older schema as it is, for the release that may still be running', async () => {
    const location = await newEmbedded();
    const file = copyOfFixture(location.dataDir);
    await expectFirstRelease(await asDatabase(await backupOf(location)));
    expect(readFileSync(file).equals(readFileSync(fixture('schema-1.db')))).toBe(true);
  });
});

async function asDatabase(backup) {
  const location = await newEmbedded();
  copyFileSync(backup, databaseFile(location.dataDir));
  return location;
}

onPostgres((newLocation) => {
  testMoving('to PostgreSQL', newLocation, newLocation);
  testMoving('to SQLite', newLocation, newEmbedded);
  testMoving('from SQLite', newEmbedded, newLocation);
  testRemoval(newLocation);
  testFirstSchema(newLocation, async ({ databaseUrl }) => {
    const db = new Kysely({ dialect: postgresDialect(databaseUrl) });
    onTestFinished(() => db.destroy());
    await migrate(db, '001-matches');
    await sql`delete from usage`.execute(db);
    const insert = (table, row) => db.insertInto(table).values(row).execute();
    const source = new Sqlite(copyOfFixture());
    for (const table of ['matches', 'entries', 'replays', 'usage']) {
      for (const row of source.prepare(`select * from ${table}`).all()) {
        await insert(table, row.file ? { ...row, file: Buffer.from(row.file) } : row);
      }
    }
    return insert;
  });
});

test('the first replay format opens to its players and result', () => {
  expect(decodeReplay(firstReplay()).header).toMatchObject({
    game: 'classic',
    rulesVersion: 1,
    release: '0.1.0',
    players: [{ name: 'Swift Heron' }, { name: '小燕' }],
    result: { outcome: 'stopped', score: 43 },
  });
});

test('a wrong path is refused in words, and no database is made', async () => {
  const [location, folder] = [await newEmbedded(), scratchFolder()];
  const files = {
    empty: '',
    text: 'Dear diary. '.repeat(500),
    cut: readFileSync(fixture('schema-1.db')).subarray(0, 9000),
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
    expect(await runCommand(location, 'restore', join(folder, name))).toEqual(failsWith('is not a Wingmates backup'));
  }
  expect(await runCommand(location, 'restore', 'gone.db')).toEqual(failsWith('gone.db does not exist'));
  expect(await runCommand(location, 'restore', folder)).toEqual(failsWith('is a folder'));
  expect(readdirSync(location.dataDir)).toEqual([]);

  copyOfFixture(location.dataDir);
  expect(await runCommand(location, 'backup', join(folder, 'gone/a.db'))).toEqual(failsWith('gone: no such file'));
  expect(await runCommand(location, 'backup', join(folder, 'text/a.db'))).toEqual(failsWith('text: not a directory'));
});

test('a backup into a folder gets a name of its own each time', async () => {
  const [location, folder] = [await newEmbedded(), scratchFolder()];
  copyOfFixture(location.dataDir);
  for (let count = 0; count < 2; count++) await runCommand(location, 'backup', folder);
  expect(readdirSync(folder)).toEqual(Array(2).fill(expect.stringMatching(/^wingmates-\d{4}-.*\.db$/)));
});

test('a restore says which database it filled, and that it was new', async () => {
  const location = await newEmbedded();
  const { output } = await runCommand(location, 'restore', copyOfFixture());
  expect(output).toContain(`Database: ${databaseFile(location.dataDir)}`);
  expect(output).toMatch(/is new.*DATA_DIR/);
});

describe.skipIf(process.platform === 'win32')('an interruption', () => {
  function start(dataDir, env, ...words) {
    const { entry, execArgv } = serverProgram();
    const child = spawn(process.execPath, [...execArgv, entry, ...words], {
      env: { ...cleanEnv(), DATA_DIR: dataDir, ...env },
    });
    onTestFinished(() => child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    return { child, output: () => output, exited: once(child, 'close').then(([code]) => code) };
  }

  /** The command waits for this lock, so the signal is sure to arrive in the middle. */
  function lock(file) {
    const db = new Sqlite(file);
    db.exec('begin exclusive');
    return () => db.exec('commit');
  }

  test.each(['SIGINT', 'SIGKILL'])('of a backup by %s is cleaned up', async (signal) => {
    const [location, folder] = [await newEmbedded(), scratchFolder()];
    const unlock = lock(copyOfFixture(location.dataDir));
    const { child, exited, output } = start(location.dataDir, {}, 'backup', join(folder, 'first.db'));
    await expect.poll(() => readdirSync(folder), PATIENT).toHaveLength(1);
    child.kill(signal);
    unlock();
    expect(await exited).not.toBe(0);
    if (signal === 'SIGINT')
      expect([output(), readdirSync(folder)]).toEqual([expect.stringContaining('Interrupted'), []]);
    await runCommand(location, 'backup', join(folder, 'second.db'));
    expect(readdirSync(folder)).toEqual(['second.db']);
  });

  test("is told from a backup that is still running, and from somebody else's folder", async () => {
    const folder = scratchFolder();
    const foreign = join(folder, '.wingmates-photos');
    mkdirSync(foreign);
    writeFileSync(join(foreign, 'cat.jpg'), '');
    await inScratchFolder(folder, async (running) => {
      for (const path of [running, foreign]) utimesSync(path, 0, 0);
      await inScratchFolder(folder, async () => {});
      expect([running, foreign].map(existsSync)).toEqual([true, true]);
    });
  });

  test.each(['SIGTERM', 'SIGKILL'])(
    'of a restore by %s leaves no file, and a second run completes it',
    async (signal) => {
      const [source, target, TMPDIR] = [await newEmbedded(), await newEmbedded(), scratchFolder()];
      await addMatches(openStore(source), manyMatches(60));
      await addMatches(openStore(target), [{ ranked: 0 }]);
      const path = databaseFile(source.dataDir);
      const unlock = lock(databaseFile(target.dataDir));
      const { child, exited, output } = start(target.dataDir, { TMPDIR }, 'restore', path);
      await expect.poll(output, PATIENT).toContain('Database:');
      child.kill(signal);
      unlock();
      expect(await exited).not.toBe(0);
      expect((await runCommand(target, 'restore', path)).code).toBe(0);
      expect(await listed(target)).toEqual(await listed(source));
      const files = [TMPDIR, source.dataDir, target.dataDir].flatMap((folder) => readdirSync(folder));
      expect(files.filter((name) => !name.startsWith('tsx-'))).toEqual(['wingmates.db', 'wingmates.db']);
    },
  );
});
