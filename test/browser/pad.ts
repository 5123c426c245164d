import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { withoutPainting } from './layout.ts';

export const PAD = { a: 0, b: 1, x: 2, y: 3, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs before the page does. Frames are slow to draw in software, so `window.pad` has the pad read without one. */
function installPad(PAD) {
  const request = requestAnimationFrame;
  let reads: FrameRequestCallback[] | undefined;
  window.requestAnimationFrame = (callback) => {
    reads?.push(callback);
    return request(callback);
  };
  const hold = (held) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
    navigator.getGamepads = () => [
      { index: 0, id: 'pad', connected: true, mapping: 'standard', axes: [0, 0], buttons },
    ];
    // Only what reads the pads asks for a frame on this event.
    const asked = [];
    reads = asked;
    dispatchEvent(new Event('gamepadconnected'));
    reads = undefined;
    for (const read of asked) read(performance.now());
  };
  const tap = (index) => [index, undefined].forEach(hold);

  const layer = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const panes = () => [...layer().querySelectorAll('.scroller, .dialog-body, [data-pane]')];
  const save = () => ({ focused: document.activeElement, tops: panes().map(({ scrollTop }) => scrollTop) });
  const restore = ({ focused, tops }) => {
    focused.focus({ preventScroll: true });
    for (const [index, pane] of panes().entries()) pane.scrollTop = tops[index];
  };
  const isSame = (a, b) =>
    a.focused === b.focused && (!panes().includes(a.focused) || String(a.tops) === String(b.tops));
  const isSeen = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const view = element.parentElement.closest('.scroller, .dialog-body, [data-pane], dialog, body');
    const edges = view.getBoundingClientRect();
    return top >= edges.top - 2 && bottom <= edges.bottom + 2 && left >= -1 && right <= innerWidth + 1;
  };
  /** Tries every direction from every place that the D-pad leads to, until it finds `target`, and then puts the focus back. */
  const explore = (target?: Element) => {
    const places = [{ ...save(), path: [], next: [] }];
    const faults = new Set();
    const seenTops = [places[0].tops];
    for (const place of places) {
      if (places.some(({ focused }) => focused === target)) break;
      const isSlider = place.focused.type === 'range';
      for (const direction of isSlider ? ['up', 'down'] : ['up', 'down', 'left', 'right']) {
        restore(place);
        // A pane may scroll for a while under a control that keeps the focus.
        const path = [...place.path];
        let [before, now] = [undefined, place];
        while (!before || (isSame(now, place) && String(now.tops) !== String(before.tops))) {
          tap(PAD[direction]);
          path.push(direction);
          [before, now] = [now, save()];
          seenTops.push(now.tops);
        }
        if (!isSeen(now.focused)) faults.add(`out of sight: ${nameOf(now.focused)}`);
        if (!places.some((known) => isSame(known, now))) places.push({ ...now, path, next: [] });
        place.next.push(places.find((known) => isSame(known, now)));
      }
    }
    for (const [index, { scrollHeight, clientHeight, className }] of panes().entries()) {
      const tops = seenTops.map((each) => each[index]);
      const unseen = Math.max(Math.min(...tops), scrollHeight - clientHeight - Math.max(...tops));
      if (unseen > 2) faults.add(`never scrolled to its end: ${className}`);
    }
    restore(places[0]);
    return { places, faults };
  };
  const nameOf = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.slice(0, 40);

  window.pad = {
    hold,
    tap,
    faults() {
      const { places, faults } = explore();
      for (const control of layer().querySelectorAll(':is(button, input, select, a[href]):not(:disabled)')) {
        const isReached = places.some(({ focused }) => focused === control);
        if (control.checkVisibility() && !isReached) faults.add(`out of reach: ${nameOf(control)}`);
      }
      const leadBack = new Set([places[0]]);
      for (const known of leadBack) for (const place of places) if (place.next.includes(known)) leadBack.add(place);
      for (const place of places) if (!leadBack.has(place)) faults.add(`no way back from: ${nameOf(place.focused)}`);
      return [...faults];
    },
    goTo(target) {
      const path = explore(target).places.find(({ focused }) => focused === target)?.path ?? [];
      for (const direction of path) tap(PAD[direction]);
      return document.activeElement === target;
    },
  };
}

/** For `prepare`: the page gets one gamepad, and is not painted. */
export const withPad = (page: Page) => Promise.all([page.addInitScript(installPad, PAD), withoutPainting(page)]);

export const tapPad = (page: Page, index: number) => page.evaluate((held) => window.pad.tap(held), index);
/** Holds one button until the next call, or none. */
export const holdPad = (page: Page, index?: number) => page.evaluate((held) => window.pad.hold(held), index);

/** Waits until the screen takes presses, has stopped moving, and has given the focus to something. */
export function settled(page: Page) {
  return page.waitForFunction(
    () =>
      !document.querySelector('#app > [aria-disabled]') &&
      !document.activeElement.matches('body, main') &&
      document.getAnimations().every(({ animationName }) => animationName !== 'rise'),
    undefined,
    { polling: 20 },
  );
}

/** Goes to a control by the D-pad's shortest way, and presses A. */
export async function pressByPad(target: Locator) {
  await target.waitFor();
  await settled(target.page());
  expect(await target.evaluate((element) => window.pad.goTo(element)), `the way to ${target}`).toBe(true);
  await tapPad(target.page(), PAD.a);
}

/** Presses the open on-screen keyboard's keys, with Y for Shift. */
export async function typeByPad(page: Page, text: string) {
  await page.locator('.keyboard').waitFor();
  await settled(page);
  const missing = await page.evaluate(
    async ({ text, PAD }) => {
      const tap = (index) => new Promise((resolve) => setTimeout(resolve, 0, window.pad.tap(index)));
      const keyFor = (character) =>
        [...document.querySelectorAll('.keyboard button')].find(
          ({ textContent }) => textContent === (character === ' ' ? 'Space' : character),
        );
      for (const character of text) {
        if (!keyFor(character)) await tap(PAD.y);
        const key = keyFor(character);
        for (let moves = 0; key && key !== document.activeElement && moves < 20; moves++) {
          const [to, from] = [key, document.activeElement].map((each) => each.getBoundingClientRect());
          const isInRow = Math.abs(to.top - from.top) < from.height / 2;
          window.pad.tap(PAD[isInRow ? (to.x > from.x ? 'right' : 'left') : to.y > from.y ? 'down' : 'up']);
        }
        if (key !== document.activeElement) return character;
        await tap(PAD.a);
      }
    },
    { text, PAD },
  );
  expect(missing).toBeUndefined();
}

/** In the top dialog or on the screen, the D-pad shows every control and both ends of every pane, and leads back. */
export async function expectReachable(page: Page) {
  await settled(page);
  // The page looks at its focus only now and then.
  await expect.poll(() => page.evaluate(() => window.pad.faults()), { timeout: 3000 }).toEqual([]);
}
