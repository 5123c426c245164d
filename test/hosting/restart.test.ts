import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { databaseFile } from '../../server/store/store.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { newEmbedded, onBothDatabases } from '../store/support.ts';
import { askKept, enterByLink } from '../support/kept.ts';
import { endAndSave, lasting, Players, playTo, RestartingServer, tickOf, untilAll } from './restarts.ts';
import { outcome, PATIENT } from './support.ts';

async function startMatch(players: Players, url: string, selection = 'classic') {
  const host = await players.enter(url, 'Ann');
  host.send({ type: 'select', selection });
  host.send({ type: 'start' });
  return host;
}

onBothDatabases((newLocation) => {
  it('a cup goes on after SIGTERM and after kill -9, and its round ends in one replay', async () => {
    const server = await RestartingServer.start(await newLocation());
    const players = new Players();
    const ann = await players.enter(server.url, 'Ann');
    const [bo, pest] = [
      await players.enter(server.url, 'Bo', ann.code),
      await players.enter(server.url, 'Pest', ann.code),
    ];
    bo.send({ type: 'colour', colour: 6 });
    for (const player of [1, 2, 3]) bo.send({ type: 'addPlayer', player, name: 'Beside Bo' });
    await expect.poll(() => bo.couch.length, PATIENT).toBe(4);
    ann.send({ type: 'remove', memberId: pest.you.id });
    ann.send({ type: 'addBot', skill: 'average' });
    ann.send({ type: 'lock', locked: true });
    ann.send({ type: 'select', selection: 'cup' });
    ann.send({ type: 'cupPicks', games: ['classic', 'gallery'] });
    ann.send({ type: 'start' });
    await playTo(bo, 0);
    const before = [lasting(ann), lasting(bo)];

    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      expect(await server.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
      await untilAll([ann, bo], 'reconnecting');
      const stoppedAt = tickOf(ann);
      await server.start();
      await untilAll([ann, bo], 'online');
      expect([lasting(ann), lasting(bo)]).toEqual(before);
      expect(ann.state.match.paused).toBe(true);
      expect(stoppedAt - tickOf(ann)).toBeLessThanOrEqual(signal === 'SIGTERM' ? 0 : seconds(2));
      await expect.poll(() => ann.state.resumeSeconds, PATIENT).toBeGreaterThan(0);
      await playTo(ann, stoppedAt + 30);
    }
    expect(await outcome(players.enter(server.url, 'Pest', ann.code, players.keys.get(pest)))).toBe('kicked');
    expect(await outcome(players.enter(server.url, 'Di', ann.code))).toBe('roomLocked');

    const replayId = await endAndSave(ann);
    const header = await server.verify(replayId);
    expect(header.result.scores).toEqual(ann.state.match.seats.map(({ score }) => score));
    expect(await server.rows('matches')).toHaveLength(1);
    expect(JSON.stringify(await server.rows('journal_rooms'))).not.toContain(players.keys.get(ann));

    for (const session of [ann, bo]) session.leave();
    for (const table of ['journal_rooms', 'journal_matches', 'journal_chunks']) {
      await expect.poll(() => server.rows(table), PATIENT).toEqual([]);
    }
    expect(server.output).not.toMatch(/"level":"(warn|error)"/);
  });
});

it('a kept room is the same room after kill -9, and its match joins its history', async () => {
  const server = await RestartingServer.start(await newEmbedded());
  const players = new Players();
  const ann = await startMatch(players, server.url);
  const ask = (request) => askKept(server.url, ann.code, players.keys.get(ann), request);
  const { link } = await ask({ type: 'keep', name: 'Fridays' });
  await playTo(ann, 0);
  await server.stop('SIGKILL');
  await untilAll([ann], 'reconnecting');
  await server.start();
  const bo = await enterByLink(server.url, link, 'Bo');
  bo.leave();
  expect(bo.code).toBe(ann.code);
  await untilAll([ann], 'online');
  const replayId = await endAndSave(ann);
  expect((await ask({ type: 'history' })).matches.results).toMatchObject([{ replayId }]);
  expect(JSON.stringify(await server.rows('journal_rooms')) + server.output).not.toContain(link);
  expect(JSON.stringify(await server.rows('kept_rooms'))).not.toContain(players.keys.get(ann));
});

