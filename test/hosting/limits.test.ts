import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, describe, expect, it } from 'vitest';
import { GuessLimit, HELD_BY_ADDRESS, RATES } from '../../server/http/limits.ts';
import { ADMIN, type Env, startTestServer, type TestServer } from '../support/server.ts';
import {
  ask,
  enter,
  from,
  joinOptions,
  leaveAll,
  matchmake,
  outcome,
  PATIENT,
  seesTicks,
  startClassic,
  times,
  UNUSED_CODE,
} from './support.ts';

const HOME = from('203.0.113.7');
const NEIGHBOUR = from('203.0.113.8');

let server: TestServer;
async function start(env: Env = {}): Promise<string> {
  server = await startTestServer({ TRUST_PROXY: 'loopback', ...env });
  return server.url;
}
const refusals = (reason: string) => server.metric(`wingmates_refusals_total{reason="${reason}"}`);

describe('limits', () => {
  afterEach(async () => {
    leaveAll();
    await server.close();
  });

  it('leave a party of 30 behind one address alone', async () => {
    const url = await start({ TRUST_PROXY: '' });
    const { code } = await enter(url);
    await times(30, async () => {
      for (let file = 0; file < 25; file++) expect((await ask(url)).status).toBe(200);
      for (let board = 0; board < 5; board++) expect((await ask(`${url}api/info`)).status).toBe(200);
      await enter(url);
      for (let typo = 0; typo < 3; typo++) expect(await outcome(enter(url, UNUSED_CODE))).toBe('roomNotFound');
      await enter(url, code);
    });
    expect(await server.metric('wingmates_players')).toBe(61);
  });

  it('hold MAX_ROOMS against a rush, and free a place when a room closes', async () => {
    const url = await start({ MAX_ROOMS: '3' });
    const outcomes = await times(8, () => outcome(enter(url, undefined, ADMIN)));
    expect(outcomes.sort()).toEqual([...Array(3).fill('entered'), ...Array(5).fill('serverFull')]);
    leaveAll();
    await expect.poll(() => server.metric('wingmates_rooms'), PATIENT).toBe(0);
    expect(await times(3, () => outcome(enter(url)))).toEqual(Array(3).fill('entered'));
  });

  it('bound the rooms of one address, but not those of its neighbour or of the token', async () => {
    const url = await start();
    await times(HELD_BY_ADDRESS.rooms, () => enter(url, undefined, HOME));
    expect(await outcome(enter(url, undefined, HOME))).toBe('tooManyRequests');
    expect(await refusals('rooms')).toBe(1);
    await enter(url, undefined, NEIGHBOUR);
    await enter(url, undefined, { ...HOME, ...ADMIN });
  });

  it('bound the sockets of one address', async () => {
    const url = await start();
    for (let open = 0; open < HELD_BY_ADDRESS.sockets; open += 16) {
      const { code } = await enter(url, undefined, NEIGHBOUR);
      await times(16, () => enter(url, code, HOME));
    }
    expect(await outcome(enter(url, undefined, HOME))).toBe('tooManyRequests');
    expect(await refusals('sockets')).toBe(1);
  });

  it('stop the guessing of codes, whatever address an untrusted caller claims', async () => {
    const url = await start({ TRUST_PROXY: '', LOG_LEVEL: 'silent' });
    const { code } = await enter(url);
    for (let guess = 0; guess < RATES.wrongCodes.points; guess++) {
      expect((await matchmake(url, `joinById/${UNUSED_CODE}`, from(`198.51.100.${guess}`))).status).toBe(404);
    }
    expect(await outcome(enter(url, code, HOME))).toBe('tooManyRequests');
    await enter(url, code, ADMIN);
  });

  it.each([
    ['creations', (url: string) => matchmake(url, 'create/game', HOME, joinOptions({ name: 0 }))],
    ['joins', (url: string, code: string) => matchmake(url, `joinById/${code}`, HOME)],
    ['apiRequests', (url: string) => ask(`${url}api/info`, HOME)],
  ] as const)('bound the rate of %s', async (name, attempt) => {
    const url = await start();
    const { code } = await enter(url);
    for (let count = 0; count < RATES[name].points; count++) expect((await attempt(url, code)).status).not.toBe(429);
    expect((await attempt(url, code)).status).toBe(429);
    expect(await refusals(name)).toBe(1);
  });

  it('bound the idle connections of one address', async () => {
    await start({ TRUST_PROXY: '' });
    await refusals('httpConnections');
    const open = () => connect(server.port, '127.0.0.1').on('error', () => {});
    const sockets = [];
    while (sockets.length < HELD_BY_ADDRESS.httpConnections) {
      const socket = open();
      sockets.push(socket);
      await once(socket, 'connect');
    }
    await once(open(), 'close');
    for (const socket of sockets) socket.destroy();
    await expect.poll(() => refusals('httpConnections'), PATIENT).toBeGreaterThan(0);
  });

  it('answer a few requests that are sent without waiting, and cut a connection that sends many', async () => {
    await start();
    const answersTo = async (count: number) => {
      const request = (more = '') => `GET /card.png HTTP/1.1\r\nHost: games.test\r\n${more}\r\n`;
      const socket = connect(server.port, '127.0.0.1');
      socket.write(request().repeat(count - 1) + request('Connection: close\r\n'));
      return (await socket.toArray().catch(() => [])).join('').split('HTTP/1.1 200').length - 1;
    };
    expect(await answersTo(3)).toBe(3);
    expect(await answersTo(100)).toBe(0);
    expect(await refusals('pipelining')).toBe(1);
  });

  it('refuse new rooms on a busy server, while its rooms go on and take players', async () => {
    const url = await start({ MAX_LOAD_PERCENT: '20' });
    const host = await enter(url);
    await startClassic(host);
    // The server shares this process, so this is its load.
    const work = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10), 1);
    await expect.poll(() => server.metric('wingmates_load_ratio'), PATIENT).toBeGreaterThan(0.3);
    expect(await outcome(enter(url))).toBe('serverFull');
    await seesTicks(await enter(url, host.code));
    clearInterval(work);
  });

  it('ask for CREATE_PASSWORD to create, never to join, and stop its guessing', async () => {
    const url = await start({ CREATE_PASSWORD: 'crème brûlée' });
    const create = (password?: string) => enter(url, undefined, HOME, { password });
    expect(JSON.parse((await ask(`${url}api/info`)).text).needsPassword).toBe(true);
    expect(await outcome(create())).toBe('passwordNeeded');
    const { code } = await create(' crème brûlée '.normalize('NFD'));
    for (let guess = 0; guess < RATES.wrongPasswords.points; guess++) {
      expect(await outcome(create('flan'))).toBe('passwordWrong');
    }
    expect(await outcome(create('crème brûlée'))).toBe('tooManyRequests');
    await enter(url, code, HOME);
    expect(await server.metric('wingmates_rooms')).toBe(1);
  });
});

it('guessing from many addresses leaves each only a few tries, and locks nobody else out', async () => {
  const limit = new GuessLimit('wrongCodes');
  const caller = (address: number) => ({ address: String(address), isAdmin: false });
  for (let guess = 0; guess < 1200; guess++) await limit.judge(caller(guess % 400), () => false);
  await expect(limit.judge(caller(0), () => true)).rejects.toThrow('tooManyRequests');
  await expect(limit.judge(caller(400), () => true)).resolves.toBe(true);
});

it('guesses that are sent together get no more answers than those sent in turn', async () => {
  const limit = new GuessLimit('wrongPasswords');
  const caller = { address: '203.0.113.7', isAdmin: false };
  const answers = await times(200, (guess) => limit.judge(caller, () => guess === 199).catch(() => 'refused'));
  expect(answers.filter((answer) => answer !== 'refused')).toEqual(Array(RATES.wrongPasswords.points).fill(false));
});
