import { describe, expect, it, onTestFinished } from 'vitest';
import { LagProxy } from '../../server/loadtest/lag-proxy.ts';
import { allRules } from '../../shared/games/registry.ts';
import { INPUT_WAIT_TICKS } from '../../shared/protocol/timing.ts';
import { lanUrl } from '../support/browser.ts';
import { usePageScript } from '../support/page-script.ts';
import { hasProgram } from '../support/programs.ts';
import { canHurt, STALL } from '../support/virtual-net.ts';
import { button, useBrowserRooms } from './browser-fixture.ts';

/** `reach` is half the width and height of the shape that can be hit, and about a frame's movement more. */
const RUNS = {
  // An enemy is drawn under the ship, whose art is far larger than the core that can be hit.
  campaign: { seconds: 25, reach: [10, 10], enemyReach: [26, 26] },
  expedition: { seconds: 20, reach: [10, 10], enemyReach: [26, 26] },
  rivals: { seconds: 35, reach: [10, 10], enemyReach: [26, 26] },
  classic: { seconds: 20, reach: [52, 56] },
  raid: { seconds: 20, reach: [38, 38] },
  holdon: { seconds: 20, reach: [24, 24] },
  runner: { seconds: 20, reach: [45, 75] },
};

describe.skipIf(!hasProgram('chromium'))('the canvas, at 300 ms with jitter and stalls', () => {
  const open = usePageScript(new URL('./fairness-page.ts', import.meta.url));

  it('shows what hit you at your ship, in every game that can hurt', { timeout: 120_000 }, async () => {
    const page = await open();
    const look = async (id, changes) => {
      const found = await page.evaluate(
        (args) => window.script.lookForHits(...args),
        [id, { ...RUNS[id], ...changes }],
      );
      console.log(id, changes ?? '', `${found.undrawnHits} of ${found.hits} hits not drawn`);
      return found;
    };
    const beams = ['campaign', { options: { practice: 'searchlights' } }];
    for (const [id, changes] of [...allRules.filter(canHurt).map((rules) => [rules.id]), beams]) {
      const { hits, undrawnHits, counted } = await look(id, changes);
      expect(hits, id).toBeGreaterThan(0);
      expect([undrawnHits, counted.unseenHits], id).toEqual([0, 0]);
    }

    // Negative controls: a fault in the drawing, which only pixels can find, and one in the netcode, which both must.
    const late = await look('classic', { hazardDelayTicks: 20 });
    expect(late.undrawnHits).toBeGreaterThan(late.hits / 2);
    const unannounced = await look('raid', { timing: { inputWaitTicks: INPUT_WAIT_TICKS, announceTicks: 0 } });
    expect(Math.min(unannounced.undrawnHits, unannounced.counted.unseenHits)).toBeGreaterThan(0);
  });
});

describe.skipIf(!hasProgram('chromium'))('a real page on a bad link', () => {
  const begin = useBrowserRooms();

  it('has its collisions checked where it drew its ship, and counts the hits that slow frames miss', {
    timeout: 120_000,
  }, async () => {
    const room = begin();
    const lab = await LagProxy.start(room.party.server.url);
    onTestFinished(() => lab.close());
    const page = await room.host('Ada', { url: lanUrl(lab.url), viewport: { width: 420, height: 560 } });
    Object.assign(lab.conditions, { lagMs: 250, jitterMs: 20, stall: STALL });
    await page.getByRole('radio', { name: 'Classic' }).click();
    await button(page, 'Start').click();
    await page.locator('.playfield canvas').waitFor();
    room.seat().hp = 300;
    await page.keyboard.press('F3');

    const overlay = page.getByRole('region', { name: 'Connection graphs' });
    const readTotals = async () => {
      const text = await overlay.innerText();
      const [, mispredicted, checked, unseen] = /Mispredicted (\d+) of (\d+) ticks. Unseen (\d+) of/
        .exec(text)
        .map(Number);
      return { mispredicted, checked, unseen, shots: Number(/Denied \d+ of (\d+) shots/.exec(text)?.[1] ?? 0) };
    };
    let step = 0;
    const steerUntil = async (isDone) => {
      for (; ; step++) {
        const totals = await readTotals();
        if (isDone(totals)) return totals;
        await page.mouse.move(210 + 170 * Math.sin(step / 3), 440 + 60 * Math.cos(step / 5));
        await page.waitForTimeout(80);
      }
    };
    const { mispredicted, unseen } = await steerUntil(({ checked, shots }) => checked >= 200 && shots > 0);
    expect(mispredicted).toBe(0);

    await page.evaluate(() => {
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 333);
      window.cancelAnimationFrame = clearTimeout;
    });
    expect((await steerUntil((totals) => totals.unseen > unseen)).unseen).toBeGreaterThan(unseen);
  });
});
