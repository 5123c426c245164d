export type FocusDirection = 'up' | 'down' | 'left' | 'right';

/** Moving straight on is worth this many times the same distance sideways. */
const SIDEWAYS_COST = 3;

export function isSideways(direction: FocusDirection): boolean {
  return direction === 'left' || direction === 'right';
}

export function signOf(direction: FocusDirection): number {
  return direction === 'down' || direction === 'right' ? 1 : -1;
}

/** Whether a box lies between the top and the bottom of a view. */
export function isVisibleIn(box: DOMRect, view: DOMRect): boolean {
  return box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
}

/** How far one box is from another for a move in this direction. It is infinite unless the box lies that way. */
export function costOfMove(from: DOMRect, to: DOMRect, direction: FocusDirection): number {
  const spans = (box: DOMRect): [number, number, number, number] =>
    isSideways(direction) ? [box.left, box.right, box.top, box.bottom] : [box.top, box.bottom, box.left, box.right];
  const [fromStart, fromEnd, fromLow, fromHigh] = spans(from);
  const [toStart, toEnd, toLow, toHigh] = spans(to);
  const ahead = signOf(direction) > 0 ? toStart - fromEnd : fromStart - toEnd;
  if (ahead < -1) return Number.POSITIVE_INFINITY;
  const aside = Math.max(0, toLow - fromHigh, fromLow - toHigh);
  const offCentre = Math.abs(toLow + toHigh - fromLow - fromHigh) / 2;
  return ahead + aside * SIDEWAYS_COST + offCentre / 100;
}
