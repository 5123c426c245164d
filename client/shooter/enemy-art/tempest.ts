import { darken, INK } from '../../render/colours.ts';
import { hull, lens, line, oval, radially, roundedRect, star } from '../../render/paint.ts';
import { halo, IRON, neon, scar, THIN, vents } from './details.ts';
import { piece, type Rig } from './rig.ts';
import { COPPER, INDIGO, paintRotor, VOLT } from './stormborn.ts';

const STEEL = 0x9aa4c0;
const HULL_SPIN = -0.008;

const tempest: Rig = {
  colour: VOLT,
  pieces: [
    piece(
      [-16, 48, 62, 108],
      (brush) => {
        hull(brush, 'M-14 50Q-18 98 26 107L62 94Q22 92 16 50Z', INDIGO);
        hull(brush, 'M-14 66Q-10 100 26 107L62 94L27 101Q-2 94-14 66Z', STEEL, { outline: 0.5 });
        neon(brush, 'M0 62l8 12l-5 3l16 14', VOLT);
      },
      { around: 8, orbit: 0.014, lostAt: [1, 5, 3, 5, 2, 4, 5, 5] },
    ),
    piece(
      [-9, 50, 9, 80],
      (brush) => {
        hull(brush, roundedRect(0, 62, 7, 24), IRON, THIN);
        for (const y of [62, 67]) hull(brush, roundedRect(0, y, 17, 3.5, 1.5), COPPER, THIN);
        hull(brush, 'M-5 71H5L0 81Z', VOLT, THIN);
      },
      { around: 6, orbit: HULL_SPIN, lostAt: [4, 2, 5] },
    ),
    piece(
      59,
      (brush) => {
        hull(brush, star(6, 59, 59), COPPER);
        radially(brush, 12, (index) => {
          line(brush, 'M0 46V58', INK, 1, { alpha: 0.5 });
          brush.rotate(Math.PI / 12);
          if (index % 2) vents(brush, 0, 50, 12, 2);
          else neon(brush, 'M-6 52H6', VOLT, 2);
        });
        hull(brush, oval(0, 0, 45), darken(INDIGO, 0.8), { rim: INK });
        neon(brush, oval(0, 0, 36), INDIGO, 5);
      },
      { spin: HULL_SPIN },
    ),
    piece(45, (brush) => paintRotor(brush, 11, 23, 43, STEEL), { spin: 0.06 }),
    piece(29, (brush) => {
      hull(brush, star(4, 29, 25), IRON);
      lens(brush, 0, 0, 20, VOLT);
      hull(brush, 'M0-7L23-15Q14-27 0-26Z', COPPER, { mirror: true, outline: 1 });
    }),
    ...[
      [-50, 8],
      [30, 41],
      [22, -46],
      [-24, 44],
    ].map(([x = 0, y = 0], index) => scar(x, y, 9, index + 1, { spin: HULL_SPIN })),
    halo(0, 4, 30, darken(VOLT, 0.3)),
  ],
};

const coil: Rig = {
  colour: VOLT,
  pieces: [
    piece(29, (brush) => radially(brush, 3, () => neon(brush, 'M-14 22l7 5l4-4l6 6l3-6l8 1', VOLT, 1.2)), {
      spin: 0.09,
    }),
    piece(22, (brush) => {
      hull(brush, oval(0, 0, 20), IRON);
      radially(brush, 12, () => hull(brush, roundedRect(0, 16, 5, 12, 2), COPPER, { outline: 0.7 }));
      lens(brush, 0, 0, 9, VOLT);
    }),
  ],
};

export const tempestRigs = { tempest, coil };
