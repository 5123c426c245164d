import { type Art, art } from '../../render/art.ts';
import { darken, GOLD, INK, WHITE } from '../../render/colours.ts';
import { fill, hull, line, oval, roundedRect, star } from '../../render/paint.ts';
import { PULP, RIND } from './obstacle-art.ts';

export const COIN: Art = art(60, 60, (brush) => {
  hull(brush, oval(0, 0, 19), GOLD, { glow: 8 });
  line(brush, oval(0, 0, 14), darken(GOLD, 0.35), 1.6);
  fill(brush, star(5, 10, 4.5), darken(GOLD, 0.45));
});

/** A slice, so that it cannot be taken for a melon that hurts. */
export const SNACK: Art = art(92, 70, (brush) => {
  hull(brush, 'M-34-14A34 34 0 0 0 34-14Z', RIND, { glow: 7 });
  fill(brush, 'M-29-14A29 29 0 0 0 29-14Z', 0xf4ffd8);
  fill(brush, 'M-26-14A26 26 0 0 0 26-14Z', PULP);
  fill(brush, `${oval(16, -7, 1.6, 2.6)}${oval(7, 2, 1.6, 2.6)}`, INK, { mirror: true });
});

/** The rest is white, to be tinted. */
export const PARTY_HAT: Art = art(48, 68, (brush) => {
  hull(brush, 'M-17 24L0-20L17 24Q0 31-17 24Z', WHITE);
  line(brush, 'M-6-3L8 3M-11 11L13 17', 0x777777, 4);
  hull(brush, oval(0, -22, 6), WHITE);
});

export const SHIELD: Art = art(170, 190, (brush) => {
  fill(brush, oval(0, 0, 70, 80), WHITE, { alpha: 0.1 });
  line(brush, oval(0, 0, 70, 80), WHITE, 2.5, { glow: 7 });
});

export const DROP_CARD = { width: 190, height: 84 };
export const CARD: Art = art(DROP_CARD.width + 8, DROP_CARD.height + 8, (brush) => {
  const shape = roundedRect(0, 0, DROP_CARD.width, DROP_CARD.height, 12);
  fill(brush, shape, INK, { alpha: 0.8 });
  line(brush, shape, WHITE, 2.5);
});
