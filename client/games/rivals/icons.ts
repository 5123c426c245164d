import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, INK, WHITE } from '../../render/colours.ts';
import { fill, hull, line, oval, radially, star } from '../../render/paint.ts';

// Each is about 20 across.

const HEART_SHAPE = 'M0-4C4-13 16-5 7 3L0 9L-7 3C-16-5-4-13 0-4Z';
export const HEART: Art = art(26, 24, (brush) => hull(brush, HEART_SHAPE, 0xff4f78, { outline: 1 }));
export const LOST_HEART: Art = art(26, 24, (brush) => line(brush, HEART_SHAPE, WHITE, 1.4, { alpha: 0.35 }));

export const CROSSHAIR: Art = art(28, 28, (brush) => {
  fill(brush, oval(0, 0, 11), INK, { alpha: 0.8 });
  line(brush, oval(0, 0, 7.5), GOLD, 2);
  radially(brush, 4, () => line(brush, 'M0-4V-12', GOLD, 2));
});

export const WARNING: Art = art(28, 28, (brush) => {
  hull(brush, 'M0-10L11 9H-11Z', DANGER);
  line(brush, 'M0-3V2M0 6V6.1', WHITE, 2.4);
});

/** By team: a sun and a moon. */
export const TEAM_EMBLEMS: readonly Art[] = [
  art(26, 26, (brush) => hull(brush, star(8, 11, 6.5), GOLD, { outline: 1 })),
  art(26, 26, (brush) => hull(brush, 'M3-10A10 10 0 1 0 10 4A8.5 8.5 0 0 1 3-10Z', 0xcfe0ff, { outline: 1 })),
];

function token(shape: string): Art {
  return art(40, 40, (brush) => {
    fill(brush, shape, WHITE, { glow: 5 });
    brush.scale(0.78, 0.78);
    fill(brush, shape, 0x30303c);
  });
}

/** An attack in flight or in a queue. They are white, to be tinted, and hold a number. */
export const TOKENS = {
  chain: token(star(3, 13, 13)),
  return: token(star(9, 15, 11.5)),
  signature: token(star(5, 17, 11.5)),
} as const;
