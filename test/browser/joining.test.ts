import { describe, expect, it, onTestFinished } from 'vitest';
import { GUESSES } from '../../server/limits/guesses.ts';
import { compatibility } from '../../shared/games/compatibility.ts';
import { CODE_ALPHABET } from '../../shared/protocol/room-code.ts';
import { MAX_PLAYERS, MAX_WATCHERS } from '../../shared/protocol/room-state.ts';
import { until } from '../room/online.ts';
import { lanUrl, PHONE } from '../support/browser.ts';
import { freePort } from '../support/daemon.ts';
import { hasProgram } from '../support/programs.ts';
import { startNginx } from '../support/proxies.ts';
import { spawnTestServer } from '../support/server.ts';
import {
  alertOf,
  button,
  eventually,
  expectToFit,
  leave,
  players,
  textbox,
  useBrowserRooms,
} from './browser-fixture.ts';

const FIRST_LOAD_LIMIT_BYTES = 400_000;

describe.skipIf(!hasProgram('chromium'))('getting in', () => {
  const begin = useBrowserRooms();

  it('has a lone visitor playing in two clicks, after a first load of at most 400 kB', async ({ annotate }) => {
    const room = begin();
    // Chinese is the heavier load, and plain HTTP gets gzip where HTTPS gets Brotli.
    const page = await room.open({ locale: 'zh-CN' });
    await button(page, '创建房间').click();
    await button(page, '开始').click();
    await page.locator('.playfield canvas').waitFor();
    const bytes = await page.evaluate(() =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .reduce((sum, entry) => sum + entry.transferSize, 0),
    );
    await annotate(`${bytes} bytes from the address to a match`);
    expect(bytes).toBeGreaterThan(FIRST_LOAD_LIMIT_BYTES / 4);
    expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_LIMIT_BYTES);
  });

  it('downloads a game when it is chosen, and keeps the player safe while that is slow or has failed', async () => {
    const room = begin();
    const page = await room.host('Ada');
    const held = [];
    await page.route('**/renderer-*.js', (route) => void held.push(route));
    await page.getByRole('radio', { name: 'Runner' }).click();
    await eventually(() => held.length).toBeGreaterThan(0);

    await button(page, 'Start').click();
    await page.locator('.playfield').getByText('Loading').waitFor();
    await eventually(() => room.seat().away).toBe(true);
    for (const route of held.splice(0)) await route.continue();
    await page.locator('.playfield canvas').waitFor();
    await eventually(() => room.seat().away).toBe(false);

    await room.endMatch(page);
    await button(page, 'Lobby').click();
    await page.route('**/renderer-*.js', (route) => route.abort());
    await page.getByRole('radio', { name: 'Gallery' }).click();
    expect(await alertOf(page)).toMatch(/reload/i);
  });

  it('says whether a room is mistyped, unknown, locked or full, and takes a code however it is typed', async () => {
    const room = begin();
    const { party } = room;
    const host = await party.enter('Host');
    const page = await room.open();
    const join = async (typed: string) => {
      await textbox(page, 'Room code').fill(typed);
      await button(page, 'Join').click();
    };
    const expectRefusal = async (typed: string, words: string) => {
      await join(typed);
      await eventually(() => alertOf(page)).toContain(words);
    };
    await expectRefusal('', 'Type the five letters');
    await expectRefusal('hello', 'not a room code');
    await expectRefusal(party.code === 'BBBBB' ? 'CCCCC' : 'BBBBB', 'No room has that code');
    host.send({ type: 'lock', locked: true });
    await until(() => host.state.locked);
    await expectRefusal(party.code, 'locked');
    host.send({ type: 'lock', locked: false });

    for (const typed of [` ${[...party.code.toLowerCase()].join(' ')} `, `Code: ${party.code}`]) {
      await join(typed);
      await leave(page);
      await eventually(() => host.state.members.size).toBe(1);
    }

    const crowd = Array.from({ length: MAX_PLAYERS + MAX_WATCHERS - 1 }, (_, index) => party.enter(`Guest ${index}`));
    const [first] = await Promise.all(crowd);
    await expectRefusal(party.code, 'full');
    party.leave(first);
    await until(() => host.state.members.size < MAX_PLAYERS + MAX_WATCHERS);
    await join(party.code);
    await page.getByRole('list', { name: 'Waiting for a place' }).getByText('You', { exact: true }).waitFor();
    await party.start(host);
    await page.getByText('you are watching').waitFor();
  });

  it('invites only to a room that exists', async () => {
    const room = begin();
    await room.party.enter('Host');
    const page = await room.open({ url: room.invite });
    await page.getByText('You are invited').waitFor();
    const deadCode = room.party.code === 'BBBBB' ? 'CCCCC' : 'BBBBB';
    for (const [code, words] of [
      [deadCode, 'No room has that code'],
      ['hello', 'no room code in it'],
    ]) {
      await page.goto(`${room.url}?room=${code}`);
      expect(await alertOf(page)).toContain(words);
      expect(await page.getByText('You are invited').count()).toBe(0);
    }
  });

  it.skipIf(!hasProgram('nginx', 'openssl'))('names a proxy that drops WebSocket upgrades', async () => {
    const room = begin();
    const port = await freePort();
    const proxy = await startNginx(
      `server { listen 127.0.0.1:${port}; location / { proxy_pass ${room.party.server.url}; } }`,
    );
    onTestFinished(() => proxy.close());
    const page = await room.open({ url: lanUrl(`http://127.0.0.1:${port}/`) });
    await button(page, 'Create room').click();
    expect(await alertOf(page)).toMatch(/proxy.*WebSockets/);
  });

  it('states the true wait of a limit, and that the server is back after a stop', async () => {
    const server = await spawnTestServer();
    onTestFinished(() => server.close());
    const codes = [...CODE_ALPHABET].flatMap((a) => [...CODE_ALPHABET].map((b) => `BBB${a}${b}`));
    const body = JSON.stringify({ compatibility, name: 'Ada', key: 'key' });
    for (const code of codes.slice(0, GUESSES.wrongCodes)) {
      const headers = { 'Content-Type': 'application/json' };
      await fetch(`${server.url}matchmake/joinById/${code}`, { method: 'POST', headers, body });
    }
    const page = await begin().open({ url: lanUrl(server.url) });
    await textbox(page, 'Room code').fill('ZZZZZ');
    await button(page, 'Join').click();
    expect(await alertOf(page)).toContain('in 6 minutes');

    await server.close();
    await button(page, 'Create room').click();
    await page.getByText('is not answering').waitFor();
    const next = await spawnTestServer({ PORT: String(server.port) });
    onTestFinished(() => next.close());
    await page.getByText('is answering again').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('shows hostile names as short plain text that tells players apart', async () => {
    const room = begin();
    const markup = '<img src=x><b>';
    const page = await room.host(markup, PHONE);
    for (const name of ['', '\u200b\u2800', 'W'.repeat(200), '\u202eمرحبا', '👩‍🚀小明', `${markup} `, 'Start']) {
      await room.party.enter(name);
    }
    await eventually(() => players(page).count()).toBe(8);
    const expectPlainNames = async () => {
      const names = await page.locator('bdi').allTextContents();
      expect(new Set(names).size).toBe(8);
      expect(names).toEqual(expect.arrayContaining([markup, 'W'.repeat(16), 'مرحبا', '👩‍🚀小明']));
      expect(await page.locator('bdi img, bdi b').count()).toBe(0);
      await expectToFit(page);
    };
    await expectPlainNames();
    await room.start(page, 'Classic');
    await room.endMatch(page);
    await expectPlainNames();

    await leave(page);
    await textbox(page, 'Your name').fill('x'.repeat(10_000));
    await button(page, 'Create room').click();
    expect(await page.locator('bdi').textContent()).toBe('x'.repeat(16));
  });

  it('copies the invite on plain HTTP, and never claims to when it could not', async () => {
    const room = begin();
    const page = await room.host('Ada');
    await button(page, 'Copy link').click();
    await button(page, 'Copied').waitFor();
    await button(page, 'Change name or colour').click();
    await textbox(page, 'Name').clear();
    await textbox(page, 'Name').press('ControlOrMeta+v');
    expect(await textbox(page, 'Name').inputValue()).toBe(room.invite);
    await page.keyboard.press('Escape');

    await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
    await button(page, 'Copy link').click();
    await page.getByText('would not copy').waitFor();
    await eventually(() => page.evaluate(() => getSelection().toString())).toBe(room.invite);
    expect(await button(page, 'Copied').count()).toBe(0);
  });

  it('tells a host on localhost which address friends can use', async () => {
    const room = begin();
    const info = { build: 'one', version: '1', needsPassword: false, lanUrls: ['http://192.168.1.20:2567/'] };
    const page = await room.host('Ada', {
      url: room.party.server.url.replace('127.0.0.1', 'localhost'),
      permissions: ['clipboard-read', 'clipboard-write'],
      // A test server listens on loopback only, so it has no such address to tell.
      prepare: (page) => page.route('**/api/info', (route) => route.fulfill({ json: info })),
    });
    await page.getByText('Friends cannot open localhost. This invite uses 192.168.1.20:2567').waitFor();
    await button(page, 'Copy link').click();
    await button(page, 'Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${info.lanUrls[0]}?room=${room.party.code}`,
    );
    info.lanUrls = [];
    await page.reload();
    await page.getByText('your computer’s network address').waitFor();
  });

  it('works when storage is corrupt or blocked', async () => {
    const room = begin();
    const corrupt = () => {
      const junk = { name: '{', language: '"tlh"', musicVolume: '7', keyBindings: '{"move.up":3}', shake: 'null' };
      for (const [key, value] of Object.entries(junk)) localStorage.setItem(`wingmates.${key}`, value);
      localStorage.setItem('wingmates.places', '[null]');
      sessionStorage.setItem('wingmates.ticket', '[]');
    };
    const block = () => {
      const get = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, BroadcastChannel: { get } });
      Reflect.deleteProperty(Intl, 'Segmenter');
    };
    for (const spoil of [corrupt, block]) {
      const page = await room.host('Ada', { prepare: (page) => page.addInitScript(spoil) });
      await button(page, 'Settings').click();
      expect(await page.getByRole('slider', { name: 'Music' }).inputValue()).toBe('60');
    }
  });

  it('names a picture, icons and a manifest that exist', async () => {
    const { url } = begin().party.server;
    const html = await (await fetch(url)).text();
    const manifest = await (await fetch(`${url}manifest.webmanifest`)).json();
    const named = [...html.matchAll(/(?:href|content)="([^"]+\.(?:png|svg|webmanifest))"/g)].map(([, path]) => path);
    expect(named).toContain(`${url}card.png`);
    for (const path of [...named, ...manifest.icons.map(({ src }) => src)]) {
      expect(path).not.toMatch(/^\//);
      expect((await fetch(new URL(path, url))).status, path).toBe(200);
    }
  });
});
