import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { upgradeText } from '../../client/games/expedition/upgrades/text.ts';
import { QUIET_MS } from '../../client/ui/choice/chooser.ts';
import { questionFor } from '../../shared/games/expedition/choices.ts';
import { choiceState, routeOf, runState } from '../../shared/games/expedition/state.ts';
import { buildOf, UPGRADE_IDS } from '../../shared/games/expedition/upgrades/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { until } from '../room/online.ts';
import { PHONE } from '../support/browser.ts';
import { answering } from '../support/expedition.ts';
import { makeInvulnerable } from '../support/match.ts';
import { hasProgram } from '../support/programs.ts';
import { eventually, expectAccessible, useBrowserRooms } from './browser-fixture.ts';
import { expectToFitPhones, SMALL_PHONES } from './layout.ts';
import { PAD, tapPad, withPad } from './pad.ts';

const nameOf = (id: string) => upgradeText[`upgrade.${id}`];
/** The open choice's cards, once they take a pick. */
const cardsOf = (page: Page) => page.locator('.choice').getByRole('button', { disabled: false });

/** Runs before the page does. It presses Space before every frame, until `window.isHammering` is cleared. */
function hammerSpace() {
  window.isHammering = true;
  requestAnimationFrame(function press() {
    if (!window.isHammering) return;
    requestAnimationFrame(press);
    for (const type of ['keydown', 'keyup']) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true }));
    }
  });
}

describe.skipIf(!hasProgram('chromium'))('Expedition in the page', () => {
  const begin = useBrowserRooms();

  it('lets a late joiner pick and vote by tap, keys and gamepad, and then shows the builds', {
    timeout: 120_000,
  }, async () => {
    const room = begin();
    const { party } = room;
    const host = await party.enter('Ann');
    const drafting = answering(({ kind }) => (kind === 'draft' ? 0 : undefined));
    party.controllers.set(host, drafting);
    host.send({ type: 'select', selection: 'expedition' });
    host.send({ type: 'option', key: 'sector', value: '5' });
    host.send({ type: 'start' });
    const match = await until(() => party.match);
    const { state } = match;
    const run = runState.of(state);
    makeInvulnerable(match);
    // One who came during the countdown would be a starter, with nothing to catch up on.
    await until(() => state.tick > 0);

    const page = await room.guest('Bo', { ...PHONE, viewport: SMALL_PHONES[0], prepare: withPad });
    await page.evaluate(hammerSpace);
    const seat = await until(() => state.seats[1]);
    makeInvulnerable(match);
    const picks = () => buildOf(state, seat).ids.filter((id) => UPGRADE_IDS.includes(id));
    const expectToPick = async (place: number, act: () => Promise<unknown>) => {
      const { offers } = await until(() => questionFor(state, seat));
      const wanted = [...picks(), UPGRADE_IDS[offers[place]]];
      await cardsOf(page)
        .nth(place)
        .getByText(nameOf(wanted.at(-1)), { exact: true })
        .waitFor();
      await act();
      await eventually(picks).toEqual(wanted);
    };

    await until(() => questionFor(state, seat));
    // A slow browser needs longer than a player gets.
    choiceState.of(seat).pickEndTick += seconds(60);
    await page.getByRole('region', { name: 'Catch up' }).getByText('Picks left: 4').waitFor();
    await page.waitForTimeout(2 * QUIET_MS);
    expect([picks(), await cardsOf(page).count()]).toEqual([[], 0]);
    await page.evaluate(() => (window.isHammering = false));
    await cardsOf(page).first().waitFor();
    await expectAccessible(page);

    const pressKeys = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const pressPad = async (...indexes: number[]) => {
      for (const index of indexes) await tapPad(page, index);
    };
    await expectToPick(1, () => cardsOf(page).nth(1).tap());
    await expectToPick(2, () => pressKeys('ArrowDown', 'ArrowDown', 'Space'));
    await expectToPick(1, () => pressPad(PAD.right, PAD.a));
    await expectToPick(1, () => pressKeys('Tab', 'Enter'));
    await page.getByRole('region', { name: 'Catch up' }).waitFor({ state: 'detached' });
    await room.expectToSteer(page, 1, 'ArrowLeft', 'left');

    // The jump puts both away. The match then waits for the page, and the host comes back after it.
    party.controllers.delete(host);
    while (state.tick < run.phaseEndTick - seconds(0.5)) match.step();
    await until(() => !seat.away);
    party.controllers.set(host, drafting);
    await page.getByRole('region', { name: 'Pick an upgrade' }).waitFor();
    await expectToPick(2, () => cardsOf(page).nth(2).tap());

    const ballot = page.getByRole('region', { name: 'Where next?' });
    await ballot.getByRole('button', { disabled: false }).first().waitFor();
    const expectToVote = async (vote: number, act: () => Promise<unknown>) => {
      await act();
      await eventually(() => choiceState.of(seat).vote).toBe(vote);
    };
    await expectToVote(2, () => pressKeys('ArrowRight', 'Enter'));
    await expectToVote(1, () => pressPad(PAD.left, PAD.a));
    await expectToVote(2, () => cardsOf(page).nth(1).tap());
    await ballot.getByRole('button', { name: /Risk: .+ Reward: .+ Votes: 1\. Bo/, pressed: true }).waitFor();
    const chosen = run.right;
    party.controllers.set(
      host,
      answering(() => 1),
    );
    await eventually(() => routeOf(state)[1]?.sector).toEqual(chosen);

    host.send({ type: 'endMatch' });
    const listed = page.getByRole('list', { name: 'Upgrades' }).locator('b');
    await listed.first().waitFor();
    expect((await listed.allInnerTexts()).sort()).toEqual(buildOf(state, seat).ids.map(nameOf).sort());
    await page.getByRole('img', { name: /^Sector 6: .+ The run ended here\.$/ }).waitFor();
    await page.getByText(/^Reached sector 6 of 12/).waitFor();
    await expectAccessible(page);
    await expectToFitPhones(page);
  });
});
