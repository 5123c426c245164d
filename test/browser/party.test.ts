import { describe, expect, it } from 'vitest';
import { seconds } from '../../shared/protocol/timing.ts';
import { until } from '../room/online.ts';
import { hasProgram } from '../support/programs.ts';
import { button, eventually, expectAccessible, expectToFit, leave, useBrowserRooms } from './browser-fixture.ts';

describe.skipIf(!hasProgram('chromium'))('the party', () => {
  const begin = useBrowserRooms();

  it('remembers the assist, lets the last player pick by keys, and shows awards over the highlight', async () => {
    const room = begin();
    const page = await room.host('Ada', { viewport: { width: 375, height: 553 } });
    const assist = page.getByRole('checkbox', { name: 'Assist', exact: true });
    await assist.check();
    await page.getByText('Matches with Assist stay off the boards.').waitFor();
    await leave(page);
    await button(page, 'Create room').click();
    await room.noteCode(page);
    expect(await assist.isChecked()).toBe(true);

    const { logic } = room.party;
    logic.roster.addBot('novice');
    await page.getByRole('radio', { name: 'Party cup' }).click();
    await button(page, 'Start').click();
    const live = await until(() => logic.sequencer.live);
    await page.getByText('Round 1 of 5').waitFor();
    live.bots.add(room.seat(0), 'novice');
    live.match.forgetInputs(0);
    room.party.skip(seconds(3) - live.match.state.tick);
    logic.sequencer.abort();

    await page.getByText('You pick the next game!').waitFor();
    await eventually(() => page.getByRole('table').locator('.award').count()).toBe(2);
    await page.getByRole('row', { name: /Ada.*Assist/ }).waitFor();
    await page.locator('.highlight.shown canvas').waitFor();
    await expectToFit(page);
    await expectAccessible(page);

    const second = logic.state.cupChoices[1];
    await page.locator('[aria-disabled]').waitFor({ state: 'detached' });
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await until(() => logic.state.cupPicked);
    expect(logic.state.cupRounds[1]).toBe(second);
  });
});
