import { readFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { VERSION } from '../../server/base/package.ts';
import { ADMIN, startTestServer, type TestServer } from '../support/server.ts';
import {
  ask,
  enter,
  handshakeStatus,
  joinOptions,
  leaveAll,
  matchmake,
  PATIENT,
  socketUrl,
  startClassic,
} from './support.ts';

let server: TestServer;
let url: string;
beforeAll(async () => {
  server = await startTestServer({ LOG_LEVEL: 'silent' });
  url = server.url;
});
afterEach(leaveAll);
afterAll(() => server.close());

describe('the page', () => {
  it('has a strict policy that still works over plain HTTP', async () => {
    const { status, headers } = await ask(url);
    expect(status).toBe(200);
    expect(headers['content-security-policy']).toContain("default-src 'self';script-src 'self';");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' });
    expect(headers['cache-control']).toContain('no-cache');
    expect(Object.keys(headers)).not.toContain('x-powered-by');
    expect(Object.keys(headers)).not.toContain('cross-origin-opener-policy');
  });

  it('names hashed assets, which come compressed and are cached for good', async () => {
    const script = /src="\.\/(assets\/[^"]+-[\w-]{8}\.js)"/.exec((await ask(url)).text)?.[1];
    const get = (encodings: string) => ask(url + script, { 'Accept-Encoding': encodings });
    const [plain, gzip, brotli] = [await get('identity'), await get('gzip, deflate'), await get('gzip, deflate, br')];
    expect(gunzipSync(gzip.bytes).toString()).toBe(plain.text);
    expect(brotliDecompressSync(brotli.bytes).toString()).toBe(plain.text);
    expect(brotli.headers).toMatchObject({ 'content-encoding': 'br', vary: 'Accept-Encoding' });
    expect(brotli.headers['content-type']).toContain('javascript');
    expect(brotli.headers['cache-control']).toContain('immutable');
  });

  it.each(['assets/gone-12345678.js', 'assets', '..%2f..%2fpackage.json', '%00', '%'])('has no %s', async (path) => {
    const { status, headers, text } = await ask(url + path);
    expect([400, 403, 404]).toContain(status);
    expect(headers['cache-control'] ?? '').not.toContain('immutable');
    expect(text).not.toContain('node_modules');
  });

  it('has a link preview with absolute addresses', async () => {
    const headers = { Host: 'games.test:8443', 'X-Forwarded-Proto': 'https, http', 'X-Forwarded-Prefix': '/arcade' };
    const { text } = await ask(`${url}?room=bcdfg`, headers);
    expect(text).toContain('property="og:title"');
    expect(text).toContain('property="og:image" content="https://games.test:8443/arcade/card.png"');
    expect(text).toContain('property="og:url" content="https://games.test:8443/arcade/?room=BCDFG"');
    expect((await ask(`${url}card.png`)).headers['content-type']).toBe('image/png');
  });

  it.each([{ Host: 'a"b.test' }, { Host: '[' }, { 'X-Forwarded-Prefix': '/"><b>$`' }])(
    'lets no markup in through %j',
    async (headers) => {
      const { status, text } = await ask(`${url}?room="><b>`, headers);
      const withoutCard = (html: string) => html.replace(/og:image" content="[^"<>]*"/, '');
      expect(status).toBe(200);
      expect(withoutCard(text)).toBe(withoutCard((await ask(url)).text));
    },
  );
});

it('says what it is', async () => {
  const info = JSON.parse((await ask(`${url}api/info`)).text);
  expect(info).toEqual({
    version: VERSION,
    build: expect.stringMatching(/^\w{12}$/),
    needsPassword: false,
    lanUrls: [],
  });
  expect((await ask(`${url}healthz`)).status).toBe(200);
});

it('ignores an offer to upgrade to HTTP/2, as `curl --http2` makes', async () => {
  const offer = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAMAAABkAARAAAAAAAIAAAAA' };
  for (const path of ['healthz', '', 'api/info']) expect((await ask(url + path, offer)).status).toBe(200);
  expect((await matchmake(url, 'create/game', offer)).status).toBe(200);
});

it('reports its saves in healthz', async () => {
  expect(JSON.parse((await ask(`${url}healthz`)).text)).toEqual({
    status: 'ok',
    saves: { waiting: expect.any(Number), retries: 0, lost: 0 },
  });
});

