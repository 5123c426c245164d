import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { until } from '../room/online.ts';
import { hasProgram } from '../support/programs.ts';
import { ADMIN } from '../support/server.ts';
import { button, eventually, expectAccessible, players, textbox, useBrowserRooms } from './browser-fixture.ts';
import { expectReachable, holdPad, PAD, pressByPad, settled, tapPad, typeByPad, withPad } from './pad.ts';

const PASSWORD = 'Op3n "\\~';
const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));

const dialogs = (page: Page) => page.locator('dialog[open]');
const inDialog = (page: Page, name: string) => dialogs(page).last().getByRole('button', { name });
const hints = (page: Page) => page.locator('.pad-hints > span').allTextContents();

async function closeDialog(page: Page) {
  const count = await dialogs(page).count();
  await settled(page);
  await tapPad(page, PAD.b);
  await eventually(() => page.locator('dialog').count()).toBe(count - 1);
}

/** Opens each dialog, checks that the D-pad reaches all of it, and closes it. */
async function walkDialogs(page: Page, ...names: string[]) {
  for (const name of names) {
    await pressByPad(button(page, name).last());
    await expectReachable(page);
    await closeDialog(page);
  }
}

describe.skipIf(!hasProgram('chromium'))('a gamepad alone', () => {
  const begin = useBrowserRooms({ CREATE_PASSWORD: PASSWORD });

  it('goes from the home page of a server with a password to the podium, and reaches every control', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.open({ prepare: withPad });
    await page.getByLabel('Server password').waitFor();
    await tapPad(page, PAD.down);
    await pressByPad(button(page, 'Create room'));
    await page.getByRole('alert').getByText('takes a password').waitFor();
    await expectReachable(page);
    await pressByPad(textbox(page, 'Your name'));
    await typeByPad(page, 'Ada Lx');
    expect(await hints(page)).toEqual(['ASelect', 'BClose', 'XErase', 'YShift', 'StartDone']);
    await expectReachable(page);
    await expectAccessible(page);
    for (const index of [PAD.x, PAD.start]) await tapPad(page, index);
    await pressByPad(page.getByLabel('Server password'));
    const keys = () => page.locator('.keyboard > button:not([data-pad])').allTextContents();
    await eventually(keys).toContain('a');
    const plainKeys = await keys();
    await tapPad(page, PAD.y);
    await eventually(async () => [' ', ...plainKeys, ...(await keys())].sort()).toEqual(PRINTABLE_ASCII);
    await typeByPad(page, PASSWORD);
    await tapPad(page, PAD.start);
    await room.noteCode(page);
    expect(await players(page).locator('bdi').allInnerTexts()).toEqual(['Ada L']);

    const ben = await party.enter('Ben');
    await pressByPad(button(page, 'Add a bot'));
    await pressByPad(button(page, 'Rookie'));
    await eventually(() => players(page).count()).toBe(3);
    await expectReachable(page);
    await walkDialogs(page, 'Room options', 'Change name', 'Manage pilot 2', 'Enlarge', 'Say something');
    await pressByPad(button(page, 'Manage pilot 3'));
    await pressByPad(inDialog(page, 'Remove'));
    await eventually(() => players(page).count()).toBe(2);
    await page.locator('.roster :focus').waitFor();
    await pressByPad(button(page, 'Keep this room'));
    await pressByPad(page.getByLabel('Server password'));
    await typeByPad(page, PASSWORD);
    await tapPad(page, PAD.start);
    await button(page, 'History').waitFor();
    await pressByPad(page.getByRole('radio', { name: 'Party cup' }));
    await page.getByRole('heading', { name: 'Party cup' }).waitFor();
    await expectReachable(page);

    await tapPad(page, PAD.start);
    await room.skipCountdown(page, { isReplayed: true });
    await tapPad(page, PAD.start);
    await expectReachable(page);
    await walkDialogs(page, 'How to play', 'Room');
    await closeDialog(page);
    party.leave(ben);
    await until(() => party.logic.state.members.size === 1);
    party.logic.sequencer.abort();
    await page.getByText('You pick the next game').waitFor();
    await expectReachable(page);
    await pressByPad(page.locator('.cup-choice').last());
    await until(() => party.logic.state.cupPicked);
    await pressByPad(button(page, 'End the cup'));
    await pressByPad(inDialog(page, 'End the cup'));
    await page.getByRole('heading', { name: 'Ada L wins the cup!' }).waitFor();
    const replay = page.getByRole('link', { name: 'Replay of round 1' });
    await replay.waitFor();
    await expectReachable(page);

    await pressByPad(replay);
    await page.getByRole('slider').waitFor();
    await expectReachable(page);
    await tapPad(page, PAD.b);
    await pressByPad(button(page, 'Back to lobby'));
    await pressByPad(button(page, 'History'));
    for (const name of ['Matches', 'Records', 'Room', 'People']) {
      await pressByPad(page.getByRole('radio', { name, exact: true }));
      await expectReachable(page);
    }
    await pressByPad(inDialog(page, 'Ben'));
    await pressByPad(page.getByRole('combobox', { name: 'The same person as' }));
    await pressByPad(inDialog(page, 'Ada L'));
    await page.getByRole('dialog', { name: /Ben.*Ada L.*\?$/ }).waitFor();
  });

  it('types a room code, sets options, scrolls a long list, and steers', async () => {
    const room = begin();
    const { party } = room;
    const first = await party.enter('Ben');
    const page = await room.open({ prepare: withPad });
    await button(page, 'Join').waitFor();
    await tapPad(page, PAD.down);
    await pressByPad(button(page, 'Learn to fly'));
    await page.getByRole('heading', { name: /Steer/ }).waitFor();
    await tapPad(page, PAD.start);
    await page.getByRole('heading', { name: /Focus/ }).waitFor();
    await tapPad(page, PAD.back);

    await pressByPad(button(page, 'Settings'));
    await settled(page);
    await tapPad(page, PAD.left);
    expect(await page.getByRole('slider', { name: 'Music' }).inputValue()).toBe('55');
    await expectReachable(page);
    await walkDialogs(page, 'Change keys');
    await closeDialog(page);

    const entry = { names: ['Ada'], score: 7, players: 1, difficulty: '', playedAt: '2026' };
    const entries = Array.from({ length: 10 }, (_, index) => ({ ...entry, replayId: String(index).repeat(32) }));
    await page.route('**/api/leaderboard/*', (route) => route.fulfill({ json: { entries, rulesVersions: [1] } }));
    await pressByPad(button(page, 'High scores'));
    const teamSize = page.getByRole('combobox', { name: 'Team' });
    await pressByPad(teamSize);
    expect(await teamSize.inputValue()).toBe('1');
    await tapPad(page, PAD.x);
    await pressByPad(inDialog(page, '8'));
    await page.getByRole('link', { name: 'place 10' }).waitFor();
    expect(await teamSize.inputValue()).toBe('8');
    await expectReachable(page);
    await closeDialog(page);

    await pressByPad(textbox(page, 'Room code'));
    await typeByPad(page, party.code);
    await eventually(() => players(page).count()).toBe(2);
    const headers = { ...ADMIN, 'Content-Type': 'application/json' };
    await fetch(`${party.server.url}api/admin/message`, { method: 'POST', headers, body: '{"text": "Supper!"}' });
    await button(page, 'Dismiss').waitFor();
    await expectReachable(page);
    await pressByPad(button(page, 'Dismiss'));
    party.leave(first);
    for (const name of 'CDEFGHI') await party.enter(name);
    await pressByPad(page.getByRole('radio', { name: 'Raid' }));
    await page.getByRole('heading', { name: 'Raid' }).waitFor();
    await page.getByText('Left stick').waitFor();
    await tapPad(page, PAD.start);
    await room.skipCountdown(page);
    await holdPad(page, PAD.left);
    await room.expectAtSide(0, 'left');
    await holdPad(page);

    await tapPad(page, PAD.start);
    await pressByPad(button(page, 'End match'));
    await pressByPad(page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name: 'End match' }));
    await button(page, 'Watch replay').waitFor();
    await expectReachable(page);
    await pressByPad(button(page, 'Play again'));
    await button(page, 'Menu').waitFor();
  });

  it('works a big screen without joining it, and says what a browser will not do for a gamepad', async () => {
    const room = begin();
    await room.party.enter('Ben');
    const ignoreGamepads = () => {
      Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
      Object.defineProperty(BaseAudioContext.prototype, 'state', { value: 'suspended' });
      Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('No gesture'));
    };
    const prepare = (page: Page) => Promise.all([withPad(page), page.addInitScript(ignoreGamepads)]);
    const page = await room.open({ url: room.invite, viewport: { width: 960, height: 540 }, prepare });
    await page.getByText('Nothing to install').click();
    await tapPad(page, PAD.down);
    await pressByPad(page.getByRole('checkbox', { name: 'big screen' }));
    await tapPad(page, PAD.start);
    await eventually(() => hints(page)).toEqual(['APlay here', 'BBack', 'For sound, click or press a key once']);
    await pressByPad(button(page, 'Full screen'));
    await dialogs(page).getByText('would not go full screen').waitFor();
    await closeDialog(page);
    expect(await players(page).count()).toBe(1);
    await tapPad(page, PAD.a);
    await eventually(() => players(page).count()).toBe(2);
    await expectReachable(page);
  });
});
