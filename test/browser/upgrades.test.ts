import { describe, expect, test } from 'vitest';
import { LOOKS } from '../../client/games/expedition/upgrades/looks.ts';
import { UPGRADES } from '../../shared/games/expedition/upgrades/index.ts';
import { SHIPS } from '../../shared/shooter/ships.ts';
import { usePageScript } from '../support/page-script.ts';
import { hasProgram } from '../support/programs.ts';

const IDS = UPGRADES.map(({ id }) => id);

describe.skipIf(!hasProgram('chromium'))('upgrades on the canvas', () => {
  const open = usePageScript(new URL('upgrades-page.ts', import.meta.url));

  test('every two icons differ, small and without colour', async () => {
    const page = await open();
    const { ids, difference } = await page.evaluate((all) => script.closestIcons(all), IDS);
    expect(difference, ids.join(' and ')).toBeGreaterThan(0.04);
  });

  test('no hull hides any sort of part', async () => {
    const page = await open();
    const oneOfEach = [...new Map(IDS.map((id) => [LOOKS[id].part, id])).values()];
    for (const [index, { id }] of SHIPS.entries()) {
      const counts = await page.evaluate((args) => script.partPixels(...args), [oneOfEach, index]);
      expect(Math.min(...Object.values(counts)), `${id}: ${JSON.stringify(counts)}`).toBeGreaterThanOrEqual(12);
    }
  });

  test('with every upgrade on eight ships, bullets are far the brightest, and your ship stands out', async () => {
    const page = await open();
    const bullet = await page.evaluate(() => script.measureDimmestBullet());
    const moments = await page.evaluate(
      (all) => script.measureGlare(Array(8).fill(all), { tick: 200, options: { sector: '9' } }, 4),
      IDS,
    );
    for (const { brightest, bright, hull, around } of moments) {
      expect(brightest).toBeLessThan(0.6 * bullet);
      expect((bullet + 0.05) / (bright + 0.05)).toBeGreaterThan(3);
      expect(hull).toBeGreaterThan(1.5 * around);
    }
  });
});
