import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { usePageScript } from '../support/page-script.ts';
import { reopen, usePreview } from '../support/preview.ts';
import { hasProgram } from '../support/programs.ts';
import { BUSIEST } from '../upgrades/late-builds.ts';

const STORM = 'game=campaign&option.practice=storm&players=8&immortal=1&holdfire=1&tick=600';
const STORM_FRAMES = 600;
const SCRIPT_BUDGET_MS = 4;
const MATCHES = 10;
const DESKTOP = { viewport: { width: 1280, height: 720 } };

function quantile(values: number[], share: number) {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(2));
}

/** Runs in the page: one tick for each animation frame. */
async function timeFrames(count: number) {
  const { gameCanvas, previewMatch } = window.preview;
  const { view } = previewMatch.match;
  const gl = gameCanvas.canvas.getContext('webgl2');
  const frames = [];
  while (frames.length < count) {
    await new Promise(requestAnimationFrame);
    previewMatch.advance(1);
    // Reading a pixel waits for the picture. Drawn in software, it would otherwise take a core from the next frame's script.
    const startMs = performance.now();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    frames.push({
      ...gameCanvas.timing,
      waitMs: performance.now() - startMs,
      bullets: view.countBullets(view.state.tick),
    });
  }
  return frames;
}

async function measure(page: Page) {
  const frames = await page.evaluate(timeFrames, STORM_FRAMES);
  const spread = (key: string) => {
    const values = frames.map((frame) => frame[key]);
    return { median: quantile(values, 0.5), p95: quantile(values, 0.95), max: quantile(values, 1) };
  };
  const table = {
    'script, ms': spread('scriptMs'),
    'WebGL calls, ms': spread('drawMs'),
    'drawing, ms': spread('waitMs'),
    'enemy bullets': spread('bullets'),
  };
  console.table(table);
  return table;
}

describe.skipIf(!hasProgram('chromium'))('the client', () => {
  const open = usePreview();

  test('composes the densest attack, with 8 players, within its budget', async () => {
    const page = await open(STORM, DESKTOP);
    const table = await measure(page);
    expect(table['enemy bullets'].max).toBeGreaterThanOrEqual(1000);
    expect(table['script, ms'].p95).toBeLessThanOrEqual(SCRIPT_BUDGET_MS);
  });

  test('keeps a flat heap over ten matches', async () => {
    const page = await open('');
    const session = await page.context().newCDPSession(page);
    const heapAfterMatch = async (number: number) => {
      await reopen(page, `game=${games[number % games.length].rules.id}&players=8&immortal=1&seed=${number}&tick=300`);
      await page.evaluate(timeFrames, 120);
      // Each reading is taken with the same small match on the canvas.
      await reopen(page, 'game=classic');
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return Number(((usedSize + backingStorageSize) / 1e6).toFixed(2));
    };
    // The first rounds compile each game's code and fill its tables.
    const warmUp = 2 * games.length;
    const megabytes = [];
    for (let number = 0; number < warmUp + MATCHES; number++) megabytes.push(await heapAfterMatch(number));
    console.log(`Heap after each match, MB: ${megabytes.slice(warmUp - 1).join(' ')}`);
    expect(megabytes.at(-1) / megabytes[warmUp - 1]).toBeLessThan(1.1);
  });
});

describe.skipIf(!hasProgram('chromium'))('eight late builds in Expedition', () => {
  const open = usePageScript(new URL('../browser/upgrades-page.ts', import.meta.url));

  // Sector 9 starts with 8 drafted upgrades each, and sector 12 with 11.
  test.each([
    ['12 or more upgrades, at the last boss', ['missiles', 'tether', 'splinter', 'saws', 'arc'], { sector: '12' }],
    ['the busiest upgrades, in a swarm', BUSIEST, { sector: '9', practice: 'swarm' }],
    ['the busiest upgrades, at the last boss', BUSIEST, { sector: '12' }],
  ])('are composed within the budget: %s', async (_name, build, options) => {
    const page = await open();
    const leastUpgrades = await page.evaluate(
      async ([ids, chosen]) => {
        const shown = await script.show(Array(8).fill(ids), { tick: 960, options: chosen, height: 720 });
        window.preview = { gameCanvas: shown.gameCanvas, previewMatch: shown };
        return Math.min(...shown.match.view.seats.map((seat) => script.buildOf(shown.match.state, seat).ids.length));
      },
      [build, options],
    );
    const table = await measure(page);
    expect(table['enemy bullets'].max).toBeGreaterThan(0);
    expect(leastUpgrades).toBeGreaterThanOrEqual(12);
    expect(table['script, ms'].p95).toBeLessThanOrEqual(SCRIPT_BUDGET_MS);
  });
});
