import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { InputButton } from '../../shared/protocol/input.ts';
import { until } from '../room/online.ts';
import { PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { type BrowserRoom, button, eventually, useBrowserRooms } from './browser-fixture.ts';
import { SMALL_PHONES, TELEVISIONS } from './layout.ts';

/** What lies over the field or off the screen, the smallest text, and how much of the screen's side the field takes. */
function measure() {
  const field = document.querySelector('canvas').getBoundingClientRect();
  const parts = [...document.querySelectorAll('.panels :is(p, h2, li, button), .touch-buttons button')];
  const shown = parts.filter((element) => element.checkVisibility());
  const misplaced = shown.filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const across = Math.min(right, field.right) - Math.max(left, field.left);
    const down = Math.min(bottom, field.bottom) - Math.max(top, field.top);
    return (across > 1 && down > 1) || Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  });
  const sizes = shown
    .flatMap((element) => [element, ...element.querySelectorAll('*')])
    .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
    .map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  return {
    misplaced: misplaced.map(({ textContent, ariaLabel }) => ariaLabel ?? textContent),
    textPixels: Math.min(...sizes),
    share: Math.max(field.width / innerWidth, field.height / innerHeight),
    cards: document.querySelectorAll('.player-card').length,
  };
}

async function expectLayout(page: Page, viewport, { textPixels, share, cards = 0 }) {
  await page.setViewportSize(viewport);
  await eventually(() => page.evaluate(measure)).toSatisfy(
    (seen) =>
      seen.misplaced.length === 0 && seen.textPixels >= textPixels - 0.01 && seen.share >= share && seen.cards >= cards,
  );
}

/** Starts a game of eight, and stops its clock in the countdown. Returns a function that lets it go on. */
async function startStill({ party }: BrowserRoom, host, page: Page, selection: string) {
  host.send({ type: 'select', selection });
  for (let count = 0; count < 7; count++) host.send({ type: 'addBot', skill: 'novice' });
  host.send({ type: 'start' });
  await until(() => party.logic.state.phase === 'match' && party.match);
  const { logic } = party;
  const tick = logic.tick.bind(logic);
  logic.tick = () => {};
  await page.locator('.playfield canvas').waitFor();
  return () => {
    logic.tick = tick;
  };
}

describe.skipIf(!hasProgram('chromium'))('the layout of a match', () => {
  const begin = useBrowserRooms();

  it.each(['campaign', 'runner'])(
    'leaves the field of %s uncovered on a small phone, from the countdown on',
    async (game) => {
      const room = begin();
      const host = await room.party.enter('Ben');
      const page = await room.guest('Bartholomew', { ...PHONE, viewport: SMALL_PHONES[0] });
      await page.touchscreen.tap(2, 300);
      const goOn = await startStill(room, host, page, game);
      await page.getByText('How to play').waitFor();
      await page.locator('.touch-buttons').waitFor();
      for (const viewport of SMALL_PHONES) await expectLayout(page, viewport, { textPixels: 11, share: 0.5 });

      goOn();
      await room.skipCountdown(page);
      await eventually(async () => {
        await button(page, 'Flash my ship').tap();
        return room.seat(1).buttons;
      }).toBe(InputButton.flash);
      for (const viewport of SMALL_PHONES)
        await expectLayout(page, viewport, { textPixels: 11, share: 0.78, cards: 8 });
    },
  );

  it('gives the field the full height of a big screen, with the code and a card for each player', async () => {
    const room = begin();
    const host = await room.party.enter('Ben');
    const page = await room.open({ url: room.invite });
    await page.getByRole('checkbox', { name: 'big screen' }).click();
    await button(page, 'Join').click();
    await until(() => room.party.logic.state.members.size === 2);
    await startStill(room, host, page, 'raid');
    await page.getByText(room.party.code).waitFor();
    for (const viewport of TELEVISIONS) {
      await expectLayout(page, viewport, { textPixels: viewport.height / 40, share: 0.999, cards: 8 });
    }
    expect(await page.getByRole('list', { name: 'Scoreboard' }).getByRole('listitem').first().innerText()).toMatch(
      /^1\s+Ben/,
    );
  });
});
