import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { InputButton } from '../../shared/protocol/input.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { hasProgram } from '../support/programs.ts';
import { button, confirm, eventually, expectAccessible, players, textbox, useBrowserRooms } from './browser-fixture.ts';

const [A, B, X, Y, LEFT, RIGHT] = [0, 1, 2, 3, 14, 15];
/** Fewer pixels to draw in software. */
const SMALL = { width: 320, height: 400 };

/** Runs before the page does, which starts with no gamepad, as it does after a reload. */
function installPads() {
  const pads = [null, null, null, null];
  navigator.getGamepads = () => pads;
  window.setPad = async (index, held) => {
    const wasConnected = pads[index] !== null;
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: held?.includes(at) }));
    pads[index] = held && { index, id: 'One model', connected: true, mapping: 'standard', axes: [0, 0], buttons };
    if (wasConnected !== Boolean(held)) dispatchEvent(new Event(held ? 'gamepadconnected' : 'gamepaddisconnected'));
    await new Promise(requestAnimationFrame);
  };
}

const prepare = (page: Page) => page.addInitScript(installPads);
/** Holds these buttons from now on, or with `null` unplugs the gamepad. */
const setPad = (page: Page, index: number, held: number[] | null) =>
  page.evaluate((args) => window.setPad(...args), [index, held]);

async function tap(page: Page, index: number, pressed: number) {
  await page.locator('#app > [aria-disabled]').waitFor({ state: 'detached' });
  await setPad(page, index, [pressed]);
  await setPad(page, index, []);
}

const expectPlayers = (page: Page, count: number) => eventually(() => players(page).count()).toBe(count);

