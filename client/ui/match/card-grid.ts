import type { Size } from '../../../shared/math/geometry.ts';

/** Each kind of card, with the most on it first, and the least room that it needs, in units of its text's size. */
const KINDS = [
  { kind: 'large', width: 13.5, height: 5.4 },
  { kind: 'wide', width: 13.5, height: 2.9 },
  { kind: 'narrow', width: 8, height: 2.6 },
  { kind: 'chip', width: 4.8, height: 2.1 },
] as const;
const MAX_GROWTH = 1.6;

export interface CardGrid {
  readonly kind: (typeof KINDS)[number]['kind'];
  readonly columns: number;
  readonly textPixels: number;
}

/** The fullest cards that fit a space with text of at least this size. Undefined if none do. */
export function cardGrid({ width, height }: Size, count: number, minTextPixels: number): CardGrid | undefined {
  for (const card of KINDS) {
    let best: CardGrid = { kind: card.kind, columns: 1, textPixels: 0 };
    for (let columns = 1; columns <= count; columns++) {
      const fitting = Math.min(width / columns / card.width, height / Math.ceil(count / columns) / card.height);
      const textPixels = Math.min(fitting, MAX_GROWTH * minTextPixels);
      if (textPixels > best.textPixels) best = { kind: card.kind, columns, textPixels };
    }
    if (best.textPixels >= minTextPixels) return best;
  }
  return undefined;
}
