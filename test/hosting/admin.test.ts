import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { GUESSES } from '../../server/limits/guesses.ts';
import { RATES } from '../../server/limits/per-address.ts';
import { restore } from '../../server/store/backup.ts';
import { readReplay } from '../../server/store/matches.ts';
import { SqliteThread } from '../../server/store/sqlite-thread.ts';
import { databaseFile } from '../../server/store/store.ts';
import { MAX_NOTICE_LENGTH, TOKEN_HEADER } from '../../shared/protocol/admin.ts';
import { BLANK_NAME } from '../../shared/protocol/names.ts';
import { newEmbedded, openStore, scratchFolder } from '../store/support.ts';
import { askAdmin, saveMatches, verifiedNames } from '../support/admin.ts';
import { askKept, enterByLink } from '../support/kept.ts';
import { ADMIN, ADMIN_TOKEN, type ServerProcess, spawnTestServer, startTestServer } from '../support/server.ts';
import {
  ask,
  enter,
  from,
  handshakeStatus,
  leaveAll,
  matchmake,
  outcome,
  PATIENT,
  startClassic,
  times,
} from './support.ts';

const PATHS = [
  ['GET', 'rooms'],
  ['GET', 'overview'],
  ['DELETE', 'rooms/BCDFG'],
  ['POST', 'message'],
  ['GET', 'scores'],
  ['DELETE', 'scores/1'],
  ['POST', 'scores/1/blank'],
  ['GET', 'kept'],
  ['DELETE', 'kept/1'],
  ['GET', 'backup'],
];
const bearer = (token: string, address: string) => ({ Authorization: `Bearer ${token}`, ...from(address) });
const linesOf = (server: ServerProcess, room: string) =>
  server
    .output()
    .split('\n')
    .filter((line) => line.includes(`"room":"${room}"`))
    .map((line) => JSON.parse(line));

afterEach(leaveAll);

async function start(env) {
  const server = await startTestServer(env);
  onTestFinished(() => server.close());
  return server;
}

it('is closed without ADMIN_TOKEN', async () => {
  const { url } = await start({ ADMIN_TOKEN: '' });
  for (const page of ['admin', 'admin/', 'admin.html']) expect((await ask(url + page)).status).toBe(404);
  for (const [method, path] of PATHS)
    expect(await askAdmin(url, method, path)).toMatchObject({ status: 404, error: 'adminClosed' });
});

it('never locks out a token that cannot be guessed, and limits an exempt address too', async () => {
  const token = '3f9a1c07be5d48e2a6c0917d4b8e5f23';
  const { url } = await start({ ADMIN_TOKEN: token, EXEMPT_ADDRESSES: 'loopback' });
  const statusWith = async (tried: string) => (await ask(`${url}metrics`, { Authorization: `Bearer ${tried}` })).status;
  await times(GUESSES.wrongTokens, (index) => statusWith(`wrong-${index}`));
  expect([await statusWith('another'), await statusWith(token)]).toEqual([429, 200]);
});

it('the log follows a room through a restart under one id', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const first = await spawnTestServer(env);
  onTestFinished(() => first.close());
  await enter(first.url);
  const [{ id }] = (await askAdmin(first.url, 'GET', 'rooms')).rooms;
  first.child.kill('SIGTERM');
  await first.exited;
  const second = await spawnTestServer({ ...env, PORT: String(first.port) });
  onTestFinished(() => second.close());
  const messages = () => [first, second].flatMap((server) => linesOf(server, id)).map(({ msg }) => msg);
  await expect.poll(messages, PATIENT).toEqual(['room opened', 'room suspended', 'room restored']);
});

