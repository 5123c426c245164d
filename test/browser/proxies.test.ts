import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LAN_NAME, launchBrowser, visit } from '../support/browser.ts';
import { freePort } from '../support/daemon.ts';
import { hasProgram } from '../support/programs.ts';
import { edited, type RunningProxy, startCaddy, startNginx } from '../support/proxies.ts';
import { spawnTestServer, type TestServer } from '../support/server.ts';

describe.skipIf(!hasProgram('chromium'))('under /arcade/ on another port, with no setting', () => {
  let browser: Browser;
  let server: TestServer;
  let upstream: string;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), spawnTestServer()]);
    upstream = `127.0.0.1:${server.port}`;
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  /** A guest opens `invite`, with the room's code after it. Returns the address of the page's preview picture. */
  async function playThrough(proxy: RunningProxy, url: string, invite: string): Promise<string | null> {
    onTestFinished(() => proxy.close());
    async function open(address: string) {
      const visitor = await visit(browser, address, { ignoreHTTPSErrors: true, reducedMotion: 'reduce' });
      onTestFinished(() => visitor.page.context().close());
      visitor.page.on('response', (response) => response.status() >= 400 && visitor.faults.push(response.url()));
      return visitor;
    }

    const host = await open(url);
    await host.page.getByRole('button', { name: 'Create room' }).click();
    await host.page.waitForURL(/\?room=/);
    const { search } = new URL(host.page.url());
    expect(host.page.url()).toBe(url.replace(/\w+:\w+@/, '') + search);

    const guest = await open(invite + search);
    await guest.page.getByRole('button', { name: 'Join' }).click();
    await guest.page.getByRole('list', { name: 'Players' }).waitFor();
    await guest.page.getByRole('button', { name: 'Enlarge' }).click();
    const { host: name, pathname } = new URL(url);
    const printed = await guest.page.locator('.large-invite .muted').innerText();
    expect(printed).toBe(`Scan the code, or open ${name}${pathname === '/' ? '' : pathname}`);
    await host.page.getByRole('button', { name: 'Start' }).click();
    await guest.page.getByRole('button', { name: 'Menu' }).waitFor();
    // A page that nobody installs fetches its manifest only when asked.
    const manifest = await (await guest.page.context().newCDPSession(guest.page)).send('Page.getAppManifest');
    expect(manifest.data).toContain('Wingmates');
    expect([...host.faults, ...guest.faults]).toEqual([]);
    return guest.page.locator('meta[property="og:image"]').getAttribute('content');
  }

  describe.skipIf(!hasProgram('nginx', 'openssl'))('nginx', () => {
    it('plays with the shipped configuration, over TLS', async () => {
      const port = await freePort();
      const site = edited('deploy/nginx.conf', {
        'listen 80': `listen 127.0.0.1:${await freePort()}`,
        'listen 443': `listen 127.0.0.1:${port}`,
        '/etc/letsencrypt/live/games.example.com/': '',
        'games.example.com': LAN_NAME,
        '127.0.0.1:2567': upstream,
      });
      const url = `https://${LAN_NAME}:${port}/arcade/`;
      expect(await playThrough(await startNginx(site), url, url.slice(0, -1))).toBe(`${url}card.png`);
    });

    it('plays over plain HTTP with its default Host header, which hides the origin', async () => {
      const port = await freePort();
      const proxy = await startNginx(`server {
        listen 127.0.0.1:${port};
        location /arcade/ {
          proxy_pass http://${upstream}/;
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection upgrade;
        }
      }`);
      const url = `http://${LAN_NAME}:${port}/arcade/`;
      await playThrough(proxy, url, url);
    });
  });

  it.skipIf(!hasProgram('nginx', 'openssl'))(
    'nginx plays behind basic auth, from a link with the login and no final slash',
    async () => {
      const port = await freePort();
      const logins = join(server.dataDir, 'logins');
      writeFileSync(logins, 'friend:{PLAIN}secret\n');
      // The workers of an nginx that root starts are another user.
      chmodSync(server.dataDir, 0o755);
      const proxy = await startNginx(`server {
      listen 127.0.0.1:${port};
      location /arcade {
        auth_basic Games;
        auth_basic_user_file ${logins};
        proxy_pass http://${upstream}/;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection upgrade;
      }
    }`);
      const link = `http://friend:secret@${LAN_NAME}:${port}/arcade`;
      await playThrough(proxy, `${link}/`, link);
    },
  );

  it.skipIf(!hasProgram('caddy'))(
    'Caddy plays from a link with no final slash, with no redirect of its own',
    async () => {
      const url = `http://${LAN_NAME}:${await freePort()}/arcade`;
      const proxy = await startCaddy(
        `${new URL(url).origin} {\nhandle_path /arcade* {\nreverse_proxy ${upstream}\n}\n}`,
      );
      await playThrough(proxy, `${url}/`, url);
    },
  );

  it.skipIf(!hasProgram('caddy'))('Caddy plays with the shipped configuration, over TLS', async () => {
    const site = `${LAN_NAME}:${await freePort()}`;
    const proxy = await startCaddy(
      edited('deploy/Caddyfile', { 'games.example.com': site, '127.0.0.1:2567': upstream }),
    );
    const url = `https://${site}/arcade/`;
    expect(await playThrough(proxy, url, url.slice(0, -1))).toBe(`${url}card.png`);
  });
});