describe('matchmaking', () => {
  it.each([{ Host: 'not a host' }, { 'X-Forwarded-Proto': 'https, http' }])('is not upset by %j', async (headers) => {
    expect((await matchmake(url, 'create/game', headers)).status).toBe(200);
  });

  it.each(['join/game', 'joinOrCreate/game', 'reconnect/BCDFG', 'create/other'])('has no %s', async (path) => {
    await enter(url);
    expect((await matchmake(url, path)).status).toBe(400);
  });

  it('takes a code in any case, and names an unknown one', async () => {
    const { code } = await enter(url);
    expect((await matchmake(url, `joinById/${code.toLowerCase()}`)).status).toBe(200);
    expect((await matchmake(url, 'joinById/__proto__')).text).toContain('roomNotFound');
  });

  it.each([
    ['truncated', '{"name":', 400],
    ['wrongly typed', joinOptions({ name: 7 }), 400],
    ['deeply nested', `{"name":${'['.repeat(7000)}${']'.repeat(7000)}}`, 400],
    ['oversized', joinOptions({ name: 'x'.repeat(20_000) }), 413],
  ])('refuses a %s body', async (_kind, body, status) => {
    expect(await matchmake(url, 'create/game', {}, body)).toMatchObject({
      status,
      text: expect.stringContaining('badRequest'),
    });
  });

  it('tells a page from another release so', async () => {
    expect((await matchmake(url, 'create/game', {}, joinOptions({ compatibility: '0' }))).text).toContain('outdated');
  });

  it('opens a socket only for a reserved seat', async () => {
    const reserved = socketUrl(url, await matchmake(url, 'create/game'));
    for (const wrong of [url, `${reserved}x`, reserved.replace(/=.*/, '=__proto__')]) {
      expect(await handshakeStatus(wrong)).toBe(403);
    }
    expect(await handshakeStatus(reserved)).toBe(101);
  });
});

describe("another site's page", () => {
  const foreign = { Origin: 'https://elsewhere.test' };

  it.each([foreign, { Origin: 'null' }, { Origin: 'http://127.0.0.1:1' }, { 'Sec-Fetch-Site': 'same-site' }])(
    'cannot reserve a seat with %j',
    async (headers) => expect((await matchmake(url, 'create/game', headers)).status).toBe(403),
  );

  it('is granted no preflight and no CORS', async () => {
    const preflight = await ask(`${url}matchmake/create/game`, foreign, undefined, 'OPTIONS');
    const info = await ask(`${url}api/info`, foreign);
    expect(Object.keys({ ...preflight.headers, ...info.headers }).join()).not.toContain('access-control');
  });

  it('cannot open a socket, even for a reserved seat', async () => {
    const own = { Origin: new URL(url).origin };
    const reserved = socketUrl(url, await matchmake(url, 'create/game', own));
    expect(await handshakeStatus(reserved, foreign)).toBe(403);
    expect(await handshakeStatus(reserved, own)).toBe(101);
  });
});

it.each([
  ['drops the port', { Host: 'games.test' }],
  ['names the host apart', { 'X-Forwarded-Host': 'games.test:8443' }],
  ['rewrites the host, over HTTPS', { 'Sec-Fetch-Site': 'same-origin' }],
  ['rewrites the host, over HTTP', { 'X-Requested-With': 'wingmates' }],
])('our own page gets in through a proxy that %s', async (_proxy, headers) => {
  const origin = { Origin: 'https://games.test:8443' };
  const reservation = await matchmake(url, 'create/game', { ...origin, ...headers });
  expect(await handshakeStatus(socketUrl(url, reservation), origin)).toBe(101);
});

describe('metrics', () => {
  it('are closed without the token', async () => {
    expect((await ask(`${url}metrics`)).status).toBe(401);
    expect((await ask(`${url}metrics`, { Authorization: 'Bearer guess' })).status).toBe(401);
  });

  it('follow play, and keep the bytes of sockets that have closed', async () => {
    const host = await enter(url);
    await enter(url, host.code);
    await startClassic(host);
    await expect.poll(() => server.metric('wingmates_sockets'), PATIENT).toBe(2);
    expect(await server.metric('wingmates_players')).toBe(2);
    expect(await server.metric('wingmates_tick_seconds_count')).toBeGreaterThan(0);
    const sent = await server.metric('wingmates_sent_bytes_total');
    expect(sent).toBeGreaterThan(host.traffic.down);

    leaveAll();
    await expect.poll(() => server.metric('wingmates_sockets'), PATIENT).toBe(0);
    expect(await server.metric('wingmates_sent_bytes_total')).toBeGreaterThanOrEqual(sent);
  });

  it('include every series that the dashboard draws', async () => {
    const drawn = readFileSync('deploy/grafana-dashboard.json', 'utf8').match(/(wingmates|nodejs|process)_\w+/g) ?? [];
    await matchmake(url, 'join/game');
    const { text } = await ask(`${url}metrics`, ADMIN);
    expect(drawn.length).toBeGreaterThan(9);
    expect(drawn.filter((name) => !text.includes(`\n${name}`))).toEqual([]);
  });
});
