import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { play, reopen, usePreview } from '../support/preview.ts';
import { hasProgram } from '../support/programs.ts';

/** The canvas as rows of relative luminance, from 0 to 1. */
function readLuminance(page: Page): Promise<number[][]> {
  return page
    .evaluate(() => {
      const { gameCanvas } = window.preview;
      const { width, height } = gameCanvas.canvas;
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      gameCanvas.paint();
      copy.drawImage(gameCanvas.canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      const linear = (at) => (data[at] / 255) ** 2.2;
      const luminance = (at) => 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2);
      const row = (y) => Array.from({ length: width }, (_, x) => luminance(4 * (y * width + x)));
      return JSON.stringify(Array.from({ length: height }, (_, y) => row(y)));
    })
    .then(JSON.parse);
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const CLASSIC_SIZE = { viewport: { width: 460, height: 700 } };

describe.skipIf(!hasProgram('chromium'))('the canvas', () => {
  const open = usePreview();

  test('draws every game, for eight players and for a spectator, through stops and jumps in time', async () => {
    const page = await open('', { viewport: { width: 240, height: 240 } });
    for (const { rules, pictureFor } of games) {
      for (const [query, ships] of [
        ['players=8&tick=400', { all: 8, own: 1 }],
        ['players=2&spectate=1&tick=-30', { all: 2, own: 0 }],
      ]) {
        await reopen(page, `game=${rules.id}&${query}`);
        for (const ticks of [0, 0.5, 200]) await play(page, ticks);
        const box = await page.locator('canvas').boundingBox();
        expect(Math.max(box.width, box.height)).toBeCloseTo(240, 1);
        const picture = pictureFor?.({ width: 240, height: 240 }, ships) ?? rules.field;
        expect(box.width / box.height).toBeCloseTo(picture.width / picture.height, 2);
        expect(new Set((await readLuminance(page)).flat()).size, rules.id).toBeGreaterThan(200);
      }
    }
  });

  test('shows enemy bullets where the rules have them, with more than 3:1 contrast in greyscale', async () => {
    const page = await open('game=classic&players=4&idle=1&immortal=1&holdfire=1&tick=600', CLASSIC_SIZE);
    const bullets = await page.evaluate(() => {
      const { match, tick } = window.preview.previewMatch;
      const live = match.view.volleys.filter((volley) => volley.isLive(tick) && !volley.state.spent);
      return live.map((volley) => {
        const at = {};
        volley.place(0, tick, at);
        return { x: Math.round(at.x), y: Math.round(at.y) };
      });
    });
    const rows = await readLuminance(page);
    const inPlay = bullets.filter(({ y }) => y > 60 && y < 680);
    expect(inPlay.length).toBeGreaterThan(10);
    const sky = rows.flat().sort((a, b) => a - b)[Math.floor(0.75 * 460 * 700)];
    for (const { x, y } of inPlay) {
      // Over a bright ship, it is the outline that sets a bullet off.
      const outline = Math.min(...[6, 7, 8].flatMap((radius) => [rows[y - radius][x], rows[y + radius][x]]));
      expect((rows[y][x] + 0.05) / (Math.max(sky, outline) + 0.05)).toBeGreaterThan(3);
    }
  });

  test('scrolls Classic’s sea 4 px a tick, with no seam', async () => {
    // The tile's edge is on row 240 at tick 60.
    const page = await open('game=classic&idle=1&tick=60', CLASSIC_SIZE);
    const before = await readLuminance(page);
    const step = (y) => mean(before[y].slice(300).map((value, x) => Math.abs(value - before[y - 1][x + 300])));
    expect(Math.max(step(239), step(240), step(241))).toBeLessThan(0.002);

    await play(page, 5);
    const after = await readLuminance(page);
    const mismatch = (shift) =>
      mean(
        before
          .slice(300, 560)
          .map((row, y) => mean(row.map((value, x) => Math.abs(value - after[300 + y + shift][x])))),
      );
    expect([18, 19, 20, 21, 22].sort((a, b) => mismatch(a) - mismatch(b))[0]).toBe(20);
  });

  test('comes back from a lost context, given back or not, and from a resize', async () => {
    const page = await open('game=classic&tick=300', { viewport: { width: 230, height: 350 } });
    const brightness = async () => mean((await readLuminance(page)).flat());
    const before = await brightness();
    await page.evaluate(async () => {
      const { gameCanvas, previewMatch } = window.preview;
      const heard = (type) =>
        new Promise((resolve) => gameCanvas.canvas.addEventListener(type, () => setTimeout(resolve)));
      const context = gameCanvas.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      context.loseContext();
      await heard('webglcontextlost');
      previewMatch.advance(0);
      context.restoreContext();
    });
    await page.waitForFunction(() => !window.preview.gameCanvas.isLost.value);
    await play(page, 0);
    expect((await brightness()) / before).toBeCloseTo(1, 1);

    const lost = await page.evaluateHandle(() => window.preview.gameCanvas.canvas);
    await lost.evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    await page.waitForFunction((canvas) => !canvas.isConnected, lost);
    await play(page, 0);
    expect((await brightness()) / before).toBeCloseTo(1, 1);

    await page.setViewportSize({ width: 900, height: 700 });
    await page.waitForFunction(() => window.preview.gameCanvas.canvas.height === 700);
    expect((await brightness()) / before).toBeCloseTo(1, 0);
    expect(await page.evaluate(() => window.preview.gameCanvas.toField(220, 700))).toEqual({ x: 0, y: 700 });
  });

  test('says what to do in a browser with no WebGL', async () => {
    const withoutWebGl = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
        return type.startsWith('webgl') ? null : getContext.call(this, type, ...rest);
      };
    };
    const page = await open('', {}, (fresh) => fresh.addInitScript(withoutWebGl));
    expect(await page.getByRole('alert').textContent()).toMatch(/needs WebGL.*hardware acceleration/);
  });
});
