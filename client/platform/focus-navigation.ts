export type FocusDirection = 'up' | 'down' | 'left' | 'right';

const CONTROLS = ':is(button, input, select, a[href], summary, [tabindex="0"]):not(:disabled)';
/** Moving straight on is worth this many times the same distance sideways. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP_PX = 120;

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function reachableControls(): HTMLElement[] {
  const controls = (topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return [...controls].filter((control) => control.getClientRects().length > 0);
}

export function primaryControl(): HTMLElement | undefined {
  return reachableControls().find((control) => control.matches('.primary'));
}

/** The focused control. If there is none, the screen's main one gets the focus, and this press is spent on that. */
function focusedControl(): HTMLElement | undefined {
  const controls = reachableControls();
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) (primaryControl() ?? controls[0])?.focus();
  return focused;
}

export function pressFocused(): void {
  const control = focusedControl();
  // A script cannot open a list of options, so a press steps through it.
  if (control instanceof HTMLSelectElement) stepSelect(control);
  else control?.click();
}

/** Moves the focus to the nearest control on the screen in that direction, or adjusts a slider. */
export function moveFocus(direction: FocusDirection): void {
  const from = focusedControl();
  if (!from) return;
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && from instanceof HTMLInputElement && from.type === 'range') {
    if (sign > 0) from.stepUp();
    else from.stepDown();
    from.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  let best: HTMLElement | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const control of reachableControls()) {
    const cost = costOfMove(boxOf(from), boxOf(control), isSideways, sign);
    if (cost < bestCost) [best, bestCost] = [control, cost];
  }
  if (best) {
    best.focus({ preventScroll: true });
    best.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  } else if (!isSideways) {
    (topDialog() ?? document).querySelector('.dialog-body, .scroller')?.scrollBy(0, sign * SCROLL_STEP_PX);
  }
}

function stepSelect(select: HTMLSelectElement): void {
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

/** A switch stands for the whole row of its label. */
function boxOf(control: HTMLElement): DOMRect {
  return (control.closest('.setting') ?? control).getBoundingClientRect();
}

function costOfMove(from: DOMRect, to: DOMRect, isSideways: boolean, sign: number): number {
  const spans = (box: DOMRect): [number, number, number, number] =>
    isSideways ? [box.left, box.right, box.top, box.bottom] : [box.top, box.bottom, box.left, box.right];
  const [fromStart, fromEnd, fromLow, fromHigh] = spans(from);
  const [toStart, toEnd, toLow, toHigh] = spans(to);
  const ahead = sign > 0 ? toStart - fromEnd : fromStart - toEnd;
  if (ahead < -1) return Number.POSITIVE_INFINITY;
  const aside = Math.max(0, toLow - fromHigh, fromLow - toHigh);
  const offCentre = Math.abs(toLow + toHigh - fromLow - fromHigh) / 2;
  return ahead + aside * SIDEWAYS_COST + offCentre / 100;
}
