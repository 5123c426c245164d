import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LagProxy } from '../../server/loadtest/lag-proxy.ts';
import { RestartingServer } from '../hosting/restarts.ts';
import { until } from '../room/online.ts';
import { newEmbedded } from '../store/support.ts';
import { lanUrl } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { tempDir } from '../support/server.ts';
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

describe.skipIf(!hasProgram('chromium'))('staying in', () => {
  const begin = useBrowserRooms();

  it('keeps the seat, score and host role over a reload and a cut link, and says when the hold has run out', async () => {
    const room = begin();
    const lab = await LagProxy.start(room.party.server.url);
    onTestFinished(() => lab.close());
    const page = await room.host('Ada', { url: lanUrl(lab.url) });
    await room.start(page, 'Classic');
    const seat = room.seat();
    seat.score = 1000;

    await page.reload();
    // Whoever arrives after the countdown is still shown the controls.
    await page.getByRole('list', { name: 'Controls' }).waitFor();
    await page.locator('.playfield canvas').waitFor();
    await room.expectToSteer(page, 0, 'ArrowLeft', 'left');

    lab.cut();
    await page.getByText('Reconnecting').waitFor();
    await page.getByRole('img', { name: 'No connection' }).waitFor();
    lab.restore();
    await page.getByText('Reconnecting').waitFor({ state: 'detached' });
    await room.expectToSteer(page, 0, 'ArrowRight', 'right');
    expect([...room.party.match.state.seats]).toEqual([seat]);

    await page.keyboard.press('F3');
    const graphs = page.getByRole('region', { name: 'Connection graphs' });
    await eventually(() => graphs.locator('div', { hasText: 'Down' }).innerText()).toMatch(/(?!0\.0)\d\.\d kB/);
    await room.endMatch(page);
    await page.getByRole('row', { name: /Ada .*1,0\d\d/ }).waitFor();

    const { logic } = room.party;
    const ada = logic.state.members.get(logic.state.hostId);
    await room.party.enter('Ben');
    lab.cut();
    await until(() => !ada.connection);
    while (logic.state.members.has(ada.id)) room.party.skip(60);
    await page.getByText('place is being held').waitFor();
    await page.clock.setSystemTime(Date.now() + logic.state.holdSeconds * 1000);
    await page.getByText('may have to join again').waitFor();
    lab.restore();
    expect(await alertOf(page)).toContain('away too long');
    await button(page, 'Join').click();
    await button(page, 'Play again').waitFor();
  });

  it('leaves one ship that can be steered when a tab is duplicated', async () => {
    const room = begin();
    const first = await room.host('Ada');
    await room.start(first, 'Classic');
    // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
    const [second] = await Promise.all([first.waitForEvent('popup'), first.evaluate(() => void open(location.href))]);
    expect(await alertOf(first)).toContain('another tab');
    await second.locator('.playfield canvas').waitFor();
    await room.expectToSteer(second, 0, 'ArrowLeft', 'left');

    await button(first, 'Join').click();
    expect(await alertOf(second)).toContain('another tab');
    expect(room.party.match.state.seats.length).toBe(1);
  });

  it('knows a browser over closed tabs, second tabs and a big screen', async () => {
    const room = begin();
    const first = await room.host('Ada', { viewport: { width: 375, height: 553 } });
    const { logic } = room.party;
    const members = () =>
      Array.from(
        logic.state.members.values(),
        ({ name, role, connection }) => `${role === 'screen' ? role : name}${connection ? '' : ' away'}`,
      );
    logic.state.locked = true;
    await first.close();
    await eventually(members).toEqual(['Ada away']);
    const reopened = await room.tab(first);
    await button(reopened, 'Start').waitFor();
    logic.state.locked = false;

    const newer = await room.tab(first);
    expect(await alertOf(newer)).toContain('another tab');
    await expectToFit(newer);
    await button(newer, 'Join').click();
    await button(newer, 'Start').waitFor();
    expect(members()).toEqual(['Ada']);
    await textbox(reopened, 'Your name').fill('Ben');
    await button(reopened, 'Be another player').click();
    await players(reopened).first().waitFor();
    await reopened.reload();
    await button(reopened, 'Ready').waitFor();
    expect(members()).toEqual(['Ada', 'Ben']);

    const screen = await room.tab(first);
    await screen.getByLabel('Use as a big screen').check();
    await button(screen, 'Join').click();
    await eventually(members).toEqual(['Ada', 'Ben', 'screen']);
    const beside = await room.tab(first, room.url);
    expect(await textbox(beside, 'Your name').inputValue()).toBe('Ada');
    await Promise.all([screen.close(), beside.close()]);
    await eventually(members).toContain('screen away');
    const screenAgain = await room.tab(first);
    await eventually(members).toEqual(['Ada', 'Ben', 'screen']);
    await leave(screenAgain);
    await screenAgain.getByText('This device will show').waitFor();
    await (await room.tab(first, room.url)).getByText('This device will show').waitFor();
  });

  it('keeps a kicked browser out from a tab that opened at the same time, until the kick is undone', async () => {
    const room = begin();
    const host = await room.party.enter('Host');
    let opening: Promise<Page>;
    const one = await room.open({
      url: room.invite,
      prepare: async (page) => {
        opening = room.tab(page);
      },
    });
    const other = await opening;
    await button(one, 'Join').click();
    await until(() => host.state.members.has('m2'));
    host.send({ type: 'remove', memberId: 'm2' });
    expect(await alertOf(one)).toContain('removed you');
    await button(other, 'Join').click();
    expect(await alertOf(other)).toContain('removed you');
    host.send({ type: 'unkick', memberId: 'm2' });
    await until(() => host.state.kicked.size === 0);
    await button(other, 'Join').click();
    await button(other, 'Ready').waitFor();
  });

  it('asks for the password, and returns to its match by itself after a kill and an upgrade', async () => {
    const clientDir = tempDir();
    onTestFinished(() => rmSync(clientDir, { recursive: true }));
    cpSync(process.env.CLIENT_DIR ?? 'dist/client', clientDir, { recursive: true });
    const env = { CLIENT_DIR: clientDir, CREATE_PASSWORD: 'open sesame' };
    const server = await RestartingServer.start(await newEmbedded(), env);
    const room = begin();
    const page = await room.open({ url: lanUrl(server.url) });
    const create = async (password: string) => {
      await page.getByLabel('Server password').fill(password);
      await button(page, 'Create room').click();
    };
    await create('wrong');
    expect(await alertOf(page)).toContain('not the password');
    await create(env.CREATE_PASSWORD);
    await players(page).waitFor();
    const invite = page.url();
    let loads = 0;
    page.on('load', () => loads++);
    await page.getByRole('radio', { name: 'Classic' }).click();
    await button(page, 'Start').click();
    await page.locator('.playfield canvas').waitFor();
    await eventually(() => server.rows('journal_chunks')).not.toEqual([]);

    await server.stop('SIGKILL');
    await page.getByText('Reconnecting').waitFor();
    appendFileSync(join(clientDir, 'index.html'), '<!-- the next release -->');
    // The reloaded page finds the server away once more.
    page.once('framenavigated', () => page.route('**/matchmake/**', (route) => route.abort(), { times: 1 }));
    await server.start();
    await eventually(() => loads).toBe(1);
    await page.getByText('Resuming in').waitFor();
    await page.getByText('Resuming in').waitFor({ state: 'detached' });
    await room.endMatch(page);
    await button(page, 'Watch replay').waitFor();
    expect([loads, page.url()]).toEqual([1, invite]);
    const matches = await server.rows('matches');
    expect(matches).toHaveLength(1);
    await server.verify(matches[0].id);
  });

  it('does not loop when a reload brings the same outdated page', async () => {
    const room = begin();
    const page = await room.host('Ada');
    await page.route('**/matchmake/**', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), compatibility: 'old' } }),
    );
    let loads = 0;
    page.on('domcontentloaded', () => loads++);
    await page.reload({ waitUntil: 'commit' });
    await eventually(() => loads).toBe(2);
    await page.getByRole('alert').getByText('different versions').waitFor();
    await Promise.all([page.waitForResponse('**/matchmake/**'), button(page, 'Join').click()]);
    await page.waitForResponse('**/api/info');
    await page.getByRole('alert').getByText('different versions').waitFor();
    expect([loads, page.url()]).toEqual([2, room.invite]);
  });
});
