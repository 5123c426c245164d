import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { decodeReplay, MAX_REPLAY_BYTES } from '../../shared/replay/file.ts';
import { readGoldens } from '../replay/goldens.ts';
import { forge, verify } from '../replay/support.ts';
import { lanUrl, launchBrowser, PHONE, visit } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { spawnTestServer, tempDir } from '../support/server.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
/** Without the awards, which a room shows and a replay does not. */
async function resultRows(page) {
  const rows = page.getByRole('table', { name: 'Results' }).locator('tbody');
  const awards = await rows.locator('.award').allInnerTexts();
  return awards.reduce((text, award) => text.replace(`\n${award}`, ''), await rows.innerText());
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

describe.skipIf(!hasProgram('chromium'))('replays in the page', { timeout: 120_000 }, () => {
  let browser;
  let folder;
  beforeAll(async () => {
    browser = await launchBrowser();
    folder = tempDir();
  });
  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function serve(dataDir = join(folder, 'data')) {
    const server = await spawnTestServer({ DATA_DIR: dataDir });
    onTestFinished(() => server.close());
    return server;
  }

  async function enter(server, search = '', options = {}) {
    const visitor = await visit(browser, lanUrl(server.url) + search, { reducedMotion: 'reduce', ...options });
    onTestFinished(() => visitor.page.context().close());
    return visitor;
  }

  /** Hold On is soon over for a player who keeps still. */
  async function playBriefly(page) {
    await page.getByRole('textbox', { name: 'Your name' }).fill('<b>Ada</b>');
    await button(page, 'Create room').click();
    await page.getByRole('radio', { name: 'Hold On' }).click();
    await button(page, 'Start').click();
    await button(page, 'Play again').waitFor({ timeout: 60_000 });
  }

  test('a score is on its board after the server is killed, and its replay ends in the same result', async () => {
    const first = await serve();
    const player = await enter(first);
    await playBriefly(player.page);
    await player.page.getByText('New record!').waitFor();
    await player.page.getByText('Hold On · Solo · All time').waitFor();
    const result = await resultRows(player.page);
    const score = await player.page.locator('.total strong').innerText();
    const roomCode = new URL(player.page.url()).searchParams.get('room');
    await button(player.page, 'Watch replay').click();
    await player.page.getByRole('slider', { name: 'Position' }).waitFor();
    await button(player.page, 'Back').click();
    await button(player.page, 'High scores').click();
    expect(await player.page.getByRole('dialog').locator('tr.own').innerText()).toContain(score);
    expect(player.faults).toEqual([]);
    await first.close();
    await player.page.close();
    const stored = readFileSync(join(folder, 'data', 'wingmates.db'), 'latin1');
    expect(stored.includes('127.0.0.1')).toBe(false);
    // The room's journal has its code, until the room closes. Its matches never do.
    const database = new Database(join(folder, 'data', 'wingmates.db'));
    const saved = ['matches', 'replays'].flatMap((table) =>
      database.prepare(`select * from ${table}`).raw().all().flat(),
    );
    database.close();
    expect(saved.length).toBeGreaterThan(0);
    expect(
      saved.filter((value) =>
        Buffer.from(typeof value === 'object' && value ? value : String(value)).includes(roomCode),
      ),
    ).toEqual([]);

    const { page, faults } = await enter(await serve(), '', { viewport: { width: 800, height: 500 } });
    await button(page, 'High scores').click();
    await page.getByRole('combobox', { name: 'Game' }).selectOption('Hold On');
    const entry = page.getByRole('row').filter({ hasText: '<b>Ada</b>' });
    expect(await entry.innerText()).toContain(score);
    await expectAccessible(page);
    await entry.getByRole('link').click();
    await page.waitForURL(/\?replay=[0-9a-f]{32}$/);
    await page.reload();
    await button(page, 'Watch again').waitFor({ timeout: 60_000 });
    await page.getByText('Verified').waitFor();
    expect(await resultRows(page)).toBe(result);

    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download replay' }).click();
    const { seats } = verify(readFileSync(await (await downloading).path())).view;
    expect(`${(seats[0].score / 100).toFixed(2)}s`).toBe(score);
    expect(faults).toEqual([]);
  });

  test('with nowhere to save, the match is played, and the player and the log are told', async () => {
    writeFileSync(join(folder, 'obstacle'), '');
    const server = await serve(join(folder, 'obstacle', 'data'));
    const { page } = await enter(server);
    await playBriefly(page);
    await page.getByRole('alert').getByText('was not saved').waitFor();
    expect(server.output()).toContain('not a directory');
  });

  test('on a phone, a saved file plays and seeks, and a bad one is refused in plain words', async () => {
    const { page, faults } = await enter(await serve(), `?replay=${'0'.repeat(32)}`, PHONE);
    await page.getByRole('alert').getByText('no such replay').waitFor();
    const open = async (bytes) => {
      await button(page, 'Back').click();
      await page.getByRole('main', { name: 'Wingmates' }).waitFor();
      if (!(await page.getByRole('dialog').isVisible())) await button(page, 'High scores').click();
      const choosing = page.waitForEvent('filechooser');
      await button(page, 'Open a replay').click();
      writeFileSync(join(folder, 'saved.wmreplay'), bytes);
      await (await choosing).setFiles(join(folder, 'saved.wmreplay'));
    };

    await open(readFileSync('test/fixtures/format-1.wmreplay'));
    await page.getByText('Verified').waitFor({ state: 'attached' });

    const { file } = readGoldens(classic).find(({ name }) => name.includes('crowd'));
    await open(file);
    const position = page.getByRole('slider', { name: 'Position' });
    const isAt = (clock) => expect.poll(() => position.getAttribute('aria-valuetext')).toContain(`${clock} of`);
    await button(page, 'Pause').tap();
    await position.fill('20');
    await isAt('0:20');
    await position.blur();
    await page.keyboard.press('ArrowLeft');
    await isAt('0:15');
    await page.keyboard.press('Space');
    await expect.poll(async () => Number(await position.inputValue()), { timeout: 30_000 }).toBeGreaterThan(15);
    expect(await page.locator('.seek-bar .mark').count()).toBe(decodeReplay(file).header.marks.length);
    await button(page, 'Result').tap();
    await expectAccessible(page);

    for (const [bytes, words] of [
      ['hello', 'not a Wingmates replay'],
      [file.subarray(0, 900), 'cut short'],
      [Buffer.alloc(MAX_REPLAY_BYTES + 1), 'larger than any replay'],
      [file.with(900, ~file[900]), 'has been edited'],
      [forge(file, ({ header }) => (header.players[0].name = 'Cheat')), 'does not give the result'],
      [
        forge(file, ({ header }) => Object.assign(header, { game: 'pinball', release: '9.9.9' })),
        'newer or modified Wingmates (9.9.9)',
      ],
    ]) {
      await open(bytes);
      await page.getByRole('alert').getByText(words).waitFor();
    }
    expect(await resultRows(page)).toContain('Player 1');
    expect(faults).toEqual([]);
  });
});
