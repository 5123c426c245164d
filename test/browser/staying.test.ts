import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { NetworkLab } from '../../server/loadtest/lab.ts';
import { until } from '../room/online.ts';
import { lanUrl } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { spawnTestServer, tempDir } from '../support/server.ts';
import { alertOf, button, eventually, players, textbox, useEvenings } from './evening.ts';

describe.skipIf(!hasProgram('chromium'))('staying in', () => {
  const begin = useEvenings();

  it('keeps the seat, score and host role over a reload and a cut link, and says when the hold has run out', async () => {
    const evening = begin();
    const lab = await NetworkLab.start(evening.party.server.url);
    onTestFinished(() => lab.close());
    const page = await evening.host('Ada', { url: lanUrl(lab.url) });
    await evening.start(page, 'Classic');
    const seat = evening.seat();
    seat.score = 1000;

    await page.reload();
    // Whoever arrives after the countdown is still shown the controls.
    await page.getByRole('list', { name: 'Controls' }).waitFor();
    await page.locator('.playfield canvas').waitFor();
    await evening.expectToSteer(page, 0, 'ArrowLeft', 'left');

    lab.cut();
    await page.getByText('Reconnecting').waitFor();
    await page.getByRole('img', { name: 'No connection' }).waitFor();
    lab.restore();
    await page.getByText('Reconnecting').waitFor({ state: 'detached' });
    await evening.expectToSteer(page, 0, 'ArrowRight', 'right');
    expect([...evening.party.match.state.seats]).toEqual([seat]);

    await page.keyboard.press('F3');
    const graphs = page.getByRole('region', { name: 'Connection graphs' });
    await eventually(() => graphs.locator('div', { hasText: 'Down' }).innerText()).toMatch(/(?!0\.0)\d\.\d kB/);
    await evening.endMatch(page);
    await page.getByRole('row', { name: /Ada 1,0\d\d/ }).waitFor();

    const { lobby } = evening.party;
    const ada = lobby.state.members.get(lobby.state.hostId);
    await evening.party.enter('Ben');
    lab.cut();
    await until(() => !ada.connection);
    while (lobby.state.members.has(ada.id)) evening.party.skip(60);
    lab.restore();
    expect(await alertOf(page)).toContain('away too long');
    await button(page, 'Join').click();
    await button(page, 'Play again').waitFor();
  });

  it('leaves one ship that can be steered when a tab is duplicated', async () => {
    const evening = begin();
    const first = await evening.host('Ada');
    await evening.start(first, 'Classic');
    // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
    const [second] = await Promise.all([first.waitForEvent('popup'), first.evaluate(() => void open(location.href))]);
    expect(await alertOf(first)).toContain('another tab');
    await second.locator('.playfield canvas').waitFor();
    await evening.expectToSteer(second, 0, 'ArrowLeft', 'left');

    await button(first, 'Join').click();
    expect(await alertOf(second)).toContain('another tab');
    expect(evening.party.match.state.seats.length).toBe(1);
  });

  it('asks for the password, tells of a stopping server, and reloads once for an upgrade with the code kept', async () => {
    const clientDir = tempDir();
    onTestFinished(() => rmSync(clientDir, { recursive: true }));
    cpSync(process.env.CLIENT_DIR ?? 'dist/client', clientDir, { recursive: true });
    const env = { CLIENT_DIR: clientDir, CREATE_PASSWORD: 'open sesame' };
    const old = await spawnTestServer(env);
    onTestFinished(() => old.close());
    const page = await begin().open({ url: lanUrl(old.url) });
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

    old.child.kill('SIGTERM');
    await page.getByRole('alert').getByText('is shutting down').waitFor();
    await old.exited;
    appendFileSync(join(clientDir, 'index.html'), '<!-- the next release -->');
    const next = await spawnTestServer({ ...env, PORT: String(old.port) });
    onTestFinished(() => next.close());
    await page.getByRole('alert').getByText('No room has that code').waitFor();
    expect(page.url()).toBe(invite);
    expect(invite).toContain(await textbox(page, 'Room code').inputValue());
    await create(env.CREATE_PASSWORD);
    await players(page).waitFor();
    expect(loads).toBe(1);
  });

  it('does not loop when a reload brings the same outdated page', async () => {
    const evening = begin();
    const page = await evening.host('Ada');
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
    expect([loads, page.url()]).toEqual([2, evening.invite]);
  });
});
