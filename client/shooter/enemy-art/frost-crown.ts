import { darken, INK } from '../../render/colours.ts';
import { BOTH, hull, lens, line, oval, radially, star } from '../../render/paint.ts';
import { AMETHYST, BASALT, HEART, ICE } from './crystals.ts';
import { gem, halo, neon, SEAM, scar } from './details.ts';
import { type Piece, piece, type Rig } from './rig.ts';

const SILVER = 0xb4c4e4;

/** A great crystal that floats beside the crown, from its root to its tip. */
function blade(rootY: number, tipX: number, tipY: number, colour: number, lostAt: readonly number[]): Piece {
  return piece(
    [44, Math.min(rootY, tipY) - 12, tipX, Math.max(rootY, tipY) + 12],
    (brush) => gem(brush, 48, rootY, tipX, tipY, 13, colour),
    { pair: true, sway: [0.07, 0.03 + tipY / 9000], lostAt },
  );
}

const frostCrown: Rig = {
  colour: ICE,
  pieces: [
    piece(
      84,
      (brush) =>
        radially(brush, 6, () =>
          neon(brush, 'M0 50V84M0 62l12 9M0 62l-12 9M0 73l7 6M0 73l-7 6M0 56L48.5 28', darken(ICE, 0.35), 1.4),
        ),
      { spin: 0.005 },
    ),
    blade(26, 104, 62, AMETHYST, [1, 2]),
    blade(-18, 122, -58, AMETHYST, [3, 2]),
    blade(12, 132, 24, ICE, [5, 3]),
    blade(-4, 146, -20, ICE, [4, 5]),
    piece([14, -72, 44, -6], (brush) => gem(brush, 20, -6, 36, -72, 12, ICE), { pair: true, lostAt: [5, 3] }),
    piece([-66, -84, 66, 72], (brush) => {
      for (const side of [-1, 1]) {
        gem(brush, 38 * side, 6, 65 * side, -52, 12, darken(ICE, 0.15));
        gem(brush, 34 * side, 18, 40 * side, 54, 7, ICE);
        gem(brush, 17 * side, 22, 20 * side, 62, 8, AMETHYST);
      }
      gem(brush, 0, 0, 0, -84, 16, AMETHYST);
      gem(brush, 0, 22, 0, 72, 10, ICE);
      hull(brush, 'M0-36L15-12L30-28L38-4L58-22L50 24Q26 38 0 38Z', BASALT, { mirror: true, rim: ICE });
      line(brush, 'M15-12L22 22M38-4L40 18', INK, 1, SEAM);
      neon(brush, 'M16-4L29-18L35 4L52-10', ICE, 1.2, true);
      hull(brush, 'M0 25Q28 25 53 12L51 27Q28 40 0 40Z', SILVER, BOTH);
      for (const x of [-42, -24, 24, 42]) gem(brush, x, 38 - (x * x) / 170, x, 26 - (x * x) / 170, 4, HEART);
      hull(brush, star(4, 27, 20), SILVER);
      lens(brush, 0, 0, 16, HEART);
    }),
    scar(-38, 6, 10, 1),
    scar(36, 10, 11, 2),
    scar(-8, 31, 8, 3),
    scar(-27, -12, 9, 4),
    halo(0, 0, 34, HEART),
  ],
};

const crystal: Rig = {
  colour: AMETHYST,
  pieces: [
    piece(25, (brush) => radially(brush, 6, (index) => gem(brush, 0, 3, 0, 26, 7.5, index % 2 ? ICE : AMETHYST)), {
      spin: 0.02,
    }),
    piece(10, (brush) => {
      hull(brush, oval(0, 0, 10), SILVER);
      lens(brush, 0, 0, 7, HEART);
    }),
  ],
};

export const frostCrownRigs = { 'frost-crown': frostCrown, crystal };
