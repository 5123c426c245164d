import { describe, expect, test } from 'vitest';
import { STAGE_IDS } from '../../shared/shooter/ids.ts';
import { usePageScript } from '../support/page-script.ts';
import { hasProgram } from '../support/programs.ts';

/** Lightning strikes on this tick of the thunder's scenery. */
const STRIKE_TICK = 460;

describe.skipIf(!hasProgram('chromium'))('the Campaign on the canvas', () => {
  const open = usePageScript(new URL('campaign-page.ts', import.meta.url));

  test('every bullet has 3:1 contrast against every stage', async () => {
    const page = await open();
    const bullet = await page.evaluate(() => script.measureDimmestBullet());
    for (const stage of STAGE_IDS) {
      const pictures = await page.evaluate(
        ([id, ticks]) => script.measureScenery(id, ticks, 320),
        [stage, [STRIKE_TICK, 2000]],
      );
      for (const { mean, brightest } of pictures) {
        expect(mean, stage).toBeGreaterThan(0.005);
        expect((bullet + 0.05) / (brightest + 0.05), stage).toBeGreaterThan(3);
      }
    }
  });

  test('lightning strikes once, and fades without a flicker', async () => {
    const page = await open();
    const ticks = Array.from({ length: 30 }, (_, index) => STRIKE_TICK - 10 + 2 * index);
    const pictures = await page.evaluate((each) => script.measureScenery('thunder', each, 48), ticks);
    const flashTicks = ticks.filter((_, index) => index > 0 && pictures[index].mean > 1.05 * pictures[index - 1].mean);
    expect(flashTicks).toEqual([STRIKE_TICK]);
  });

  test('a win with no score is no victory', async () => {
    const page = await open();
    expect(await page.evaluate(() => script.bannersOnWinning(0))).toEqual(['Finish!']);
    expect(await page.evaluate(() => script.bannersOnWinning(5))).toEqual(['Victory!']);
  });

  test('a late joiner and a spectator are told where the team is', async () => {
    const page = await open();
    const join = (phases, setup) => page.evaluate((all) => script.wordsOnJoining(...all), [phases, setup]);

    const watching = { players: 2, options: { practice: 'dawn', difficulty: 'easy' }, isImmortal: true };
    const { warning, boss, breakdown } = await join(['warning', 'boss', 'breakdown'], watching);
    expect(warning).toEqual(expect.arrayContaining(['WARNING', 'Albatross approaches', 'Stage 1: Sea of Clouds']));
    expect(boss).toEqual(expect.arrayContaining(['Albatross', 'Sunrise']));
    expect(breakdown).toEqual(expect.arrayContaining(['Stage 1 clear', 'Bot 1', 'Bot 2']));

    const { boss: task } = await join(['boss'], { players: 3, options: { practice: 'roll-call' } });
    // The instruction wraps on this small canvas.
    expect(task.join(' ')).toContain('Fly to the circle with your number! 0 / 3');

    const playing = { players: 1, options: { difficulty: 'hard' }, ownSeatIndex: 0 };
    const { continue: offer } = await join(['continue'], playing);
    expect(offer).toEqual(expect.arrayContaining(['Continue?', 'Continues left: 3', '×1']));
  });
});