describe('with a token that could be guessed', () => {
  const token = 'short-token';
  let server: ServerProcess;
  beforeAll(async () => {
    server = await spawnTestServer({ ADMIN_TOKEN: token, TRUST_PROXY: 'loopback', CREATE_PASSWORD: 'sesame' });
  });
  afterAll(() => server.close());

  it.each([
    ['api/admin/rooms', 10, (headers) => ask(`${server.url}api/admin/rooms`, headers)],
    ['metrics', 11, (headers) => ask(`${server.url}metrics`, headers)],
    ['matchmaking', 12, (headers) => matchmake(server.url, 'create/game', headers)],
    ['a socket', 13, (headers) => handshakeStatus(`${server.url}process/BCDFG?sessionId=none`, headers)],
    ['any other path', 14, (headers) => ask(`${server.url}api/info`, headers)],
  ])('wrong ones at %s use up the guesses of that address alone', async (_path, host, guess) => {
    const address = `192.0.2.${host}`;
    const right = bearer(token, address);
    await times(GUESSES.wrongTokens - 1, (index) => guess(bearer(`wrong-${index}`, address)));
    expect((await ask(`${server.url}metrics`, right)).status).toBe(200);
    await guess(bearer('the-last', address));
    const answers = [
      await ask(`${server.url}metrics`, right),
      await ask(`${server.url}api/admin/rooms`, right),
      await matchmake(server.url, 'create/game', right),
    ];
    for (const { status, headers } of answers)
      expect([status, Number(headers['retry-after']) > 0]).toEqual([429, true]);
    expect((await ask(`${server.url}api/info`, from(address))).status).toBe(200);
    expect((await ask(`${server.url}metrics`, bearer(token, '198.51.100.1'))).status).toBe(200);
    expect(server.output()).not.toMatch(new RegExp(`wrong-|${token}`));
  });

  it('a scraper with an old token is slowed, and does not lock the owner out', async () => {
    const scrape = async (sent: string) => (await ask(`${server.url}metrics`, bearer(sent, '192.0.2.20'))).status;
    await times(RATES.unauthorized.points, () => scrape('the-old-token'));
    expect([await scrape('the-old-token'), await scrape(token)]).toEqual([429, 200]);
  });
});

