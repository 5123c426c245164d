import { copyFileSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError } from 'commander';
import { describe, expect, test, vi } from 'vitest';
import { addArchiveCommands } from '../../server/store/commands.ts';
import { databaseFile } from '../../server/store/store.ts';
import { classic } from '../../shared/modes/classic/index.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { readGoldens } from '../replay/goldens.ts';
import { forge } from '../replay/support.ts';
import { playAndSave } from './play.ts';
import { addMatches, newEmbedded, onBothDatabases, openStore, scratchFolder, serveArchive } from './support.ts';

async function run(location, ...words) {
  let output = '';
  const print = (text) => (output += `${text}\n`);
  const spy = vi.spyOn(console, 'log').mockImplementation(print);
  const program = new Command().exitOverride().configureOutput({ writeErr: print });
  addArchiveCommands(program, () => location);
  try {
    await program.parseAsync(words, { from: 'user' });
    return { code: 0, output };
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return { code: error.exitCode, output };
  } finally {
    spy.mockRestore();
  }
}

const failure = (cause) => ({ code: 1, output: expect.stringContaining(cause) });
const listed = async (location, ...words) =>
  JSON.parse((await run(location, 'scores', 'list', '--json', ...words)).output);

function fileWith(bytes) {
  const path = join(scratchFolder(), 'match.wmreplay');
  writeFileSync(path, bytes);
  return path;
}

describe('replay verify', () => {
  const [{ file }] = readGoldens(classic);
  const verify = (path) => run(undefined, 'replay', 'verify', path);

  test('prints the result of a true replay', async () => {
    const { code, output } = await verify(fileWith(file));
    expect(code).toBe(0);
    expect(output).toContain(`score ${decodeReplay(file).header.result.score}`);
    expect(output).toMatch(/Player 1.*Verified/s);
  });

  test.each([
    ['cut short', file.subarray(0, 500)],
    ['not a Wingmates replay', 'hello'],
    ['has been edited', Buffer.from(file.toString('latin1').replace('Player 1', 'Player X'), 'latin1')],
    ['misstates its result', forge(file, ({ header }) => header.result.score++)],
    ['plays it', forge(file, ({ header }) => header.rulesVersion++)],
  ])('fails with "%s"', async (cause, bytes) => expect(await verify(fileWith(bytes))).toEqual(failure(cause)));

  test('refuses a huge file without reading it all, and names a missing one', async () => {
    const path = fileWith(file);
    truncateSync(path, 5 * 1024 ** 3);
    expect(await verify(path)).toEqual(failure('larger than any replay'));
    expect(await verify(`${path}.gone`)).toEqual(failure('no such file'));
  });
});

test('a wrong DATA_DIR is named, and no empty database is made or backed up', async () => {
  const location = await newEmbedded();
  expect(await run(location, 'backup', join(location.dataDir, 'copy.db'))).toEqual(failure('There is no database'));
  expect(readdirSync(location.dataDir)).toEqual([]);
});

onBothDatabases((newLocation) => {
  test('scores are listed, found by name, and removed by id or link', async () => {
    const location = await newLocation();
    const [rude, other, kept] = await addMatches(openStore(location), [
      { names: '["Very Rude"]', score: 3 },
      { game: 'other' },
      { score: 2 },
    ]);
    expect((await run(location, 'scores', 'list')).output).toMatch(new RegExp(`${rude}.*Very Rude`));
    expect(await listed(location, '--name', 'rude ')).toMatchObject([{ replayId: rude }]);
    expect(await listed(location, 'Other')).toMatchObject([{ replayId: other }]);
    expect((await run(location, 'scores', 'remove', rude, `https://x.test/?replay=${other}`)).code).toBe(0);
    expect(await run(location, 'scores', 'remove', rude)).toEqual(failure('No such match'));
    expect(await listed(location)).toMatchObject([{ replayId: kept }]);
  });

  test('a backup made beside a running archive restores every board and replay, once', async () => {
    const [location, fresh] = [await newLocation(), await newLocation()];
    const { archive, get } = await serveArchive(location);
    await addMatches(
      openStore(location),
      Array.from({ length: 60 }, (_, score) => ({ score, players: 1 + (score % 3) })),
    );
    const { replayId } = await playAndSave(archive, { onBoards: false });
    const path = join(scratchFolder(), 'backup.db');
    expect(await run(location, 'backup', path)).toEqual({ code: 0, output: expect.stringContaining(': 61') });
    expect(await run(location, 'backup', path)).toEqual(failure('exists already'));

    const backup = readFileSync(path);
    expect((await run(fresh, 'restore', path)).output).toContain('added: 61');
    expect((await run(fresh, 'restore', path)).output).toContain('added: 0');
    expect(readFileSync(path).equals(backup)).toBe(true);
    expect(await listed(fresh)).toEqual(await listed(location));
    const restored = await (await serveArchive(fresh)).get(`replays/${replayId}`);
    expect(await restored.arrayBuffer()).toEqual(await (await get(`replays/${replayId}`)).arrayBuffer());
  });
});

test.each(['not a database, though long enough to look', ''])('restoring the file "%s" is refused', async (text) => {
  const location = await newEmbedded();
  const path = fileWith(text);
  expect(await run(location, 'restore', path)).toEqual(failure(`${path} is not a Wingmates backup`));
  expect(existsSync(databaseFile(location.dataDir))).toBe(false);
});

test('restoring a file that is not there names it', async () => {
  expect(await run(await newEmbedded(), 'restore', 'gone.db')).toEqual(failure('gone.db does not exist'));
});

// These two files are never remade. Only what must hold under any later rules and format is asserted.
describe('the first formats', () => {
  const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
  const replay = () => readFileSync(fixture('format-1.wmreplay'));

  test('the replay opens to its players and result', () => {
    expect(decodeReplay(replay()).header).toMatchObject({
      game: 'classic',
      rulesVersion: 1,
      release: '0.1.0',
      players: [{ name: 'Swift Heron' }, { name: '小燕' }],
      result: { outcome: 'stopped', score: 43 },
    });
  });

  test('the database shows its board, serves its replay, and takes new matches', async () => {
    const location = await newEmbedded();
    copyFileSync(fixture('schema-1.db'), databaseFile(location.dataDir));
    const { archive, board, get } = await serveArchive(location);
    const entries = await board('classic?rules=1&players=2');
    expect(entries).toMatchObject([{ names: ['Swift Heron', '小燕'], score: 43 }]);
    expect(Buffer.from(await (await get(`replays/${entries[0].replayId}`)).arrayBuffer())).toEqual(replay());
    expect((await playAndSave(archive)).rank).toBe(1);
  });
});
