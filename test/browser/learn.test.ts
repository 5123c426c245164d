import { describe, expect, it } from 'vitest';
import { hasProgram } from '../support/programs.ts';
import { button, eventually, expectAccessible, expectToFit, textbox, useBrowserRooms } from './browser-fixture.ts';

describe.skipIf(!hasProgram('chromium'))('Learn to fly', () => {
  const begin = useBrowserRooms();

  it('is played to its end with no traffic but its files, and keeps the invite', async () => {
    const room = begin();
    const page = await room.open({ url: `${room.url}?room=BCDFG`, viewport: { width: 640, height: 360 } });
    await button(page, 'Learn to fly').click();
    await button(page, 'Skip').waitFor();
    await page.goBack();
    await button(page, 'Learn to fly').waitFor();

    const traffic = [];
    page.on('websocket', (socket) => traffic.push(socket.url()));
    page.on('request', (request) => request.url().includes('/assets/') || traffic.push(request.url()));
    await button(page, 'Learn to fly').click();
    const lesson = (name) => page.getByRole('heading', { name, level: 2 });
    await lesson(/Steer.*Mouse/).waitFor();
    await expectToFit(page);
    const field = await page.locator('.playfield canvas').boundingBox();
    const flyTo = (x, y) => page.mouse.move(field.x + (field.width * x) / 480, field.y + (field.height * y) / 640);
    const progress = () => page.getByRole('progressbar').evaluate((bar) => bar.getAttribute('aria-valuenow') / 100);

    for (const [index, [x, y]] of [
      [110, 470],
      [240, 340],
      [370, 470],
    ].entries()) {
      await flyTo(x, y);
      if (index < 2) await eventually(progress).toBeGreaterThan(index / 3 + 0.1);
    }
    await lesson(/Focus.*Click/).waitFor();
    await page.keyboard.down('Shift');
    await lesson(/Focus.*Shift/).waitFor();
    await flyTo(150, 300);
    await lesson(/Graze/).waitFor();
    await page.keyboard.up('Shift');
    // The bullets fall 90 pixels nearer the middle than the ship was.
    await flyTo(224, 250);
    await lesson(/Bomb.*X/).waitFor();
    await page.keyboard.press('x');
    await lesson(/Revive/).waitFor();
    await flyTo(370, 360);

    await page.getByRole('heading', { name: 'Ready to fly!' }).waitFor();
    expect(await textbox(page, 'Room code').inputValue()).toBe('BCDFG');
    expect(traffic).toEqual([]);
    await expectAccessible(page);
    await button(page, 'Create room').click();
    await button(page, 'Start').waitFor();
    await room.noteCode(page);
  });
});
