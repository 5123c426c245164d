import { describe, expect, it } from 'vitest';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { NEVER } from '../../shared/protocol/timing.ts';
import { ghostState } from '../../shared/sim/ghosts.ts';
import { until } from '../room/online.ts';
import { PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { button, eventually, useBrowserRooms } from './browser-fixture.ts';

const IPHONE = { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' };

describe.skipIf(!hasProgram('chromium'))('what a match tells its player', () => {
  const begin = useBrowserRooms();

  it('tells a late joiner of a contest to wait, and a runner who is out why, without the buttons', async () => {
    const room = begin();
    const { party } = room;
    const host = await party.enter('Ben');
    host.send({ type: 'select', selection: 'runner' });
    host.send({ type: 'start' });
    await until(() => party.match);
    const page = await room.guest('Ada', IPHONE);
    await page.getByText('You play in the next match').waitFor();
    await page.touchscreen.tap(180, 300);

    party.logic.sequencer.abort();
    host.send({ type: 'start' });
    await page.getByText('Turn off silent mode').waitFor();
    await button(page, 'Jump').waitFor();
    await room.skipCountdown(page);
    party.match.world.hurt(room.seat(1), room.seat(1).hp, party.match.state.tick);
    await page.getByText('You are out: your health ran out').waitFor();
    expect(await button(page, 'Jump').count()).toBe(0);
  });

  it('shows a runner’s ghost how to drop obstacles, on buttons that lie clear of an upright course', async () => {
    const room = begin();
    const { party } = room;
    const host = await party.enter('Ben');
    const page = await room.guest('Ada', { ...PHONE, viewport: { width: 375, height: 553 } });
    await page.touchscreen.tap(2, 300);
    host.send({ type: 'select', selection: 'runner' });
    host.send({ type: 'start' });
    await room.skipCountdown(page);
    const seat = room.seat(1);
    ghostState.of(seat).returnTick = NEVER;
    party.match.world.hurt(seat, seat.hp, party.match.state.tick, SeatStatus.down);
    await page.getByText('You are a ghost!').waitFor();
    const canvas = await page.locator('.playfield canvas').boundingBox();
    expect(canvas.width).toBeGreaterThan(360);
    expect(canvas.height).toBeGreaterThan(300);
    expect(await page.getByRole('list', { name: 'Scoreboard' }).getByRole('listitem').count()).toBe(2);
    expect((await button(page, 'Boar').boundingBox()).width).toBeGreaterThan(120);
    expect((await button(page, 'Boar').boundingBox()).y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
    await button(page, 'Pillar').tap();
    const dropped = await until(() => party.match.view.actors.find(({ state }) => state.owner === seat.index));
    expect(dropped.kind.id).toBe('pillar');
  });

  it('keeps the controls card behind a pause, counts down, and heeds a key that went down meanwhile', async () => {
    const room = begin();
    const { party } = room;
    const host = await party.enter('Ben');
    await party.start(host);
    host.send({ type: 'pause', paused: true });
    // The card's timer runs out at once, if it runs at all.
    const hurry = () => {
      const { setTimeout } = window;
      window.setTimeout = (action, ms, ...rest) => setTimeout(action, ms === 8000 ? 0 : ms, ...rest);
    };
    const page = await room.guest('Ada', { prepare: (fresh) => fresh.addInitScript(hurry) });
    await page.getByText('The host has paused').waitFor();
    await page.locator('.playfield canvas').waitFor();

    host.send({ type: 'pause', paused: false });
    await page.getByText(/Resuming in [123]/).waitFor();
    await page.keyboard.down('ArrowLeft');
    expect(await page.getByRole('list', { name: 'Controls' }).isVisible()).toBe(true);
    await room.expectAtSide(1, 'left');
    await page.getByRole('list', { name: 'Controls' }).waitFor({ state: 'detached' });
  });

  it('explains a practice, and leaves no button with the focus', async () => {
    const room = begin();
    const page = await room.host('Ada');
    const focused = () => page.evaluate(() => document.activeElement.tagName);
    await page.getByRole('radio', { name: 'Campaign' }).click();
    await page.getByRole('combobox', { name: 'Practice' }).selectOption('sunrise');
    await button(page, 'Start').click();
    await room.skipCountdown(page);
    await page.getByText('To win, break it once').waitFor();

    const { serial } = room.party.match.state;
    await button(page, 'Retry').click();
    await until(() => room.party.match.state.serial !== serial);
    expect(await focused()).toBe('MAIN');
    await button(page, 'Menu').focus();
    await page.keyboard.press('Enter');
    await button(page, 'Leave').click();
    await button(page, 'Cancel').click();
    await eventually(focused).toBe('MAIN');
  });
});
