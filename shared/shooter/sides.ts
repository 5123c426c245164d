import type { FireOptions } from '../sim/world.ts';

/** Left of the screen's middle, or right. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

/** Left for an even index, and right for an odd one. */
export function sideOf(index: number): Side {
  return index % 2 === 0 ? -1 : 1;
}

/** Fires from this far to one side of the source. The right side is the left's mirror image. */
export function wing(side: Side, pixels = 0): FireOptions {
  return { offset: { x: side * pixels, y: 0 }, mirrored: side > 0 };
}