describe('a journal that cannot be used', () => {
  it('costs its own match alone, and says why', async () => {
    const location = await newEmbedded();
    const server = await RestartingServer.start(location);
    const players = new Players();
    const start = (selection?: string) => startMatch(players, server.url, selection);
    const hosts = await Promise.all([start(), start(), start('cup'), start(), start(), start(), start()]);
    const [sound, damaged, cup, upgraded, deadly, unreadable, deserted] = hosts;
    await Promise.all(hosts.map((host) => playTo(host, 70)));
    await server.stop('SIGTERM');
    await untilAll(hosts, 'reconnecting');
    expect(readFileSync(databaseFile(location.dataDir), 'latin1')).not.toContain(players.keys.get(sound));
    deserted.leave();

    const matches = await server.rows('journal_matches');
    const matchOf = ({ code }) => matches.find((row) => row.code === code);
    await server.inDatabase(async (db) => {
      const setRoom = ({ code }, values) =>
        db.updateTable('journal_rooms').set(values).where('code', '=', code).execute();
      for (const { id } of [damaged, cup].map(matchOf)) {
        await db
          .insertInto('journal_chunks')
          .values({ id, position: 999, bytes: Buffer.from('rubbish') })
          .execute();
      }
      // The start of a match that the first release recorded.
      const { header, segments } = decodeReplay(readFileSync('test/fixtures/format-1.wmreplay'));
      const { id } = matchOf(upgraded);
      const details = JSON.stringify({ setup: header, onBoards: true, isRunning: true });
      await db.updateTable('journal_matches').set({ details }).where('id', '=', id).execute();
      await db.deleteFrom('journal_chunks').where('id', '=', id).execute();
      await db
        .insertInto('journal_chunks')
        .values({ id, position: 0, bytes: inflateRawSync(segments[0]) })
        .execute();
      await setRoom(deadly, { attempts: 4 });
      await setRoom(unreadable, { snapshot: '{"state":' });
      // As if the clock had jumped by years.
      await db.updateTable('journal_owners').set({ written_at: 0 }).execute();
    }, 'write');
    await server.start();

    await untilAll([sound, damaged, cup, upgraded, deadly], 'online');
    expect([sound, damaged, cup, upgraded, deadly].map(({ state }) => [state.phase, state.interruption])).toEqual([
      ['match', ''],
      ['lobby', 'damaged'],
      ['match', 'damaged'],
      ['lobby', 'upgrade'],
      ['lobby', 'error'],
    ]);
    for (const host of [damaged, cup, upgraded, deadly]) {
      await expect.poll(() => host.state.interruptedReplayId, PATIENT).toBe(matchOf(host).id);
    }
    await expect.poll(() => unreadable.problem, PATIENT).toBe('roomLost');
    await playTo(sound, tickOf(sound) + 10);
    await expect.poll(async () => (await server.rows('matches')).length, PATIENT).toBe(6);
    expect((await server.verify(matchOf(upgraded).id)).rulesVersion).toBe(1);
    for (const host of [damaged, cup, deadly, unreadable, deserted]) {
      const { result } = await server.verify(matchOf(host).id);
      expect([result.outcome, result.ticks >= 60]).toEqual(['stopped', true]);
    }
  });
});

it('a second server on the same database takes only the rooms that a page asks it for', async () => {
  const location = await newEmbedded();
  const first = await RestartingServer.start(location);
  const players = new Players();
  const [ann, bo] = [await players.enter(first.url, 'Ann'), await players.enter(first.url, 'Bo')];
  const second = await RestartingServer.start(location);
  await expect.poll(() => second.output, PATIENT).toContain('another server uses this database');
  expect(await outcome(players.enter(second.url, 'Ann', ann.code, players.keys.get(ann)))).toBe('serverUnavailable');
  await first.stop('SIGTERM');

  const move = () => outcome(players.enter(second.url, 'Ann', ann.code, players.keys.get(ann)));
  await expect.poll(move, PATIENT).toBe('entered');
  await first.start();
  await untilAll([bo], 'online');
  expect(await Promise.all([first, second].map(({ process }) => process.metric('wingmates_rooms')))).toEqual([1, 1]);
});
