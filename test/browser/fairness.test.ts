import { describe, expect, it, onTestFinished } from 'vitest';
import { NetworkLab } from '../../server/loadtest/lab.ts';
import { lanUrl } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { STALL } from '../support/virtual-net.ts';
import { button, useEvenings } from './evening.ts';

describe.skipIf(!hasProgram('chromium'))('a real page on a bad link', () => {
  const begin = useEvenings();

  it('is judged where it drew its ship, at 250 ms with jitter and stalls', { timeout: 120_000 }, async () => {
    const evening = begin();
    const lab = await NetworkLab.start(evening.party.server.url);
    onTestFinished(() => lab.close());
    const page = await evening.host('Ada', { url: lanUrl(lab.url), viewport: { width: 420, height: 560 } });
    Object.assign(lab.conditions, { lagMs: 250, jitterMs: 20, stall: STALL });
    await page.getByRole('radio', { name: 'Classic' }).click();
    await button(page, 'Start').click();
    await page.locator('.playfield canvas').waitFor();
    evening.seat().hp = 300;
    await page.keyboard.press('F3');

    const overlay = page.getByRole('region', { name: 'Connection graphs' });
    const readTotals = async () => {
      const line = /Mispredicted (\d+) of (\d+) ticks. Unseen (\d+) of (\d+) hits/.exec(await overlay.innerText());
      const [mispredicted, checked, unseen, hits] = line.slice(1).map(Number);
      return { mispredicted, checked, unseen, hits };
    };
    let totals = await readTotals();
    for (let step = 0; totals.checked < 300 || totals.hits < 5; step++) {
      await page.mouse.move(210 + 170 * Math.sin(step / 3), 440 + 60 * Math.cos(step / 5));
      await page.waitForTimeout(80);
      totals = await readTotals();
    }
    console.log('In Chromium:', totals);
    expect(totals).toMatchObject({ mispredicted: 0, unseen: 0 });
  });
});
