import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, describe, expect, it } from 'vitest';
import { GUESSES, REFILL_MS } from '../../server/limits/guesses.ts';
import { HELD_BY_ADDRESS, RATES } from '../../server/limits/per-address.ts';
import { ADMIN, type Env, spawnTestServer, startTestServer, type TestServer } from '../support/server.ts';
import {
  ask,
  enter,
  from,
  type Headers,
  handshakeStatus,
  joinOptions,
  leaveAll,
  matchmake,
  outcome,
  PATIENT,
  seesTicks,
  startClassic,
  takeSeat,
  times,
  UNUSED_CODE,
  wrongCode,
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
    await times(30, async (friend) => {
      for (let file = 0; file < 25; file++) expect((await ask(url)).status).toBe(200);
      for (let board = 0; board < 5; board++) expect((await ask(`${url}api/info`)).status).toBe(200);
      await enter(url);
      for (let typo = 0; typo < 3; typo++)
        expect(await outcome(enter(url, wrongCode(friend * 3 + typo)))).toBe('roomNotFound');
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
    for (let guess = 0; guess < GUESSES.wrongCodes; guess++) {
      expect((await matchmake(url, `joinById/${wrongCode(guess)}`, from(`198.51.100.${guess}`))).status).toBe(404);
    }
    expect(await outcome(enter(url, code, HOME))).toBe('tooManyRequests');
    await enter(url, code, ADMIN);
  });

  it('lock nobody out when a party reconnects to rooms that are gone, and reloads its dead invite', async () => {
    const url = await start();
    const { code } = await enter(url);
    for (let player = 0; player < 200; player++) {
      const resume = await matchmake(url, `joinById/${wrongCode(player)}`, HOME, joinOptions({ resume: true }));
      const reload = await matchmake(url, `joinById/${UNUSED_CODE}`, HOME);
      expect([resume.status, reload.status]).toEqual([404, 404]);
    }
    await enter(url, code, HOME);
  });

  it('tell a stranger nothing about a code, except by a guess that counts', async () => {
    const url = await start();
    const { code } = await enter(url);
    const probe = (tried: string) =>
      Promise.all([
        ...[{ resume: true }, { name: 7 }, { compatibility: '0' }, {}].map(async (options) => {
          const { status, text } = await matchmake(url, `joinById/${tried}`, HOME, joinOptions(options));
          return [status, JSON.parse(text).error];
        }),
        ask(`${url}?room=${tried}`, HOME).then(({ text }) => text.replaceAll(tried, '')),
        handshakeStatus(`${url}process/${tried}?sessionId=guess`, HOME),
      ]);
    await times(GUESSES.wrongCodes, (guess) => matchmake(url, `joinById/${wrongCode(guess)}`, HOME));
    expect(await probe(code)).toEqual(await probe(UNUSED_CODE));
  });

  it('give a held place back whatever its address has done, and state and log the true wait', async () => {
    const spawned = await spawnTestServer({ TRUST_PROXY: 'loopback', MAX_PLAYERS_PER_ADDRESS: '2' });
    server = spawned;
    const { url } = server;
    const host = await enter(url, undefined, HOME);
    const join = (options: object) => matchmake(url, `joinById/${host.code}`, HOME, joinOptions(options));
    const { socket } = await takeSeat(url, await join({ key: 'friend' }), HOME);
    await expect.poll(() => host.state.members.size, PATIENT).toBe(2);
    socket.terminate();
    await expect.poll(() => server.metric('wingmates_sockets'), PATIENT).toBe(1);

    await enter(url, host.code, HOME);
    expect((await join({})).status).toBe(429);
    expect(await refusals('sockets')).toBe(1);
    const elsewhere = await enter(url, undefined, NEIGHBOUR);
    await times(GUESSES.wrongCodes, (guess) => matchmake(url, `joinById/${wrongCode(guess)}`, NEIGHBOUR));
    for (let sent = 0; sent < RATES.joins.points; sent += 50) {
      await times(50, () => matchmake(url, `joinById/${elsewhere.code}`, NEIGHBOUR));
    }

    // The wait is that of the wrong codes, and not the shorter one of the joins.
    const { headers, text } = await matchmake(url, `joinById/${elsewhere.code}`, NEIGHBOUR);
    const retryAfterSeconds = Number(headers['retry-after']);
    expect(JSON.parse(text)).toEqual({ code: 429, error: 'tooManyRequests', retryAfterSeconds });
    expect(retryAfterSeconds).toBeGreaterThan(RATES.joins.duration);
    expect(retryAfterSeconds).toBeLessThanOrEqual(REFILL_MS / 1000);
    await expect.poll(() => spawned.output().match(/"reason":"wrongCodes","address":"203.0.113.8"/g)).toHaveLength(1);

    await enter(url, host.code, HOME, { key: 'friend', resume: true });
    await enter(url, host.code, NEIGHBOUR, { key: 'friend', resume: true });
    await enter(url, host.code, NEIGHBOUR, { key: 'friend' });
    expect(host.state.members.size).toBe(3);
  });

  it('grow with MAX_PLAYERS_PER_ADDRESS, and skip EXEMPT_ADDRESSES', async () => {
    const url = await start({ MAX_PLAYERS_PER_ADDRESS: '144', EXEMPT_ADDRESSES: '198.51.100.0/24' });
    const create = (address: Headers) => times(47, async () => (await matchmake(url, 'create/game', address)).text);
    const made = (await create(HOME)).map((text) => JSON.parse(text).roomId).filter(Boolean);
    expect(made).toHaveLength(45);
    expect((await create(from('198.51.100.9'))).join()).not.toContain('tooManyRequests');
    for (const code of made.slice(0, 9)) await times(16, () => enter(url, code, HOME));
    expect(await outcome(enter(url, made[0], HOME))).toBe('tooManyRequests');
  });

  it('close an idle room of the address with the most rooms for a newcomer to a full server', async () => {
    const url = await start({ MAX_ROOMS: '4' });
    const modest = await enter(url, undefined, NEIGHBOUR);
    const playing = await enter(url, undefined, HOME);
    await startClassic(playing);
    const idle = [await enter(url, undefined, HOME), await enter(url, undefined, HOME)];
    expect(await outcome(enter(url, undefined, HOME))).toBe('serverFull');

    for (const [index, room] of idle.entries()) {
      await enter(url, undefined, from(`198.51.100.${index}`));
      await expect.poll(() => room.problem, PATIENT).toBe('roomDisplaced');
    }
    expect(await outcome(enter(url, undefined, from('198.51.100.9')))).toBe('serverFull');
    expect([modest.status, playing.status]).toEqual(['online', 'online']);
  });

  it.each([
    ['creations', (url: string) => matchmake(url, 'create/game', HOME, joinOptions({ name: 0 }))],
    ['joins', (url: string, code: string) => matchmake(url, `joinById/${code}`, HOME)],
    ['apiRequests', (url: string) => ask(`${url}api/info`, HOME)],
  ] as const)('bound the rate of %s', async (name, attempt) => {
    const url = await start();
    const { code } = await enter(url);
    for (let count = 0; count < RATES[name].points; count++) expect((await attempt(url, code)).status).not.toBe(429);
    const { status, headers } = await attempt(url, code);
    expect(status).toBe(429);
    expect(Number(headers['retry-after'])).toBeLessThanOrEqual(RATES[name].duration);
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
    for (let guess = 0; guess < GUESSES.wrongPasswords; guess++) {
      expect(await outcome(create(`flan ${guess}`))).toBe('passwordWrong');
    }
    expect(await outcome(create('crème brûlée'))).toBe('tooManyRequests');
    await enter(url, code, HOME);
    expect(await server.metric('wingmates_rooms')).toBe(1);
  });
});
