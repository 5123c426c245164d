import { once } from 'node:events';
import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { archiveRouter } from '../../server/http/archive-routes.ts';
import { createLog } from '../../server/monitoring/log.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { readGoldens } from '../replay/goldens.ts';
import { forge } from '../replay/support.ts';
import { freePort } from '../support/daemon.ts';
import { failsWith, fixture, listed, runCommand, succeedsWith } from './command-line.ts';
import { playAndSave } from './play.ts';
import { addMatches, newEmbedded, onBothDatabases, openStore, scratchFolder, serveArchive } from './support.ts';

function fileWith(bytes) {
  const path = join(scratchFolder(), 'match.wmreplay');
  writeFileSync(path, bytes);
  return path;
}

describe('replay verify', () => {
  const [{ file }] = readGoldens(classic);
  const verify = (path) => runCommand(undefined, 'replay', 'verify', path);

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
    ['this release lacks', forge(file, ({ header }) => (header.rulesVersion = 999))],
  ])('fails with "%s"', async (cause, bytes) => expect(await verify(fileWith(bytes))).toEqual(failsWith(cause)));

  test('refuses a huge file without reading it all, and names a missing one', async () => {
    const path = fileWith(file);
    truncateSync(path, 5 * 1024 ** 3);
    expect(await verify(path)).toEqual(failsWith('larger than any replay'));
    expect(await verify(`${path}.gone`)).toEqual(failsWith('cannot be read: no such file'));
    expect(await verify(scratchFolder())).toEqual(failsWith('it is a folder'));
  });

  test('passes a replay of the first release', async () => {
    expect(await verify(fixture('format-1.wmreplay'))).toEqual(succeedsWith('Verified'));
  });

  test('takes a page link, an API link or an id, and says why a link fails', async () => {
    const location = await newEmbedded();
    const { archive } = await serveArchive(location);
    const { replayId: id } = await playAndSave(archive);
    const routes = archiveRouter(archive, createLog('silent'));
    const login = `Basic ${btoa('ada:p@ss')}`;
    const server = express()
      .use('/arcade', routes)
      .use('/moved', (request, response) => response.redirect(`/arcade${request.url}`))
      .use(
        '/private',
        ({ headers }, response, next) => (headers.authorization === login ? next() : response.sendStatus(401)),
        routes,
      )
      .listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const host = `127.0.0.1:${server.address().port}`;

    for (const [given, outcome] of [
      [`http://${host}/arcade/?replay=${id}`, succeedsWith('Verified')],
      [` <http://${host}/arcade?lang=en&replay=${id.toUpperCase()}#top> `, succeedsWith('Verified')],
      [`${host}/arcade/api/replays/${id}`, succeedsWith('Verified')],
      [`http://ada:p%40ss@${host}/private/?replay=${id}`, succeedsWith('Verified')],
      [id, succeedsWith(location.dataDir)],
      [`./?replay=${id}`, succeedsWith('Verified')],
      ['f'.repeat(32), failsWith('has no replay')],
      [`http://${host}/arcade/?replay=${'f'.repeat(32)}`, failsWith('no such replay')],
      [`http://${host}/arcade/?replay=${id.slice(1)}`, failsWith('cut short')],
      [`http://${host}/private/?replay=${id}`, failsWith('asks for a login')],
      [`http://${host}/moved/?replay=${id}`, failsWith('redirects to /arcade')],
      [`http://127.0.0.1:${await freePort()}/?replay=${id}`, failsWith('connection refused')],
    ]) {
      expect([given, await runCommand(location, 'replay', 'verify', given)]).toEqual([given, outcome]);
    }
  });
});

test('a wrong DATA_DIR is named, and no empty database is made or backed up', async () => {
  const location = await newEmbedded();
  expect(await runCommand(location, 'backup', join(location.dataDir, 'copy.db'))).toEqual(
    failsWith('There is no database'),
  );
  expect(readdirSync(location.dataDir)).toEqual([]);
});

test('a game is found by its name as people write it, and a misspelt one gets the choices', async () => {
  const location = await newEmbedded();
  const [replayId] = await addMatches(openStore(location), [{ game: 'holdon' }, {}]);
  for (const words of [['Hold On'], [' HOLD-ON '], ['hold', 'on']]) {
    expect(await listed(location, ...words)).toMatchObject([{ replayId }]);
  }
  expect(await runCommand(location, 'scores', 'list', 'clasic')).toEqual(
    failsWith('Choose from: campaign, expedition, rivals, classic'),
  );
});

test('a PostgreSQL that is down is named, without its password', async () => {
  const address = `127.0.0.1:${await freePort()}/scores`;
  const { output } = await runCommand(
    { dataDir: '', databaseUrl: `postgres://ada:secret@${address}` },
    'scores',
    'list',
  );
  expect(output).toBe(`Database: postgres://${address}\nThe database cannot be used: connection refused.\n\n`);
});

onBothDatabases((newLocation) => {
  test('scores are listed, found by name, and removed by id or link', async () => {
    const location = await newLocation();
    const [rude, other, kept] = await addMatches(openStore(location), [
      { names: '["Very Rude"]', score: 3 },
      { game: 'other' },
      { score: 2 },
    ]);
    expect((await runCommand(location, 'scores', 'list')).output).toMatch(new RegExp(`${rude}.*Very Rude`));
    expect(await listed(location, '--name', 'rude ')).toMatchObject([{ replayId: rude }]);
    expect(await listed(location, 'Other')).toMatchObject([{ replayId: other }]);
    expect((await runCommand(location, 'scores', 'remove', rude, `https://x.test/?replay=${other}`)).code).toBe(0);
    expect(await runCommand(location, 'scores', 'remove', rude)).toEqual(succeedsWith('already removed'));
    expect(await runCommand(location, 'scores', 'remove', 'f'.repeat(32))).toEqual(failsWith('No such match'));
    expect(await listed(location)).toMatchObject([{ replayId: kept }]);
  });

  test('a name is found below the best ten and off the boards too', async () => {
    const location = await newLocation();
    const names = '["Very ÉVIL"]';
    const best = Array.from({ length: 10 }, () => ({ score: 9 }));
    const [below, off] = await addMatches(openStore(location), [{ names, score: 2 }, { names, ranked: 0 }, ...best]);
    expect(await listed(location, '--name', 'very évil')).toMatchObject([
      { replayId: below, onBoard: false },
      { replayId: off, onBoard: false },
    ]);
  });
});