describe('with a token', () => {
  let server: ServerProcess;
  const admin = (method: string, path: string, sent?: object) => askAdmin(server.url, method, path, sent);
  const enterAs = (name: string, code?: string) => enter(server.url, code, ADMIN, { name, key: `key of ${name}` });
  beforeAll(async () => {
    server = await spawnTestServer({ TRUST_PROXY: 'loopback', CREATE_PASSWORD: 'sesame' });
  });
  afterAll(() => server.close());

  it('every path needs it, in a header', async () => {
    for (const [method, path] of PATHS) {
      const statusWith = async (headers) =>
        (
          await askAdmin(server.url, method, `${path}?token=${ADMIN_TOKEN}`, undefined, {
            ...headers,
            ...from('192.0.2.1'),
          })
        ).status;
      expect([await statusWith({}), await statusWith({ [TOKEN_HEADER]: 'wrong' })]).toEqual([401, 403]);
    }
    const behindLogin = { Authorization: `Basic ${btoa('friend:secret')}`, [TOKEN_HEADER]: ADMIN_TOKEN };
    for (const path of ['api/admin/rooms', 'metrics'])
      expect((await ask(server.url + path, behindLogin)).status).toBe(200);
  });

  it('lists a room, sends it a message, and closes it with its match saved', async () => {
    const host = await enterAs('<b>Ann</b>');
    const guest = await enterAs('Bob', host.code);
    const { code } = host;
    await startClassic(host);
    const room = (await admin('GET', 'rooms')).rooms.find((listed) => listed.code === code);
    expect(room).toMatchObject({ players: ['<b>Ann</b>', 'Bob'], game: 'classic', phase: 'match' });

    const heard: string[] = [];
    guest.listener = { onNotice: (text) => heard.push(text) };
    expect((await admin('POST', 'message', { text: ' \n' })).error).toBe('noticeEmpty');
    expect((await admin('POST', 'message', { text: 'x'.repeat(MAX_NOTICE_LENGTH + 1) })).error).toBe('noticeTooLong');
    expect((await admin('POST', 'message', { text: 5 })).error).toBe('badRequest');
    await admin('POST', 'message', { text: ' Back\r\nsoon ' });
    await expect.poll(() => heard, PATIENT).toEqual(['Back soon']);

    expect((await admin('DELETE', `rooms/${code.toLowerCase()}`)).status).toBe(200);
    await expect.poll(() => [host.problem, guest.problem], PATIENT).toEqual(['roomClosed', 'roomClosed']);
    expect((await admin('DELETE', `rooms/${code}`)).status).toBe(404);
    const store = openStore(server);
    const journals = () =>
      store.read((db) => db.selectFrom('journal_rooms').select('code').where('code', '=', code).execute());
    await expect.poll(journals, PATIENT).toEqual([]);
    const [{ id, file }] = await store.read((db) => db.selectFrom('replays').selectAll().execute());
    expect(verifiedNames(Buffer.from(file))).toEqual(['<b>Ann</b>', 'Bob']);
    expect(linesOf(server, room.id)).toMatchObject([
      { msg: 'room opened' },
      { msg: 'match ended', game: 'classic', outcome: 'stopped', players: 2 },
      { msg: 'room closed', reason: 'roomClosed' },
    ]);
    expect(server.output()).not.toMatch(new RegExp(`${code}|${id}|key of|Ann<`));
  });

  it('lists and deletes a kept room without showing its link', async () => {
    const host = await enterAs('Cy');
    const { link } = await askKept(server.url, host.code, 'key of Cy', { type: 'keep', name: 'Fridays' }, {}, ADMIN);
    const kept = await admin('GET', 'kept');
    expect(kept.rooms).toMatchObject([{ name: 'Fridays' }]);
    expect(JSON.stringify([kept, await admin('GET', 'overview')]) + server.output()).not.toContain(link);
    await expect.poll(() => host.state.keptName, PATIENT).toBe('Fridays');
    expect((await admin('DELETE', `kept/${kept.rooms[0].id}`)).status).toBe(200);
    await expect.poll(() => host.state.keptName, { timeout: 10_000 }).toBe('');
    expect(await outcome(enterByLink(server.url, link, 'Di'))).toBe('linkNotFound');
  });

  it('removes an entry, and blanks a name in another', async () => {
    const [gone, stays] = await saveMatches(server.dataDir, [['Cheat'], ['Rude', 'Eve']]);
    expect((await admin('GET', 'scores?name=rUDE')).entries).toMatchObject([{ replayId: stays }]);
    expect((await admin('POST', `scores/${stays}/blank`, { name: 'Nobody' })).status).toBe(404);
    expect((await admin('POST', `scores/${stays}/blank`, { name: 'Rude' })).status).toBe(200);
    expect((await admin('DELETE', `scores/${gone}`)).status).toBe(200);
    for (const { entries } of [
      await admin('GET', 'scores'),
      JSON.parse((await ask(`${server.url}api/leaderboard/classic`)).text),
    ]) {
      expect(entries).toMatchObject([{ replayId: stays, names: [BLANK_NAME, 'Eve'] }]);
    }
    expect(verifiedNames((await ask(`${server.url}api/replays/${stays}`)).bytes)).toEqual([BLANK_NAME, 'Eve']);
    expect((await ask(`${server.url}api/replays/${gone}`)).status).toBe(404);
  });

  it('sends one backup at a time, which restores, and leaves no file even if it is abandoned', async () => {
    const [id] = await saveMatches(server.dataDir, [['Flo']]);
    const leftovers = () => readdirSync(server.dataDir).filter((name) => name.startsWith('.'));
    // While this holds the database, no backup can finish.
    const hold = new SqliteThread(databaseFile(server.dataDir));
    await hold.query('pragma busy_timeout = 5000');
    await hold.query('begin exclusive');
    const abandon = new AbortController();
    fetch(`${server.url}api/admin/backup`, { headers: ADMIN, signal: abandon.signal }).catch(() => {});
    await expect.poll(leftovers, PATIENT).toHaveLength(1);
    expect((await admin('GET', 'backup')).error).toBe('backupRunning');
    abandon.abort();
    await hold.query('rollback');
    await hold.close();
    await expect.poll(leftovers, PATIENT).toEqual([]);

    const { bytes, headers } = await ask(`${server.url}api/admin/backup`, ADMIN);
    expect(headers['content-disposition']).toMatch(/wingmates-.*\.db/);
    const file = join(scratchFolder(), 'backup.db');
    writeFileSync(file, bytes);
    const target = openStore(await newEmbedded());
    await restore(file, target, new AbortController().signal);
    expect(verifiedNames(await target.read((db) => readReplay(db, id)))).toEqual(['Flo']);
    await expect.poll(leftovers, PATIENT).toEqual([]);
  });
});
