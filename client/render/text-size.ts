import type { Size } from '../../shared/math/geometry.ts';

/** No text is smaller than this many CSS pixels. */
export const MIN_TEXT_PIXELS = 11;
/** From across a room, no text is smaller than this share of the screen's short side. */
const FAR_TEXT_SHARE = 1 / 40;

/** How much larger the smallest text is on a screen of this size that is watched from across a room. */
export function farZoom({ width, height }: Size): number {
  return Math.max(1, (FAR_TEXT_SHARE * Math.min(width, height)) / MIN_TEXT_PIXELS);
}
