import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { until } from '../room/online.ts';
import { PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import {
  button,
  confirm,
  eventually,
  expectAccessible,
  expectToFit,
  textbox,
  useBrowserRooms,
} from './browser-fixture.ts';

const question = (page: Page) => page.getByRole('dialog', { name: /\?$/ });
const settled = (page: Page) => page.locator('#app > [aria-disabled]').waitFor({ state: 'detached' });
const isFocused = (target) => target.evaluate((element) => element === document.activeElement);

async function tabTo(page: Page, target) {
  await target.waitFor();
  await settled(page);
  for (let presses = 0; presses < 40 && !(await isFocused(target)); presses++) await page.keyboard.press('Tab');
  expect(await isFocused(target)).toBe(true);
}

describe.skipIf(!hasProgram('chromium'))('for anyone', () => {
  const begin = useBrowserRooms();

  it('plays on a phone by touch, both ways up', async () => {
    const room = begin();
    const page = await room.open(PHONE);
    const expectToFitBothWays = async (...controls) => {
      for (const viewport of [{ width: 667, height: 375 }, PHONE.viewport]) {
        await page.setViewportSize(viewport);
        for (const control of controls) {
          await eventually(async () => {
            const { x, y, width, height } = await control.boundingBox();
            return Math.min(x, y, viewport.width - x - width, viewport.height - y - height);
          }).toBeGreaterThan(-1);
        }
        await expectToFit(page);
      }
    };
    await expectToFitBothWays(button(page, 'Create room'), button(page, 'Join'));
    await button(page, 'Create room').tap();
    await room.noteCode(page);
    await expectToFitBothWays(button(page, 'Start'), page.getByRole('radio', { name: 'Party cup' }));
    await page.getByRole('radio', { name: 'Classic' }).tap();
    await button(page, 'Start').tap();
    await page.locator('.overlay').getByText('Drag anywhere').waitFor();
    await room.skipCountdown(page);
    await expectToFitBothWays(page.locator('canvas'), button(page, 'Menu'));

    const touchscreen = await page.context().newCDPSession(page);
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 340, y: 650 }] });
    for (const x of [300, 200, 20]) {
      await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: 650 }] });
    }
    await room.expectAtSide(0, 'left');
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(180, 300);
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);

    await button(page, 'Menu').tap();
    await button(page, 'End match').tap();
    await confirm(page, 'End match');
    await expectToFitBothWays(button(page, 'Play again'));
  });

  it('plays with the keyboard alone, on a key of one’s own that lasts', async () => {
    const room = begin();
    const page = await room.open();
    const press = async (name: string) => {
      await tabTo(page, button(page, name));
      await page.keyboard.press('Enter');
    };
    const agree = async (name: string) => {
      await tabTo(page, question(page).getByRole('button', { name }));
      await page.keyboard.press('Enter');
    };
    for (const name of ['Settings', 'Change keys', 'Left:']) await press(name);
    await page.keyboard.press('KeyH');
    await button(page, 'Left: H').waitFor();
    await page.keyboard.press('Escape');
    await eventually(() => isFocused(button(page, 'Change keys'))).toBe(true);
    await page.reload();

    await tabTo(page, textbox(page, 'Your name'));
    await page.keyboard.type('Ada\n');
    await room.noteCode(page);
    await tabTo(page, page.getByRole('radio', { name: games[0].text.title }));
    for (const { rules } of games.slice(1, games.findIndex(({ rules }) => rules.id === 'raid') + 1)) {
      await page.keyboard.press('ArrowRight');
      await until(() => room.party.logic.state.selection === rules.id);
    }
    await press('Start');
    await room.skipCountdown(page);
    await room.expectToSteer(page, 0, 'KeyH', 'left');
    await page.keyboard.press('Escape');
    await press('End match');
    await agree('End match');
    await button(page, 'Play again').waitFor();
    await settled(page);
    await page.keyboard.press('Enter');
    await button(page, 'Start').waitFor();
    await page.keyboard.press('Escape');
    await agree('Leave');
    await button(page, 'Create room').waitFor();
    await page.reload();
    expect(await textbox(page, 'Your name').inputValue()).toBe('Ada');
  });

  it('plays in Chinese with no English left over, and remembers a switch', async () => {
    const room = begin();
    const page = await room.open({ locale: 'zh-CN' });
    const expectChinese = async () => {
      const words = (await page.locator('body').ariaSnapshot()).replace(/^\s*- '?[/\w]+|\[[\w=]+\]/gm, '');
      // Capitals are the code and the keys, and the rest is the game's name and the switch.
      expect(words.replace(/Wingmates|English|Shift|api\/\S+/g, '').match(/[a-z]{3,}/g)).toBeNull();
    };
    await textbox(page, '房间码').fill('x');
    await button(page, '加入').click();
    await expectChinese();
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
    await button(page, '创建房间').click();
    await room.noteCode(page);
    await expectChinese();
    await button(page, '开始').click();
    await room.skipCountdown(page);
    await button(page, '菜单').click();
    await expectChinese();
    await button(page, '结束比赛').click();
    await expectChinese();
    await page.getByRole('dialog').getByRole('button', { name: '结束比赛' }).click();
    await button(page, '再玩一次').waitFor();
    await expectChinese();

    await button(page, '离开').click();
    await page.getByRole('dialog').getByRole('button', { name: '离开' }).click();
    await button(page, 'English').click();
    await page.reload();
    await button(page, 'Create room').waitFor();
  });

  it('gives axe-core no violation on any screen, and announces what happens out of focus', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.open({ viewport: { width: 1000, height: 640 } });
    const expectDialogs = async (...names: string[]) => {
      await expectAccessible(page);
      for (const name of names) {
        await button(page, name).click();
        await page.getByRole('status').filter({ hasText: 'Loading' }).waitFor({ state: 'detached' });
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
    };
    await button(page, 'Join').click();
    await expectDialogs('High scores');
    await button(page, 'Settings').click();
    await expectDialogs('Change keys');
    await page.keyboard.press('Escape');
    await button(page, 'Create room').click();
    await room.noteCode(page);
    await party.enter('Ben');
    await page
      .locator('[aria-live]')
      .getByText(/Ben.* has arrived/)
      .waitFor();
    await expectDialogs('Enlarge', 'Change name', 'Manage pilot 2', 'Add a bot', 'Room options');

    await room.start(page, 'Classic');
    await page.keyboard.press('F3');
    await page.keyboard.press('KeyP');
    await button(page, 'Resume').waitFor();
    await expectAccessible(page);
    await button(page, 'Menu').click();
    await expectDialogs('How to play', 'Room');
    await button(page, 'End match').click();
    await question(page).waitFor();
    await expectAccessible(page);
    await confirm(page, 'End match');
    await button(page, 'Watch replay').waitFor();
    await expectAccessible(page);

    await button(page, 'Back to lobby').click();
    await page.getByRole('radio', { name: 'Party cup' }).click();
    await button(page, 'Raid').click();
    await button(page, '1. Raid').waitFor();
    await button(page, 'Classic').click();
    await button(page, '2. Classic').waitFor();
    await expectAccessible(page);
    await button(page, 'Start').click();
    for (const next of ['Next round', 'Play again']) {
      await page.locator('.overlay').waitFor();
      await expectAccessible(page);
      party.logic.sequencer.abort();
      await button(page, next).waitFor();
      await expectAccessible(page);
      if (party.logic.state.phase === 'standings') party.logic.sequencer.start();
    }
  });
});
