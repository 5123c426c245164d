import { costOfMove, type FocusDirection, isSideways, isVisibleIn, signOf } from './focus-geometry.ts';

const CONTROLS = ':is(button, input, select, a[href], summary):not(:disabled)';
/** The parts of a screen that may scroll. One takes the focus itself while it shows none of its controls. */
const PANES = '.scroller, .dialog-body, [data-pane]';
/** Where the focus starts on a screen, best first. */
const FIRST_FOCUS = ['[data-first-focus]', '.primary', '[data-pad="menu"]'];
/** A share of the window's height. */
const CLOSE_BY = 0.25;
/** A share of the pane's height. */
const SCROLL_STEP = 0.6;
/** A long slider is crossed in this many presses. */
const MAX_SLIDER_STEPS = 50;

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function shown(selector: string): HTMLElement[] {
  const elements = (topDialog() ?? document).querySelectorAll<HTMLElement>(selector);
  return [...elements].filter((element) => element.getClientRects().length > 0);
}

/** The first such control in the top dialog, or else on the screen. */
export function findControl(selector: string): HTMLElement | undefined {
  return shown(CONTROLS + selector)[0];
}

/** The control, or the pane that scrolls, that has the focus. */
export function focusedControl(): HTMLElement | undefined {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused.getClientRects().length === 0) return undefined;
  if (focused.matches(PANES)) return scrollingPaneOf(focused);
  return focused.matches(CONTROLS) ? focused : undefined;
}

/** Focuses the nearest control to a place if there is one close by, or else the screen's main one. */
export function restoreFocus(near?: DOMRect): void {
  const distanceTo = (control: HTMLElement): number => {
    const { x, y } = control.getBoundingClientRect();
    const distance = near ? Math.hypot(x - near.x, y - near.y) : Number.POSITIVE_INFINITY;
    return distance < CLOSE_BY * innerHeight ? distance : Number.POSITIVE_INFINITY;
  };
  const controls = shown(CONTROLS);
  const control = cheapest(controls, distanceTo) ?? FIRST_FOCUS.map(findControl).find(Boolean) ?? controls[0];
  if (control) focus(control);
}

/** Moves the focus to the nearest control in that direction, scrolls towards it, or adjusts a slider. */
export function moveFocus(from: HTMLElement, direction: FocusDirection): void {
  if (isSlider(from) && isSideways(direction)) {
    stepSlider(from, signOf(direction));
    return;
  }
  const pane = scrollingPaneOf(from);
  if (pane && !isSideways(direction) && moveInPane(from, pane, direction)) return;
  const target =
    besideSlider(from, direction) ?? nearest(from, direction, visibleTargets()) ?? wrapped(from, direction);
  if (target) focus(target);
}

export function isSlider(control: Element | undefined): control is HTMLInputElement {
  return control instanceof HTMLInputElement && control.type === 'range';
}

/** Goes through all that a pane holds before leaving it, and skips nothing unseen. False at the pane's end. */
function moveInPane(from: HTMLElement, pane: HTMLElement, direction: FocusDirection): boolean {
  const sign = signOf(direction);
  const view = pane.getBoundingClientRect();
  const start = from === pane ? new DOMRect(view.x, sign > 0 ? view.top : view.bottom, view.width, 0) : boxOf(from);
  const inside = shown(CONTROLS).filter((control) => pane.contains(control));
  const next = cheapest(inside, (control) => costOfMove(start, boxOf(control), direction));
  const step = SCROLL_STEP * pane.clientHeight;
  if (next && boxOf(next).top < view.bottom + step && boxOf(next).bottom > view.top - step) {
    focus(next);
    return true;
  }
  const before = pane.scrollTop;
  pane.scrollBy(0, sign * step);
  // A pane's padding is not worth a press.
  if (Math.abs(pane.scrollTop - before) < step / 8) return false;
  if (!isVisibleIn(boxOf(from), view)) pane.focus({ preventScroll: true });
  return true;
}

function visibleTargets(): HTMLElement[] {
  const controls = shown(CONTROLS).filter((control) => {
    const pane = scrollingPaneOf(control);
    return !pane || isVisibleIn(boxOf(control), pane.getBoundingClientRect());
  });
  const isBare = (pane: HTMLElement): boolean =>
    scrollingPaneOf(pane) === pane && !controls.some((control) => pane.contains(control));
  return [...controls, ...shown(PANES).filter(isBare)];
}

/** A slider keeps left and right for itself, so up and down lead to the controls at its sides. */
function besideSlider(from: HTMLElement, direction: FocusDirection): HTMLElement | undefined {
  return isSlider(from) ? nearest(from, direction === 'up' ? 'left' : 'right', inRowOf(from)) : undefined;
}

/** Inside `data-wraps`, the end of a row leads to its other end. */
function wrapped(from: HTMLElement, direction: FocusDirection): HTMLElement | undefined {
  if (!isSideways(direction) || !from.closest('[data-wraps]')) return undefined;
  return cheapest(inRowOf(from), (control) => signOf(direction) * boxOf(control).x);
}

function inRowOf(from: HTMLElement): HTMLElement[] {
  const { top, bottom } = boxOf(from);
  return shown(CONTROLS).filter((control) => {
    const { y, height } = boxOf(control);
    return y + height / 2 > top && y + height / 2 < bottom && scrollingPaneOf(control) === scrollingPaneOf(from);
  });
}

function nearest(from: HTMLElement, direction: FocusDirection, targets: HTMLElement[]): HTMLElement | undefined {
  const start = boxOf(from);
  const choices = isSideways(direction) && from.closest('[data-wraps]') ? inRowOf(from) : targets;
  return cheapest(choices, (target) => costOfMove(start, boxOf(target), direction));
}

function cheapest(controls: HTMLElement[], costOf: (control: HTMLElement) => number): HTMLElement | undefined {
  const costs = controls.map(costOf);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? controls[costs.indexOf(least)] : undefined;
}

function focus(control: HTMLElement): void {
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function scrollingPaneOf(element: HTMLElement): HTMLElement | undefined {
  const pane = element.closest<HTMLElement>(`${PANES}, dialog`);
  return pane?.matches(PANES) && pane.scrollHeight > pane.clientHeight + 1 ? pane : undefined;
}

/** A switch stands for the whole row of its label. */
function boxOf(control: HTMLElement): DOMRect {
  const row = control.parentElement?.matches('.setting') ? control.parentElement : control;
  return row.getBoundingClientRect();
}

function stepSlider(slider: HTMLInputElement, sign: number): void {
  const steps = (Number(slider.max) - Number(slider.min)) / Number(slider.step || 1);
  slider.stepUp(sign * Math.ceil(steps / MAX_SLIDER_STEPS));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}
