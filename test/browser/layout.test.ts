import type { Page } from 'playwright-core';
import { describe, it, vi } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { PARTY_CUP, TallyRow } from '../../shared/protocol/room-state.ts';
import { PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { type BrowserRoom, button, eventually, players, useBrowserRooms } from './browser-fixture.ts';
import { expectToFitPhones, expectToFitTelevisions, SMALL_PHONES, TELEVISIONS, withoutPainting } from './layout.ts';
import { PAD, settled, tapPad, withPad } from './pad.ts';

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
async function playMatch(room: BrowserRoom, page: Page, scoreOf?: (seat: number) => number) {
  const { party } = room;
  // A small field is quicker to draw.
  await page.setViewportSize(SMALL_PHONES[1]);
  vi.restoreAllMocks();
  party.logic.sequencer.start();
  await room.skipCountdown(page, { isReplayed: !scoreOf });
  if (scoreOf) for (const seat of party.match.state.seats) seat.score = scoreOf(seat.index);
  party.logic.sequencer.abort();
  vi.spyOn(party.logic.sequencer, 'tick').mockReturnValue(true);
  for (const award of party.logic.state.awards)
    award.assign({ id: 'untouched', isGamesOwn: false, value: 100, isBest: true });
  await page.locator('.result-screen').waitFor();
}

async function checkResult(room: BrowserRoom, page: Page, gameId: string, check: () => Promise<void>) {
  const { sequencer } = room.party.logic;
  sequencer.select(gameId);
  sequencer.setOption('sector', '12');
  await playMatch(room, page, (seat) => 1_234_567 - 98_765 * seat);
  if (gameId === 'expedition') await page.locator('.overview').waitFor();
  await check();
  sequencer.toLobby();
}

/** Gives every player a long name, every tag and many wins. */
function fillIn({ party }: BrowserRoom) {
  const { tally, members } = party.logic.state;
  for (const member of members.values()) member.assign({ name: NAMES[member.colour], ready: true, assist: true });
  for (const { id, name, colour, role } of members.values()) {
    const row = new TallyRow().assign({ memberId: id, name, colour });
    for (const game of [PARTY_CUP, 'campaign', 'holdon', 'gallery']) row.wins.set(game, 3);
    if (role === 'player') tally.push(row);
  }
}

async function shareTheCup({ party }: BrowserRoom, page: Page) {
  for (const standing of party.logic.state.standings) standing.place = 1;
  await page.getByRole('heading', { name: 'The cup is shared!' }).waitFor();
}

async function expectClearField(page: Page) {
  for (const viewport of SMALL_PHONES) {
    await page.setViewportSize(viewport);
    const overlaps = () =>
      page.locator('.field-host canvas, .lesson, .touch-buttons button').evaluateAll((elements) => {
        const boxes = elements.map((element) => element.getBoundingClientRect());
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        return boxes.map((box) => boxes.filter((other) => other !== box && meet(box, other)).length);
      });
    await eventually(overlaps).toEqual([0, 0, 0, 0]);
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
    const visitors = [];
    for (const name of NAMES) visitors.push(await party.enter(name));
    await eventually(() => players(page).count()).toBe(NAMES.length);
    await tapPad(page, PAD.down);
    await page.locator('.pad-hints').waitFor();
    await expectToFitTelevisions(page, [page.viewportSize()]);
    for (const session of visitors) party.leave(session);
    await eventually(() => players(page).count()).toBe(0);

    // The screen is fullest with players of its own, of whom one is the host, and with a gamepad's hints.
    await settled(page);
    await tapPad(page, PAD.start);
    for (const [index, key] of ['KeyW', 'ArrowUp'].entries()) {
      await eventually(() => players(page).count()).toBe(index + 1);
      await settled(page);
      await page.keyboard.press(key);
    }
    await eventually(() => players(page).count()).toBe(3);
    await tapPad(page, PAD.x);
    for (const name of NAMES.slice(3, -1)) await party.enter(name);
    await eventually(() => players(page).count()).toBe(NAMES.length - 1);
    await check();
    await party.enter(NAMES.at(-1));
    fillIn(room);
    await players(page).getByText(NAMES[0]).waitFor();
    await check();
    for (const { rules, text } of games) {
      party.logic.sequencer.select(rules.id);
      await page.getByRole('heading', { name: text.title }).waitFor();
      // Chinese is shorter, and the larger television shows the same picture.
      await expectToFitTelevisions(page, [page.viewportSize()]);
    }
    // The Campaign has the most columns, and Expedition the most beside them.
    for (const id of ['campaign', 'expedition']) await checkResult(room, page, id, check);

    party.logic.sequencer.select(PARTY_CUP);
    await playMatch(room, page, (seat) => seat);
    await check();
    party.logic.sequencer.endCup();
    await page.locator('.podium').waitFor();
    await check();
    await shareTheCup(room, page);
    await expectToFitTelevisions(page);
  });

  it('fits a small phone both ways up, with no text under 11 px', async () => {
    const room = begin();
    const { party } = room;
    const page = await room.open({ ...PHONE, viewport: SMALL_PHONES[0], prepare: withoutPainting });
    const check = () => inBothLanguages(page, expectToFitPhones);
    const checkDialog = async (name: string) => {
      await button(page, name).first().click();
      await check();
      await page.keyboard.press('Escape');
    };
    await check();
    await checkDialog('Settings');
    await button(page, 'Learn to fly').tap();
    for (const name of ['Steer', 'Focus', 'Graze', 'Bomb', 'Revive']) {
      await page.getByRole('heading', { name }).waitFor();
      // Its text is the longest.
      if (name === 'Graze') await check();
      if (name === 'Graze') await expectClearField(page);
      await button(page, 'Skip').tap();
    }
    await page.getByRole('heading', { name: 'Ready to fly!' }).waitFor();
    await check();
    await page.getByRole('textbox', { name: 'Your name' }).fill(NAMES[0]);
    await button(page, 'Create room').click();
    await room.noteCode(page);
    for (const name of NAMES.slice(1)) await party.enter(name);
    await eventually(() => players(page).count()).toBe(NAMES.length);
    fillIn(room);
    await check();
    for (const name of ['Change name', 'Enlarge', 'wins, by game']) await checkDialog(name);
    await checkResult(room, page, 'expedition', check);
    party.logic.sequencer.select('raid');
    await playMatch(room, page);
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
    await shareTheCup(room, page);
    await expectToFitPhones(page);
  });
});
