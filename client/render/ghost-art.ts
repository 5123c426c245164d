import { type Art, art } from './art.ts';
import { INK, WHITE } from './colours.ts';
import { fill, hull, oval } from './paint.ts';

/** A player who is a ghost. It is white, to be tinted. */
export const SHEET_GHOST: Art = art(44, 48, (brush) => {
  hull(brush, 'M-14 17V-4A14 14 0 0 1 14-4V17L9.3 12L4.7 17L0 12L-4.7 17L-9.3 12Z', WHITE, { glow: 4 });
  fill(brush, oval(5, -4, 2.4, 3.6), INK, { mirror: true });
  fill(brush, oval(0, 5, 2.2, 2.8), INK);
});
