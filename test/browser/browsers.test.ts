import { describe, expect, it } from 'vitest';
import { builtIns } from '../../scripts/newer-features.ts';
import { hasProgram } from '../support/programs.ts';
import { alertOf, button, eventually, useBrowserRooms } from './browser-fixture.ts';

/** Runs in the page. Members go first, while their owners can still be reached. */
function deleteBuiltIns(names: string[]) {
  const TypedArray = Object.getPrototypeOf(Int8Array);
  for (const [owner, member] of names.filter((name) => name.includes('.')).map((name) => name.split('.'))) {
    const holder = { TypedArray, Window: window }[owner] ?? window[owner];
    if (holder) Reflect.deleteProperty(Object.hasOwn(holder, member) ? holder : (holder.prototype ?? {}), member);
  }
  for (const name of names) Reflect.deleteProperty(window, name);
}

/** Runs in the page. */
function breakOptionalFeatures() {
  const get = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  for (const name of ['localStorage', 'sessionStorage', 'AudioContext']) Object.defineProperty(window, name, { get });
  for (const name of ['getGamepads', 'vibrate']) navigator[name] = get;
  for (const name of ['wakeLock', 'clipboard', 'audioSession']) Object.defineProperty(navigator, name, { get });
  Object.defineProperty(document, 'fonts', { value: undefined });
  Element.prototype.requestFullscreen = get;
  delete window.ResizeObserver;
  delete window.OffscreenCanvas;
}

describe.skipIf(!hasProgram('chromium'))('browsers', () => {
  const begin = useBrowserRooms();

  it('plays with only the built-ins of the oldest Chromium, and with every optional feature broken', async () => {
    const room = begin();
    const prepare = async (fresh) => {
      await fresh.addInitScript(deleteBuiltIns, builtIns(['chrome']).newer);
      await fresh.addInitScript(breakOptionalFeatures);
    };
    const page = await room.host('Ada', { prepare });
    expect(await page.evaluate(() => [typeof structuredClone, typeof Object.groupBy, typeof [].keys().map])).toEqual(
      Array(3).fill('undefined'),
    );
    await room.start(page, 'Classic');
    await room.expectToSteer(page, 0, 'ArrowLeft', 'left');
    room.party.match.world.hurt(room.seat(), 1, room.party.match.state.tick);
    await page.setViewportSize({ width: 640, height: 350 });
    await eventually(async () => (await page.locator('canvas').boundingBox()).height).toBeCloseTo(350);
    await button(page, 'Menu').click();
    await button(page, 'Full screen').click();
    await page.getByRole('dialog', { name: 'Full screen' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog', { name: 'Full screen' }).waitFor({ state: 'hidden' });
    await page.keyboard.press('Escape');
    await room.endMatch(page);
  });

  it('says so when it is too old to run the page, or could not load it', async () => {
    const room = begin();
    const page = await room.open();
    const script = /assets\/index-.*\.js/;
    // The test expects this error, so it does not count as a fault.
    await page.addInitScript(() => addEventListener('error', (event) => event.preventDefault()));
    await page.route(script, (route) => route.fulfill({ contentType: 'text/javascript', body: 'newer syntax' }));
    await page.reload();
    expect(await alertOf(page)).toMatch(/too old.*Chrome 94, Firefox 125, Safari 16\.4/);
    expect(await page.getByRole('progressbar').count()).toBe(0);

    await page.route(script, (route) => route.abort());
    await page.reload();
    expect(await alertOf(page)).toMatch(/could not be loaded/);
  });

  it('takes the ship out of play while there is no WebGL context, and draws again on a new one', async () => {
    const room = begin();
    const page = await room.host('Ada');
    await room.start(page, 'Classic');
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      document.querySelector('.playfield canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
        return type.startsWith('webgl') && !window.hasGpu ? null : getContext.call(this, type, ...rest);
      };
    });
    await page.getByText('The browser has stopped drawing').waitFor();
    await page.getByText('You are away').waitFor();
    expect(room.seat().away).toBe(true);

    await page.evaluate(() => Object.assign(window, { hasGpu: true }) && undefined);
    await page.getByText('You are back in').waitFor();
    await room.expectToSteer(page, 0, 'ArrowLeft', 'left');
    expect(await page.locator('.playfield canvas').isVisible()).toBe(true);
  });
});
