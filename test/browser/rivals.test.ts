import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { layOut } from '../../client/games/rivals/layout.ts';
import { sounds } from '../../client/games/rivals/sounds.ts';
import { rivalState } from '../../shared/games/rivals/state.ts';
import { FIELD } from '../../shared/shooter/field.ts';
import { hasProgram } from '../support/programs.ts';
import { button, eventually, expectAccessible, PATIENCE, useBrowserRooms } from './browser-fixture.ts';

function recordPitches() {
  window.startedHz = new Set();
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.startedHz.add(this.frequency.value);
    start.call(this, time);
  };
}

/** The large sky's place on the page, in a match of two. */
async function largeSky(page: Page) {
  const box = await page.locator('canvas').boundingBox();
  const [area] = layOut(box, 1, 1).large;
  return { ...area, x: box.x + area.x, y: box.y + area.y };
}

/** The large sky's blue as a multiple of its red, at its left side, which the summary does not cover. */
async function blueness(page: Page) {
  const png = await page.screenshot({ clip: { ...(await largeSky(page)), width: 24 } });
  return page.evaluate(
    async (bytes) => {
      const brush = new OffscreenCanvas(1, 1).getContext('2d');
      brush.imageSmoothingQuality = 'high';
      brush.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 1, 1);
      const [red, , blue] = brush.getImageData(0, 0, 1, 1).data;
      return blue / red;
    },
    [...png],
  );
}

describe.skipIf(!hasProgram('chromium'))('Rivals in the page', () => {
  const begin = useBrowserRooms();

  it('gives a lone host a bot, sounds a sent chain, and has a result and a replay of either sky', {
    timeout: 90_000,
  }, async () => {
    const room = begin();
    const page = await room.host('Ada', {
      viewport: { width: 700, height: 420 },
      prepare: (fresh) => fresh.addInitScript(recordPitches),
    });
    // The fixture's own start adds health, which no replay would match.
    await page.getByRole('radio', { name: 'Rivals' }).click();
    await button(page, 'Start').click();
    await page.locator('.playfield canvas').waitFor();
    expect(room.party.match.view.seats.map(({ bot }) => bot)).toEqual([false, true]);

    // The bot keeps out of the way, or the player's chains would only cancel its attacks.
    room.party.logic.sequencer.live.bots.assign(room.seat(1), () => ({ x: 0, y: FIELD.height, buttons: 0 }));

    const sky = await largeSky(page);
    const pointAt = (x, y) =>
      page.mouse.move(sky.x + (x * sky.width) / FIELD.width, sky.y + (y * sky.height) / FIELD.height, { steps: 2 });
    await pointAt(200, 600);
    await eventually(() => Math.hypot(room.seat().x - 200, room.seat().y - 600)).toBeLessThan(4);

    const sendHz = sounds.send.tones[1].hz;
    await pointAt(FIELD.width / 2, 600);
    await eventually(() => page.evaluate((hz) => window.startedHz.has(hz), sendHz)).toBe(true);
    expect(rivalState.of(room.seat()).powerSent).toBeGreaterThan(0);

    await room.endMatch(page);
    await page.getByText(/^Sent the most: .+ \(\d+\)$/).waitFor();
    await page.getByText(/^Longest chain: .+ \(\d+\)$/).waitFor();
    await expectAccessible(page);

    await button(page, 'Watch replay').click();
    await page.getByRole('slider', { name: 'Position' }).waitFor(PATIENCE);
    await page.getByLabel('Follow').selectOption('0');
    await eventually(() => blueness(page)).toBeGreaterThan(2);
    await page.getByLabel('Follow').selectOption('1');
    await eventually(() => blueness(page)).toBeLessThan(1.3);
  });
});
