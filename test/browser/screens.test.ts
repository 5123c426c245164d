import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { MAX_CUP_ROUNDS } from '../../shared/protocol/room-state.ts';
import { until } from '../room/online.ts';
import { LAN_NAME, PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { button, confirm, eventually, expectToFit, players, useBrowserRooms } from './browser-fixture.ts';

const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const goBack = (page: Page) => page.evaluate(() => history.back());

/** What Chrome's translator does to a page, with brackets in place of another language. */
function translate() {
  const rewrite = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest('font')) continue;
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `[${text.data}]` }));
    }
  };
  new MutationObserver(rewrite).observe(document.body, { childList: true, subtree: true, characterData: true });
  rewrite();
}

describe.skipIf(!hasProgram('chromium'))('the screens', () => {
  const begin = useBrowserRooms();

  it('close what is on top on Back, ask before leaving, and ignore a thumb that keeps tapping', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.host('Ada', PHONE);
    await button(page, 'Settings').tap();
    await button(page, 'Change keys').tap();
    for (const name of ['Change keys', 'Settings']) {
      await dialog(page, name).waitFor();
      await goBack(page);
      await dialog(page, name).waitFor({ state: 'detached' });
    }
    await room.start(page, 'Classic');
    const devtools = await page.context().newCDPSession(page);
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, x: 180, y: 300, button: 'back', clickCount: 1 });
    }
    await confirm(page, 'Cancel');
    expect(page.url()).toBe(room.invite);

    // The taps come from the page's own clock, so that a slow machine cannot leave a gap between two of them.
    const taps = page.evaluate(
      () =>
        new Promise((resolve) => {
          let count = 0;
          const timer = setInterval(() => {
            const again = document.querySelector('.result-screen .primary');
            if (!again) return;
            document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
            again.click();
            if (++count < 8) return;
            clearInterval(timer);
            resolve(count);
          }, 200);
        }),
    );
    room.seat().score = 0;
    party.logic.sequencer.abort();
    await taps;
    await page.getByText('Scores of 0 stay off the boards').waitFor();
    await button(page, 'Watch replay').tap();
    expect(party.logic.state).toMatchObject({ phase: 'result', match: { serial: 1 } });
    await page.getByRole('main', { name: 'Replay' }).waitFor();
    await goBack(page);
    await button(page, 'Back to lobby').tap();
    await button(page, 'Start').waitFor();
    await goBack(page);
    await confirm(page, 'Leave');
    await button(page, 'Create room').waitFor();
    expect(page.url()).toBe(room.url);
    await goBack(page);
    await page.waitForURL('about:blank');
  });

  it('take a game twice for a cup, and give an ended cup a lasting podium with every replay', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.host('Ada', { viewport: { width: 375, height: 553 } });
    const ben = await party.enter('Ben');
    await page.getByRole('radio', { name: 'Party cup' }).click();
    await page.getByText('Cup rounds stay off the boards').waitFor();
    const raid = page.getByRole('button', { name: 'Raid', exact: true });
    await raid.click({ clickCount: MAX_CUP_ROUNDS });
    await until(() => party.logic.state.cupPicks.length === MAX_CUP_ROUNDS);
    expect(await raid.isDisabled()).toBe(true);
    await button(page, 'Remove 2. Raid').click();
    await until(() => party.logic.state.cupPicks.length === MAX_CUP_ROUNDS - 1);
    await expectToFit(page);

    for (const go of ['Start', 'Next round']) {
      await button(page, go).click();
      await room.skipCountdown(page);
      room.seat(1).score = 5000;
      party.logic.sequencer.abort();
    }
    await button(page, 'End the cup').click();
    expect(party.logic.state.phase).toBe('standings');
    await confirm(page, 'End the cup');
    const headline = page.getByRole('heading', { name: 'Ben wins the cup!' });
    await headline.waitFor();
    const table = await page.getByRole('table').innerText();
    party.leave(ben);
    await party.enter('Cy');
    await page.getByText('Cy has arrived').waitFor();
    expect(await page.getByRole('table').innerText()).toBe(table);

    const replays = page.getByRole('list', { name: 'Replays of the rounds' }).getByRole('link');
    await eventually(() => replays.count()).toBe(2);
    const fetching = page.waitForRequest(`**/api/replays/${party.logic.state.cupReplays[0]}`);
    await replays.first().click();
    await fetching;
    await page.keyboard.press('Escape');
    await headline.waitFor();
  });

  it('show a loading sign and then an error for a board that hangs, and keep a board under its replay', async () => {
    const room = begin();
    const page = await room.open({ prepare: (page) => page.clock.install() });
    const entry = { names: ['Ada'], score: 7, replayId: '0'.repeat(32), players: 1, difficulty: '', playedAt: '2026' };
    const entries = Array.from({ length: 10 }, (_, index) => ({ ...entry, replayId: String(index).repeat(32) }));
    await page.route('**/api/leaderboard/holdon?*', (route) =>
      route.fulfill({ json: { entries, rulesVersions: [1] } }),
    );
    await page.route(/api\/(leaderboard\/raid|replays)/, () => {});
    await button(page, 'High scores').click();
    const game = page.getByRole('combobox', { name: 'Game' });
    await game.selectOption('Hold On');
    const last = page.getByRole('link', { name: 'place 10' });
    await last.scrollIntoViewIfNeeded();
    const scrolled = () => page.locator('.dialog-body').evaluate((body) => body.scrollTop);
    const before = await scrolled();
    expect(before).toBeGreaterThan(0);

    const expectToTimeOut = async (sign: string, error: string) => {
      await page.getByRole('status').getByText(sign).waitFor();
      expect(await page.getByRole('table').count()).toBe(0);
      await eventually(async () => {
        await page.clock.fastForward(7000);
        return page.getByRole('alert').allInnerTexts();
      }).toEqual([expect.stringContaining(error)]);
    };
    await last.click();
    await expectToTimeOut('Opening the replay', 'replay could not be fetched');
    await goBack(page);
    await last.waitFor();
    expect([await game.inputValue(), await scrolled(), page.url()]).toEqual(['holdon', before, room.url]);
    await game.selectOption('Raid');
    await expectToTimeOut('Fetching the scores', 'scores could not be fetched');
  });

  it('go on updating under a translator and a dark-mode extension, which leave names and codes alone', async () => {
    const room = begin();
    const { party } = room;
    const ada = await party.enter('Ada');
    const page = await room.guest('Ben', { bypassCSP: true });
    await page.evaluate(translate);
    await page.addStyleTag({ content: 'svg, svg * { fill: #333 !important; background: #111 !important }' });
    ada.send({ type: 'select', selection: 'raid' });
    ada.send({ type: 'rename', name: 'Rose' });
    await party.enter('Cy');
    await page.getByRole('heading', { name: '[Raid]' }).waitFor();
    await page.getByText('[3 / 8]').waitFor();
    await eventually(() => page.locator('.readiness').innerText()).toBe('[Waiting for ]Rose');
    expect(await players(page).locator('bdi').allInnerTexts()).toEqual(['Rose', 'Ben', 'Cy']);
    expect(await page.locator('.code').textContent()).toBe(party.code);
    const fills = page.locator('.qr > *').evaluateAll((shapes) => shapes.map((shape) => getComputedStyle(shape).fill));
    expect(await fills).toEqual(['rgb(255, 255, 255)', 'rgb(6, 9, 24)']);
  });

  it('keep the settings that two tabs change', async () => {
    const room = begin();
    const first = await room.open();
    const second = await first.context().newPage();
    await second.goto(room.url);
    for (const [page, control, key] of [
      [first, 'Left', 'H'],
      [second, 'Right', 'L'],
    ]) {
      for (const name of ['Settings', 'Change keys', `${control}:`]) await button(page, name).click();
      await page.keyboard.press(`Key${key}`);
    }
    for (const page of [first, second]) for (const name of ['Left: H', 'Right: L']) await button(page, name).waitFor();
  });

  it('invite by the name that the page was opened by, without its login, and warn of a loopback one', async () => {
    const room = begin();
    const page = await room.host('Ada', { url: room.url.replace('//', '//ada:secret@') });
    await page.evaluate(() =>
      addEventListener('copy', ({ clipboardData }) => (window.copied = clipboardData.getData('text/plain'))),
    );
    await button(page, 'Copy link').click();
    expect(await page.evaluate(() => window.copied)).toBe(room.invite);
    await button(page, 'Enlarge').click();
    await page.getByText(`open ${LAN_NAME}:${room.party.server.port}`).waitFor();
    expect(await page.locator('body').innerHTML()).not.toMatch(/secret|Friends cannot/);

    const local = await room.open({ url: `${room.party.server.url}?room=${room.party.code}` });
    await local.getByRole('checkbox', { name: 'big screen' }).click();
    await button(local, 'Join').click();
    await local.locator('.large-invite').getByText('Friends cannot open 127.0.0.1').waitFor();
  });
});
