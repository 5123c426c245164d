import type { Page } from 'playwright-core';
import { describe, it, vi } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { PARTY_CUP, TallyRow } from '../../shared/protocol/room-state.ts';
import { until } from '../room/online.ts';
import { PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { type BrowserRoom, button, eventually, players, useBrowserRooms } from './browser-fixture.ts';
import { expectToFitPhones, expectToFitTelevisions, SMALL_PHONES, TELEVISIONS } from './layout.ts';
import { PAD, tapPad, withPad } from './pad.ts';

/** Each is as long as a name can be. */
const NAMES = [
  'Maximilian Woods',
  'WWWWWWWWWWWWWWWW',
  '风驰电掣的无敌超级宇宙飞行员小熊',
  'Golden Penguin 2',
  'Bartholomew Ames',
  'Wilhelmina Brown',
  'Commander Marmot',
  'Grandma Margaret',
];

async function setLanguage(page: Page, tag: string) {
  await page.evaluate((language) => {
    localStorage.setItem('wingmates.language', JSON.stringify(language));
    dispatchEvent(new StorageEvent('storage', { key: 'wingmates.language' }));
  }, tag);
  await page.locator(`html[lang="${tag}"]`).waitFor({ state: 'attached' });
}

async function inBothLanguages(page: Page, check: (page: Page) => Promise<void>) {
  await check(page);
  await setLanguage(page, 'zh-Hans');
  await check(page);
  await setLanguage(page, 'en');
}

/** The room's clock is stopped afterwards, so that the screen stays for as long as it is measured. */
async function playMatch(room: BrowserRoom, page: Page, scoreOf = (seat: number) => 1_234_567 - 98_765 * seat) {
  const { party } = room;
  // A small field is quicker to draw.
  await page.setViewportSize(SMALL_PHONES[1]);
  vi.restoreAllMocks();
  party.logic.sequencer.start();
  await room.skipCountdown(page);
  for (const seat of party.match.state.seats) seat.score = scoreOf(seat.index);
  party.logic.sequencer.abort();
  vi.spyOn(party.logic.sequencer, 'tick').mockReturnValue(true);
  for (const award of party.logic.state.awards) award.assign({ id: 'untouched', value: 100, isBest: true });
  await page.locator('.result-screen').waitFor();
}

function giveEveryoneWins({ party }: BrowserRoom) {
  const { tally, members } = party.logic.state;
  tally.clear();
  for (const { id, name, colour, role } of members.values()) {
    const row = new TallyRow().assign({ memberId: id, name, colour });
    for (const game of [PARTY_CUP, 'campaign', 'holdon', 'gallery']) row.wins.set(game, 3);
    if (role === 'player') tally.push(row);
  }
}

describe.skipIf(!hasProgram('chromium'))('the layout, with eight long names and in both languages', () => {
  const begin = useBrowserRooms();

  it('shows a big screen everything at once, large enough for three metres', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.open({ viewport: TELEVISIONS[0], prepare: withPad });
    const check = () => inBothLanguages(page, expectToFitTelevisions);
    await page.getByRole('checkbox', { name: 'big screen' }).click();
    await check();
    await button(page, 'Create room').click();
    await room.noteCode(page);
    await tapPad(page, PAD.down);
    const sessions = [];
    for (const name of NAMES) sessions.push(await party.enter(name, { assist: true }));
    const [host] = sessions;
    for (const session of sessions) session.send({ type: 'ready', ready: true });
    await eventually(() => players(page).count()).toBe(NAMES.length);
    giveEveryoneWins(room);
    for (const { rules, text } of games) {
      host.send({ type: 'select', selection: rules.id });
      await page.getByRole('heading', { name: text.title }).waitFor();
      await check();
    }
    host.send({ type: 'select', selection: 'campaign' });
    await until(() => party.logic.state.selection === 'campaign');
    await playMatch(room, page);
    await check();

    host.send({ type: 'lobby' });
    host.send({ type: 'select', selection: PARTY_CUP });
    await page.getByRole('heading', { name: 'Party cup' }).waitFor();
    await playMatch(room, page);
    await check();
    host.send({ type: 'endCup' });
    await page.locator('.podium').waitFor();
    await check();
  });

  it('fits a small phone both ways up, with no text under 11 px', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.open({ ...PHONE, viewport: SMALL_PHONES[0] });
    const check = () => inBothLanguages(page, expectToFitPhones);
    const checkDialog = async (name: string) => {
      await button(page, name).first().click();
      await check();
      await page.keyboard.press('Escape');
    };
    await check();
    await checkDialog('Settings');
    await page.getByRole('textbox', { name: 'Your name' }).fill(NAMES[0]);
    await button(page, 'Create room').click();
    await room.noteCode(page);
    for (const name of NAMES.slice(1)) (await party.enter(name, { assist: true })).send({ type: 'ready', ready: true });
    await eventually(() => players(page).count()).toBe(NAMES.length);
    giveEveryoneWins(room);
    await check();
    for (const name of ['Change name', 'Enlarge', 'wins, by game']) await checkDialog(name);
    await playMatch(room, page);
    await button(page, 'Watch replay').waitFor();
    await check();
    await checkDialog('High scores');
    await button(page, 'Watch replay').click();
    await page.getByRole('slider').waitFor();
    await check();
    await page.keyboard.press('Escape');

    await button(page, 'Back to lobby').click();
    await page.getByRole('radio', { name: 'Party cup' }).click();
    await check();
    await playMatch(room, page, (seat) => seat);
    await check();
    await button(page, 'End the cup').click();
    await page.getByRole('dialog').getByRole('button', { name: 'End the cup' }).click();
    await page.locator('.podium').waitFor();
    await check();
  });
});