describe.skipIf(!hasProgram('chromium'))('couch players', () => {
  const newRoom = useBrowserRooms();

  test('four steer their own ships by gamepads and keys, through an unplugging and a reload', {
    timeout: 180_000,
  }, async () => {
    const room = newRoom();
    const page = await room.host('Ann', { prepare });
    const members = () => [...room.party.logic.state.members.values()];
    await tap(page, 0, 4);
    await tap(page, 1, A);
    await expectPlayers(page, 2);
    for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
    await expectPlayers(page, 4);
    expect((await players(page).allTextContents()).join().match(/gamepad \d|w a s d|arrows/gi)).toEqual([
      'Gamepad 1',
      'Gamepad 2',
      'W A S D',
      'Arrows',
    ]);
    await tap(page, 2, A);
    await page.getByRole('alert').getByText('One screen takes four players').waitFor();
    await setPad(page, 2, null);
    await tap(page, 1, A);
    await eventually(() => members().map(({ ready }) => ready)).toEqual([false, true, false, false]);
    await expectAccessible(page);

    await page.setViewportSize(SMALL);
    await room.start(page, 'Raid');
    const steer = async (padIndexes: number[], sides: ('left' | 'right')[]) => {
      for (const [seat, index] of padIndexes.entries())
        await setPad(page, index, [sides[seat] === 'left' ? LEFT : RIGHT]);
      const keys = [sides[2] === 'left' ? 'KeyA' : 'KeyD', sides[3] === 'left' ? 'ArrowLeft' : 'ArrowRight'];
      const { width } = room.party.match.view.rules.field;
      const sideOf = ({ x }) => (x < 0.15 * width ? 'left' : x > 0.85 * width ? 'right' : 'between');
      const holdKeys = async () => {
        for (const key of keys) await page.keyboard.down(key);
        return room.party.match.state.seats.map(sideOf);
      };
      // On a busy machine, drawing in software can hold the page up for many seconds after a match appears.
      await expect.poll(holdKeys, { timeout: 60_000, interval: 50 }).toEqual(sides);
      for (const key of keys) await page.keyboard.up(key);
    };
    await steer([0, 1], ['right', 'left', 'right', 'left']);
    await page.keyboard.down('Enter');
    await setPad(page, 0, [Y]);
    const buttons = () => [0, 1, 2, 3].map((seat) => room.seat(seat).buttons);
    await eventually(buttons).toEqual([InputButton.flash, 0, 0, InputButton.primary]);
    await page.keyboard.up('Enter');

    await setPad(page, 1, null);
    await page.getByText('connect your gamepad').filter({ hasText: members()[1].name }).waitFor();
    await eventually(() => [0, 1, 2, 3].map((seat) => room.seat(seat).away)).toEqual([false, true, false, false]);
    await setPad(page, 3, [RIGHT]);
    await eventually(() => room.seat(1).away).toBe(false);
    await room.expectAtSide(1, 'right');

    const before = members().map(({ id, seat }) => [id, seat]);
    await page.reload();
    await eventually(() => members().map(({ unplugged }) => unplugged)).toEqual([true, true, false, false]);
    await steer([0, 3], ['left', 'left', 'left', 'right']);
    expect(members().map(({ id, seat }) => [id, seat])).toEqual(before);
  });

  test('at a big screen they host, name themselves, leave alone, are remembered, and pick a cup’s game', async () => {
    const room = newRoom();
    const page = await room.open({ prepare, viewport: { width: 960, height: 540 } });
    await page.getByRole('checkbox', { name: 'Use as a big screen' }).click();
    await button(page, 'Create room').click();
    await room.noteCode(page);
    const { state } = room.party.logic;
    const described = () =>
      [...state.members.values()].slice(1).map(({ id, name, assist }) => [name, assist, id === state.hostId]);
    await tap(page, 0, A);
    await expectPlayers(page, 1);
    await tap(page, 1, A);
    await expectPlayers(page, 2);
    const [[hostName]] = described();

    await tap(page, 1, Y);
    await textbox(page, 'Name').fill('Bo');
    await page.getByRole('dialog').getByRole('checkbox', { name: 'Assist' }).click();
    await expectAccessible(page);
    await tap(page, 1, B);
    const both = [
      [hostName, false, true],
      ['Bo', true, false],
    ];
    await eventually(described).toEqual(both);

    await tap(page, 1, B);
    await confirm(page, 'Leave');
    await expectPlayers(page, 1);
    await tap(page, 2, A);
    await expectPlayers(page, 2);
    await eventually(described).toEqual(both);

    await tap(page, 2, Y);
    await textbox(page, 'Name').fill('Cy');
    await button(page, 'Somebody new').click();
    await eventually(described).toEqual([both[0], ['Cy', false, false]]);
    await players(page).getByText('Cy').waitFor();
    await tap(page, 1, A);
    await expectPlayers(page, 3);
    await eventually(() => described()[2]).toEqual(both[1]);

    const tab = await room.tab(page);
    await button(tab, 'Be another player').waitFor();
    await tab.close();

    const { sequencer } = room.party.logic;
    sequencer.select('cup');
    sequencer.start();
    sequencer.abort();
    // Nobody has played, so all are level. The test says who is last, and gives them time.
    Object.assign(sequencer, { ticksToStart: seconds(60) });
    state.cupPickerId = [...state.members.keys()].at(-1);
    await page.locator('.cup-choice:focus').waitFor();
    for (const pressed of [RIGHT, A]) await tap(page, 0, pressed);
    await tap(page, 1, A);
    await eventually(() => state.cupPicked).toBe(true);
    expect(state.cupRounds[1]).toBe(state.cupChoices[0]);
  });

  test('a lone player keeps every device, until a friend asks for the only gamepad', async () => {
    const room = newRoom();
    const page = await room.host('Ann', { prepare });
    await page.keyboard.press('ArrowDown');
    await tap(page, 0, 4);
    await page.keyboard.press('ArrowUp');
    await tap(page, 0, X);
    await expectPlayers(page, 2);
    await tap(page, 0, B);
    await confirm(page, 'Leave');
    await expectPlayers(page, 1);
    await page.setViewportSize(SMALL);
    await room.start(page, 'Raid');
    await room.expectToSteer(page, 0, 'KeyA', 'left');
    await room.expectToSteer(page, 0, 'ArrowRight', 'right');
    expect(room.party.logic.state.members.size).toBe(1);

    for (const name of ['Menu', 'Room', 'Add a player here']) await button(page, name).click();
    await tap(page, 0, A);
    await expectPlayers(page, 2);
    for (const _dialog of ['Room', 'Menu']) await page.keyboard.press('Escape');
    await setPad(page, 0, [RIGHT]);
    await room.expectToSteer(page, 0, 'KeyA', 'left');
    await room.expectAtSide(1, 'right');
  });
});
