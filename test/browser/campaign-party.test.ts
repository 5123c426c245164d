import { describe, expect, it } from 'vitest';
import { shipState, teamState } from '../../shared/shooter/fight/state.ts';
import { hasProgram } from '../support/programs.ts';
import { button, eventually, expectAccessible, expectToFit, useBrowserRooms } from './browser-fixture.ts';

describe.skipIf(!hasProgram('chromium'))('the Campaign in the page', () => {
  const begin = useBrowserRooms();

  it('offers the assist clear of the field, says how far the team got, and unlocks that stage', {
    timeout: 90_000,
  }, async () => {
    const room = begin();
    const page = await room.host('Ada', { viewport: { width: 375, height: 553 }, hasTouch: true });
    const stages = page.getByLabel('Start from');
    const lockedStages = () => stages.locator('option:disabled').allTextContents();
    await page.getByRole('radio', { name: 'Campaign' }).click();
    await eventually(lockedStages).toContain('Stage 2: Neon City (locked)');

    await room.start(page, 'Campaign');
    shipState.of(room.seat()).deaths = 3;
    await button(page, 'Turn on').waitFor();
    const line = await page.locator('.status-line').boundingBox();
    const field = await page.locator('.playfield canvas').boundingBox();
    expect(line.y + line.height).toBeLessThanOrEqual(field.y + 1);
    await button(page, 'Turn on').tap();
    await page.getByText('Assist is on from the next match.').waitFor();
    expect(room.seat().assist).toBe(false);

    teamState.of(room.party.match.state).stage = 2;
    await room.endMatch(page);
    await page.getByText('Reached stage 2 of 5: Neon City').waitFor();
    expect(await page.locator('.assist.suggested input').isChecked()).toBe(true);
    await expectAccessible(page);
    await expectToFit(page);

    await page.locator('[data-back]').click();
    await eventually(lockedStages).toHaveLength(3);
    await stages.selectOption('city');
    await room.start(page, 'Campaign');
    expect([teamState.of(room.party.match.state).stage, room.seat().assist]).toEqual([2, true]);
  });
});
