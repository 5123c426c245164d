import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { BLANK_NAME } from '../../shared/protocol/names.ts';
import { enter, leaveAll } from '../hosting/support.ts';
import { askAdmin, saveMatches } from '../support/admin.ts';
import { LAN_NAME, PHONE } from '../support/browser.ts';
import { freePort } from '../support/daemon.ts';
import { askKept } from '../support/kept.ts';
import { hasProgram } from '../support/programs.ts';
import { startNginx } from '../support/proxies.ts';
import { ADMIN_TOKEN } from '../support/server.ts';
import { alertOf, button, confirm, eventually, expectAccessible, useBrowserRooms } from './browser-fixture.ts';

const MARKUP = '<img src=x>';
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

describe.skipIf(!hasProgram('chromium', 'nginx', 'openssl'))('the admin page', () => {
  const newRoom = useBrowserRooms();
  afterEach(leaveAll);

  it('runs the server from a phone, under a sub-path and behind basic auth', async () => {
    const room = newRoom();
    const { url, port, dataDir } = room.party.server;
    const logins = join(dataDir, 'logins');
    writeFileSync(logins, 'friend:{PLAIN}secret\n');
    // The workers of an nginx that root starts are another user.
    chmodSync(dataDir, 0o755);
    const proxyPort = await freePort();
    const proxy = await startNginx(`server {
      listen 127.0.0.1:${proxyPort};
      location /arcade/ { auth_basic Games; auth_basic_user_file ${logins}; proxy_pass http://127.0.0.1:${port}/; }
    }`);
    onTestFinished(() => proxy.close());
    await saveMatches(dataDir, [[MARKUP, 'Eve'], ['WWWWWWWWWWWWWWWW']]);
    const host = await enter(url, undefined, {}, { name: MARKUP, key: 'host' });
    await enter(url, host.code, {}, { name: 'Bob' });
    await askKept(url, host.code, 'host', { type: 'keep', name: `${MARKUP} Fridays` });

    const page = await room.open({
      ...SMALL_PHONE,
      url: `http://friend:secret@${LAN_NAME}:${proxyPort}/arcade/admin/`,
    });
    const requested: string[] = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.getByLabel('Admin token').fill('not-the-token');
    await button(page, 'Sign in').click();
    expect(await alertOf(page)).toBe('That token is wrong.');
    await page.getByLabel('Admin token').fill(` ${ADMIN_TOKEN} `);
    await button(page, 'Sign in').click();
    const rowsOf = (name: string) => page.getByRole('table', { name }).locator('tbody tr');
    for (const name of ['Rooms', 'Board entries', 'Kept']) await rowsOf(name).filter({ hasText: MARKUP }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.viewport.width);
    await expectAccessible(page);

    await button(page, `Blank ${MARKUP}`).click();
    await confirm(page, 'Blank name');
    await rowsOf('Board entries').filter({ hasText: BLANK_NAME }).getByRole('button', { name: 'Remove' }).click();
    await confirm(page, 'Remove');
    await eventually(() => rowsOf('Board entries').count()).toBe(1);
    await button(page, 'Delete').click();
    await confirm(page, 'Delete');
    await page.getByText('No kept rooms.').waitFor();

    const heard: string[] = [];
    host.listener = { onNotice: (text) => heard.push(text) };
    await page.getByLabel('Message to every room').fill('Back soon');
    await button(page, 'Send').click();
    await eventually(() => heard).toEqual(['Back soon']);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a backup').click()]);
    expect(download.suggestedFilename()).toMatch(/^wingmates-.*\.db$/);
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^SQLite format 3/);

    await page.reload();
    await rowsOf('Rooms').getByRole('button', { name: 'Close' }).click();
    await confirm(page, 'Cancel');
    expect((await askAdmin(url, 'GET', 'rooms')).rooms).toHaveLength(1);
    await rowsOf('Rooms').getByRole('button', { name: 'Close' }).click();
    await confirm(page, 'Close room');
    await page.getByText('No room is open.').waitFor();
    await eventually(() => host.problem).toBe('roomClosed');

    await page.getByLabel('Language').selectOption('zh-Hans');
    await button(page, '退出登录').click();
    await page.getByLabel('管理令牌').waitFor();
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(ADMIN_TOKEN);
    expect(requested.join()).not.toContain(ADMIN_TOKEN);
  });

  it('shows a player its message clear of the field, and why their room closed', async () => {
    const room = newRoom();
    const { url } = room.party.server;
    const page = await room.host('Ann', SMALL_PHONE);
    await room.start(page, 'Raid');
    const text = `${MARKUP} The server restarts for an upgrade at ten tonight. Your match will go on afterwards, so please stay here.`;
    await askAdmin(url, 'POST', 'message', { text });
    const line = page.locator('.status-line', { hasText: text });
    const gap = async () => {
      const boxes = await Promise.all([line.boundingBox(), page.locator('.playfield canvas').boundingBox()]);
      const [upper, lower] = boxes.sort((a, b) => a.y - b.y);
      return lower.y - upper.y - upper.height;
    };
    await eventually(gap).toBeGreaterThanOrEqual(0);
    await page.setViewportSize({ width: 553, height: 375 });
    await eventually(gap).toBeGreaterThanOrEqual(0);
    await room.endMatch(page);
    await button(page, 'Dismiss the message').click();
    await page.getByText(text).waitFor({ state: 'detached' });
    await askAdmin(url, 'DELETE', `rooms/${room.party.code}`);
    await page.getByText('The server’s owner closed this room.').waitFor();
  });
});
