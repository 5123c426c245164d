import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { InputButton } from '../../shared/protocol/input.ts';
import { PHONE } from '../support/browser.ts';
import { play, reopen, usePreview } from '../support/preview.ts';
import { hasProgram } from '../support/programs.ts';

const playing = (game: string) => `game=${game}&play=1&immortal=1&idle=1&tick=2`;

/** How far the ship goes to the right in the next three ticks. */
async function drift(page: Page) {
  const { x } = await play(page, 0);
  return (await play(page, 3)).x - x;
}

/** Real touches, several at once, which Playwright's own touchscreen cannot make. */
async function touchscreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: string, ...points: [number, number][]) => {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

function setPad(page: Page, pad: { axes?: number[]; pressed?: number[]; mapping?: string } | null) {
  return page.evaluate((state) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: state?.pressed?.includes(index) ?? false }));
    navigator.getGamepads = () => [
      null,
      state && { connected: true, mapping: state.mapping ?? 'standard', axes: state.axes ?? [0, 0], buttons },
    ];
  }, pad);
}

describe.skipIf(!hasProgram('chromium'))('devices', () => {
  const open = usePreview();

  test('keys go by position, and stop for a blur, a hidden tab, a text field and a menu', async () => {
    const page = await open(playing('classic'));
    const keyboard = await page.context().newCDPSession(page);
    // The key left of S prints Q on AZERTY, and Ф on a Russian keyboard.
    for (const key of ['q', 'ф']) {
      await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key });
      expect(await drift(page)).toBe(-24);
      await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyA', key });
      expect(await drift(page)).toBe(0);
    }

    const interruptions = [
      () => dispatchEvent(new Event('blur')),
      () => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      () => document.body.appendChild(document.createElement('dialog')).showModal(),
    ];
    for (const interrupt of interruptions) {
      await page.keyboard.down('KeyD');
      expect(await drift(page)).toBe(24);
      await page.evaluate(interrupt);
      expect(await drift(page)).toBe(0);
      await page.keyboard.up('KeyD');
    }
    await page.keyboard.press('KeyD');
    expect(await drift(page)).toBe(0);

    await page.evaluate(() => document.querySelector('dialog').replaceWith(document.createElement('input')));
    await page.locator('input').pressSequentially('dd');
    expect(await drift(page)).toBe(0);
    expect(await page.locator('input').inputValue()).toBe('dd');
  });

  test('a press between two ticks counts, on a key that the player chose in an earlier visit', async () => {
    const saved = () => localStorage.setItem('wingmates.keyBindings', '{"runner.jump": ["KeyQ"]}');
    const page = await open(playing('runner'), {}, (fresh) => fresh.addInitScript(saved));
    await page.keyboard.press('KeyK');
    expect((await play(page, 1)).jumpTick).toBe(0);
    await page.keyboard.press('KeyQ');
    expect((await play(page, 1)).jumpTick).toBe(4);

    await reopen(page, playing('campaign'));
    await page.keyboard.down('ShiftRight');
    expect((await play(page, 1)).buttons, 'either Shift').toBe(InputButton.focus);
  });

  test('the mouse is followed through the letterbox, or drags', async () => {
    const page = await open(playing('classic'), { viewport: { width: 630, height: 350 } });
    await page.mouse.move(250, 300);
    expect(await play(page, 10)).toMatchObject({ x: 100, y: 600 });

    await page.setViewportSize({ width: 600, height: 414 });
    await reopen(page, playing('holdon'));
    await page.mouse.move(20, 20);
    await page.mouse.down();
    await page.mouse.move(50, 10);
    await page.mouse.up();
    await page.mouse.move(300, 300);
    expect(await play(page, 1)).toMatchObject({ x: 147 + 30, y: 207 - 10 });
  });

  test('a gamepad works when plugged in mid-match, rests in its dead zone, and stops when unplugged', async () => {
    const page = await open(playing('classic'));
    await setPad(page, { axes: [0.15, 0.1] });
    expect(await drift(page)).toBe(0);
    await setPad(page, { axes: [0.57, 0] });
    expect(await drift(page)).toBe(12);
    await setPad(page, { pressed: [14] });
    expect(await drift(page)).toBe(-24);
    await setPad(page, null);
    expect(await drift(page)).toBe(0);

    await setPad(page, { mapping: '', axes: [-1, -1] });
    expect(await drift(page), 'an idle device with no mapping').toBe(0);
    await setPad(page, { mapping: '', axes: [1, -1] });
    expect(await drift(page)).toBe(24);

    await setPad(page, { pressed: [0] });
    await reopen(page, playing('runner'));
    expect((await play(page, 1)).buttons, 'the press that started the match').toBe(0);
    await setPad(page, {});
    await play(page, 1);
    await setPad(page, { pressed: [0] });
    expect((await play(page, 1)).buttons).toBe(InputButton.primary);
  });

  test('turning the phone under a finger does not move the ship', async () => {
    const page = await open(playing('classic'), PHONE);
    const touch = await touchscreen(page);
    const start = await play(page, 0);
    await touch('touchStart', [60, 600]);
    await page.setViewportSize({ width: 667, height: 375 });
    await touch('touchMove', [600, 300]);
    expect(await play(page, 10)).toEqual(start);
    await touch('touchMove', [560, 300]);
    expect((await play(page, 10)).x).toBeLessThan(start.x - 40);
  });

  test.each([
    { width: 375, height: 667 },
    { width: 667, height: 375 },
  ])('a $width × $height phone fits it all, steers from afar, and never scrolls or zooms', async (viewport) => {
    const page = await open(playing('classic'), { ...PHONE, viewport });
    const touch = await touchscreen(page);
    const canvas = await page.locator('canvas').boundingBox();
    const start = await play(page, 0);
    await touch('touchStart', [20, 100]);
    expect(await play(page, 5)).toEqual(start);
    await touch('touchMove', [70, 100]);
    const { x } = await play(page, 10);
    expect(x - start.x).toBeCloseTo((50 * 460) / canvas.width, -0.1);
    await touch('touchMove', [5, 100]);
    await touch('touchCancel');
    expect(await drift(page)).toBe(0);

    for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(200, 200);
    await touch('touchStart', [150, 180], [190, 200]);
    await touch('touchMove', [20, 30], [340, 350]);
    await touch('touchEnd');
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);

    await reopen(page, playing('runner'));
    const boxes = await Promise.all((await page.locator('canvas, button').all()).map((part) => part.boundingBox()));
    for (const box of [canvas, ...boxes]) {
      expect(Math.min(box.x, box.y)).toBeGreaterThan(-1);
      expect(Math.max(box.x + box.width - viewport.width, box.y + box.height - viewport.height)).toBeLessThan(1);
    }
    const buttons = boxes.filter((box) => box.width === box.height).map((box) => [box.x + 20, box.y + 30]);
    await touch('touchStart', ...buttons);
    expect((await play(page, 1)).buttons).toBe(InputButton.primary | InputButton.secondary);
    await touch('touchCancel');
    expect((await play(page, 1)).buttons).toBe(0);
  });
});
