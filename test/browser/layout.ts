import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export const SMALL_PHONES = [
  { width: 375, height: 553 },
  { width: 553, height: 375 },
  { width: 667, height: 331 },
];
export const TELEVISIONS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** Measures every text and control of the top dialog, or else of the page. Only a name may end in an ellipsis. */
function findFaults({ minTextPx, mayScroll }) {
  const faults = new Set();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isShown = (element) => {
    for (let each = element; each; each = each.parentElement) {
      if (getComputedStyle(each).clipPath === 'inset(50%)') return false;
    }
    return element.checkVisibility();
  };
  const checkEdges = (name, box, parent) => {
    let { top, bottom } = box;
    for (let each = parent; each; each = each === root ? undefined : each.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(each);
      const isFrame = each.matches('.panel, .button, .member');
      if (overflowX === 'visible' && !isFrame) continue;
      const edges = each.getBoundingClientRect();
      if (overflowY === 'auto' && each.scrollHeight > each.clientHeight + 1) {
        if (!mayScroll) faults.add(`scrolls: ${each.className}`);
        if (top + each.scrollTop < edges.top - 1) faults.add(`above the top: ${name}`);
        ({ top, bottom } = edges);
      }
      if (Math.max(edges.left - box.left, box.right - edges.right, edges.top - top, bottom - edges.bottom) > 1.5) {
        faults.add(`cut off by ${each.className || each.tagName}: ${name}`);
      }
    }
  };

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    const size = Number.parseFloat(getComputedStyle(parentElement).fontSize);
    if (size < minTextPx - 0.01) faults.add(`${size} px: ${data}`);
    const name = parentElement.closest('bdi, .moment');
    if (name && name.scrollWidth > name.clientWidth + 1 && name.clientWidth < 3 * size) faults.add(`no room: ${data}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { x, y, width, height } of name ? name.getClientRects() : range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(x, y + height / 2 - 0.4 * size, width, 0.8 * size);
      checkEdges(data, box, (name ?? parentElement).parentElement);
      const pane = parentElement.closest('.scroller, .dialog-body, [data-pane], .banners');
      lines.push({ data, box, owner: name ?? walker.currentNode, pane });
    }
  }
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (a.owner !== b.owner && a.pane === b.pane && across > 2 && down > 2) faults.add(`${a.data} covers ${b.data}`);
    }
  }
  for (const element of root.querySelectorAll('button, input, select, a, .qr, .panel, .ship-number')) {
    if (!isShown(element) || element.matches('dialog')) continue;
    const name = element.ariaLabel ?? (element.textContent.slice(0, 30) || element.className);
    checkEdges(name, element.getBoundingClientRect(), element.parentElement);
    const { fontSize } = getComputedStyle(element, element.matches('.ship-number') ? '::before' : undefined);
    const hasText = element.matches('.ship-number, select, [type="text"], [type="password"]');
    if (hasText && Number.parseFloat(fontSize) < minTextPx - 0.01) faults.add(`${fontSize}: ${name}`);
  }
  return [...faults];
}

async function faultsAt(page: Page, viewports, limitsOf) {
  const faults = [];
  // Starting with the present size saves a change of size.
  const isLast = viewports.at(-1).width === page.viewportSize().width;
  for (const viewport of isLast ? viewports.toReversed() : viewports) {
    await page.setViewportSize(viewport);
    const found = await page.evaluate(findFaults, limitsOf(viewport));
    faults.push(...found.map((fault) => `${viewport.width} x ${viewport.height}: ${fault}`));
  }
  return faults;
}

/** On a small phone, both ways up, no text is under 11 px, cut off or covered, and scrolling reaches everything. */
export async function expectToFitPhones(page: Page) {
  expect(await faultsAt(page, SMALL_PHONES, () => ({ minTextPx: 11, mayScroll: true }))).toEqual([]);
}

/** On a television, no text is under 1/40 of the height, cut off or covered, and nothing scrolls. */
export async function expectToFitTelevisions(page: Page, televisions = TELEVISIONS) {
  expect(await faultsAt(page, televisions, ({ height }) => ({ minTextPx: height / 40, mayScroll: false }))).toEqual([]);
}

/** For `prepare`. Painting in software takes most of a test's time, and a page is laid out the same without it. */
export function withoutPainting(page: Page) {
  return page.addInitScript(() => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const name of ['clear', 'drawArrays', 'drawElements', 'drawElementsInstanced', 'drawArraysInstanced'])
        prototype[name] = () => {};
    }
    addEventListener('DOMContentLoaded', () => document.body.style.setProperty('opacity', '0'));
  });
}
