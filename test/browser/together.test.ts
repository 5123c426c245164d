import { describe, expect, it } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { describeRoom } from '../../client/ui/state/room-view.ts';
import { SHUFFLE_ROUNDS } from '../../shared/party/cup.ts';
import { until } from '../room/online.ts';
import { hasProgram } from '../support/programs.ts';
import {
  alertOf,
  button,
  confirm,
  eventually,
  expectAccessible,
  players,
  textbox,
  useBrowserRooms,
} from './browser-fixture.ts';

const PLAYED_TICKS = 45;

describe.skipIf(!hasProgram('chromium'))('playing together', () => {
  const begin = useBrowserRooms();

  it('two people create, join, play, see the same result and play again', async () => {
    const room = begin();
    const ada = await room.host('Ada');
    const ben = await room.open({ url: room.invite });
    expect(await ben.evaluate(() => isSecureContext)).toBe(false);
    const offeredName = await textbox(ben, 'Your name').inputValue();
    expect(offeredName).toMatch(/^\w+ \w+$/);
    await button(ben, 'Join').click();
    await button(ben, 'Ready').click();
    await players(ada).filter({ hasText: offeredName }).getByText('Ready').waitFor();
    expect(await ben.getByRole('radio', { name: 'Classic' }).isDisabled()).toBe(true);

    await room.start(ada, 'Classic');
    expect(await ada.locator('canvas').count()).toBe(1);
    await ada.mouse.move(0, 400);
    await ada.mouse.move(5, 400);
    await Promise.all([room.expectAtSide(0, 'left'), room.expectToSteer(ben, 1, 'KeyD', 'right')]);
    await ben.keyboard.press('Digit2');
    await ada.getByRole('list', { name: 'Scoreboard' }).getByText('Nice!').waitFor();
    // Few enemies come down the very edge.
    await ada.mouse.move(320, 400);
    await eventually(() => room.seat(0).score + room.seat(1).score).toBeGreaterThan(0);
    await room.endMatch(ada);

    const [hers, his] = await Promise.all([ada, ben].map((page) => page.locator('tbody td').allInnerTexts()));
    expect(his).toEqual(hers);
    const total = room.party.logic.state.match.seats.reduce((sum, seat) => sum + seat.score, 0);
    expect(await ben.locator('.total strong').innerText()).toBe(String(total));
    await button(ben, 'Play again').click();
    await ada.getByText('1 of 1 ready').waitFor();
    await button(ada, 'Play again').click();
    await button(ben, 'Menu').waitFor();
  });

  it('plays every game and a whole cup under one code', { timeout: 180_000 }, async () => {
    const room = begin();
    const page = await room.host('Ada', { viewport: { width: 480, height: 360 } });
    await room.party.enter('Ben');
    const playBriefly = async () => {
      await room.skipCountdown(page);
      await page.getByText(/^(How to play|Round \d of \d)$/).waitFor({ state: 'hidden' });
      await until(() => (room.party.match?.state.tick ?? PLAYED_TICKS) >= PLAYED_TICKS);
      room.party.logic.sequencer.live?.stop();
      while (room.party.match) room.party.skip(1);
      await page.getByRole('table').waitFor();
    };

    for (const { rules, text } of games) {
      await page.getByRole('radio', { name: text.title }).click();
      await button(page, 'Start').click();
      await page.getByRole('main', { name: text.title }).waitFor();
      expect(room.party.match.state.gameId).toBe(rules.id);
      await playBriefly();
      await button(page, 'Back to lobby').click();
    }

    await page.getByRole('radio', { name: 'Party cup' }).click();
    await button(page, 'Start').click();
    for (let round = 1; round <= SHUFFLE_ROUNDS; round++) {
      await page.locator('.overlay').getByText(`Round ${round} of ${SHUFFLE_ROUNDS}`).waitFor();
      await playBriefly();
      if (round < SHUFFLE_ROUNDS) await button(page, 'Next round').click();
    }
    await page.getByRole('heading', { name: /wins the cup|cup is shared/ }).waitFor();
    const points = [...room.party.logic.state.standings].map((row) => row.points);
    expect(Math.min(...points)).toBeGreaterThanOrEqual(8 * SHUFFLE_ROUNDS);
    const shown = await page.locator('tbody td:last-child').allInnerTexts();
    expect(shown.map(Number)).toEqual(points.sort((a, b) => b - a));
    expect(page.url()).toBe(room.invite);
  });

  it('gives the host bots, kicks, a hidden code, a pause and the handing over', async () => {
    const room = begin();
    const ada = await room.host('Ada');
    const ben = await room.guest('Ben');
    const { code, logic } = room.party;
    await button(ada, 'Add a bot').click();
    await button(ada, 'Ace').click();
    await eventually(() => players(ben).count()).toBe(3);
    await ben.getByText('with a bot stay off the boards').waitFor();
    await button(ada, 'Manage pilot 3').click();
    await button(ada, 'Remove').click();
    await eventually(() => players(ben).count()).toBe(2);

    await button(ben, 'Change name or colour').click();
    expect(await ben.getByRole('radio', { name: 'Sky' }).isDisabled()).toBe(true);
    await ben.getByRole('radio', { name: 'Violet' }).click();
    await textbox(ben, 'Name').fill('Benny');
    await button(ben, 'Done').click();
    await players(ada).getByText('Benny').waitFor();
    expect([...logic.state.members.values()].map(({ colour }) => colour)).toEqual([0, 5]);

    await button(ada, 'Room options').click();
    await ada.getByRole('checkbox', { name: 'on the boards' }).click();
    await ada.getByRole('checkbox', { name: 'Hide the code' }).click();
    await ada.keyboard.press('Escape');
    await ben.getByText('stay off the boards').waitFor();
    await ben.reload();
    for (const page of [ada, ben]) {
      await page.getByText('The code is hidden').waitFor();
      expect(page.url() + (await page.locator('body').textContent())).not.toContain(code);
      expect(await page.getByRole('img', { name: 'QR' }).count()).toBe(0);
    }

    await button(ada, 'Manage pilot 2').click();
    await button(ada, 'Make host').click();
    await button(ada, 'Ready').waitFor();
    await room.start(ben, 'Classic');
    await button(ben, 'Menu').click();
    await button(ben, 'Pause').click();
    await ada.getByText('The host has paused').waitFor();
    await button(ben, 'Resume').click();
    await ada.getByText('The host has paused').waitFor({ state: 'detached' });

    await button(ben, 'Menu').click();
    await button(ben, 'Room').click();
    await button(ben, 'Manage pilot 1').click();
    await button(ben, 'Kick out').click();
    await confirm(ben, 'Kick out');
    expect(await alertOf(ada)).toContain('removed you');
    const newTab = await ada.context().newPage();
    await newTab.goto(room.invite);
    await button(newTab, 'Join').click();
    expect(await alertOf(newTab)).toContain('removed you');

    await ben.getByRole('list', { name: 'Kicked out' }).getByRole('button', { name: 'Undo kick' }).click();
    await until(() => logic.state.kicked.size === 0);
    await button(newTab, 'Join').click();
    await button(newTab, 'Menu').waitFor();
  });

  it('retries a practice at once, with a ship that answers', async () => {
    const room = begin();
    const page = await room.host('Ada', { viewport: { width: 480, height: 360 } });
    await page.getByRole('combobox', { name: 'Practice' }).selectOption({ index: 1 });
    await room.start(page, 'Campaign');
    const first = room.party.match;
    await button(page, 'Retry').click();
    await until(() => room.party.match !== first);
    await room.expectToSteer(page, 0, 'ArrowLeft', 'left');
  });

  it('shows a big screen the code, the match and the standings, without giving it a seat', async () => {
    const room = begin();
    const screen = await room.open({ viewport: { width: 800, height: 450 } });
    await screen.getByRole('checkbox', { name: 'big screen' }).click();
    await button(screen, 'Create room').click();
    await room.noteCode(screen);
    const expectPoster = async () => {
      expect(await screen.locator('.code').textContent()).toBe(room.party.code);
      await screen.getByRole('img', { name: 'QR' }).waitFor();
      await expectAccessible(screen);
    };
    await expectPoster();

    const ada = await room.party.enter('Ada');
    await room.party.start(ada);
    await screen
      .getByRole('listitem')
      .filter({ hasText: /Ada.*1,0\d\d/ })
      .waitFor();
    expect(room.party.match.state.seats.length).toBe(1);
    await expectPoster();
    ada.send({ type: 'endMatch' });
    await screen.getByRole('heading', { name: 'Match ended' }).waitFor();
    await expectPoster();
  });

  it('gives the menus nothing new to render while a match plays', async () => {
    const { party } = begin();
    const ada = await party.enter('Ada');
    await party.start(ada);
    const before = describeRoom(ada);
    await party.expectToSteer(ada, 60);
    expect(describeRoom(ada)).toEqual(before);
  });
});
