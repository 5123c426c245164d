import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, lens, line, oval, radially, roundedRect } from '../../render/paint.ts';
import { BRASS, cannon, halo, IRON, neon, propeller, SEAM, scar, THIN, vents } from './details.ts';
import { CANOPY, CREAM, CRIMSON, roundel, SLATE } from './planes.ts';
import { type Joint, type Piece, piece, type Rig } from './rig.ts';

const FURNACE = 0xff8a3c;
const OUTER_WING: Joint = { pair: true, pivot: [70, 0], sway: [0.045, 0.035] };

function nacelle(x: number, y: number, joint: Joint): Piece[] {
  const body = piece(
    [x - 9, y - 26, x + 9, y + 20],
    (brush) => {
      hull(brush, `M${x} ${y - 26}q9 14 9 34v6h-18v-6q0-20 9-34Z`, IRON);
      vents(brush, x, y - 6, 8, 4);
      hull(brush, roundedRect(x, y + 13, 19, 8, 3), BRASS, THIN);
      hull(brush, `M${x - 3} ${y + 17}l3 7l3-7Z`, CRIMSON, THIN);
    },
    joint,
  );
  return [body, propeller(x, y + 21, 17, joint)];
}

const albatross: Rig = {
  colour: BRASS,
  pieces: [
    piece(
      [0, -74, 46, -36],
      (brush) => {
        for (const [x, y] of [
          [42, -62],
          [29, -70],
          [14, -74],
        ] as const) {
          hull(
            brush,
            `M0-34L${x - 11} ${y}L${x} ${y - 2}L${x + 3} ${y + 9}L12-32Z`,
            x === 29 ? SLATE : darken(SLATE, 0.3),
          );
          fill(brush, `M${x - 11} ${y}L${x} ${y - 2}L${x + 3} ${y + 9}L${x - 2} ${y + 3}Z`, CRIMSON);
        }
      },
      { pair: true, pivot: [0, -34], sway: [0.07, 0.05], lostAt: [3, 2] },
    ),
    piece(
      [66, -46, 156, 18],
      (brush) => {
        for (let feather = 5; feather >= 0; feather--) {
          const x = 74 + 11 * feather;
          hull(
            brush,
            `M${x} 0L${x + 4 + 3 * feather} ${-34 - 2 * feather}l9-3l1 9L${x + 14} -2Z`,
            feather > 3 ? IRON : SLATE,
            THIN,
          );
        }
        hull(brush, 'M66-20L118-18L152-26L140-6L112 9L66 18Z', CREAM);
        fill(brush, 'M124-18.5L151-25L140-6L121 4Z', IRON);
        fill(brush, 'M116-17H121L118 5.5L113 8Z', CRIMSON);
        line(brush, 'M72-12L112-11M80 14L111 6', INK, 0.8, { alpha: 0.35 });
        roundel(brush, 102, -2, 7, false);
      },
      { ...OUTER_WING, lostAt: [5, 4] },
    ),
    ...nacelle(84, 10, { ...OUTER_WING, lostAt: [1, 3] }),
    piece([-76, -50, 76, 62], (brush) => {
      line(brush, 'M66-12L86-15M66 0L90-3M66 10L82 10M78-14V10', IRON, 2, BOTH);
      for (let x = 60; x > 10; x -= 11)
        hull(brush, `M${x} 0V-33l6-5l6 5V0Z`, darken(SLATE, 0.15), { ...THIN, mirror: true });
      hull(brush, 'M0-28L40-24L72-21V18L40 27L0 32Z', CREAM, BOTH);
      hull(brush, roundedRect(71, -1, 6, 44, 2), BRASS, BOTH);
      line(brush, 'M24-16L66-14M24 20L66 12M36-23V26', INK, 0.8, SEAM);
      fill(brush, 'M26-24L32-23.5V27.5L26 28.5Z', CRIMSON, BOTH);
      hull(brush, 'M0-50L11-44L22-16L24 16L16 38L0 46Z', SLATE, BOTH);
      hull(brush, 'M0-42L6-38L13-14L0-18Z', IRON, { ...THIN, mirror: true });
      vents(brush, 0, -34, 8, 4);
      hull(brush, 'M0 40L7 43L4 56L0 66Z', BRASS, BOTH);
      hull(brush, 'M0 20L14 23L15 35L7 45L0 48Z', CREAM, BOTH);
      hull(brush, 'M2 35L13 28L12 35L4 41Z', INK, CANOPY);
      neon(brush, 'M5 37L11 32', FURNACE, 2, true);
      hull(brush, oval(0, 0, 17), BRASS);
      lens(brush, 0, 0, 12, FURNACE);
    }),
    ...nacelle(52, 18, { pair: true }),
    piece(17, (brush) => radially(brush, 8, () => hull(brush, roundedRect(0, 15, 4, 5, 1), IRON, { outline: 0.5 })), {
      spin: 0.02,
    }),
    cannon(34, -4, 7, SLATE, { pair: true, lostAt: [3, 1] }),
    scar(-36, -4, 11, 1),
    scar(58, -10, 10, 2),
    scar(34, 2, 12, 3),
    scar(-14, 24, 10, 4),
    halo(0, 0, 26, FURNACE),
  ],
};

const engine: Rig = {
  colour: BRASS,
  pieces: [
    piece(22, (brush) => {
      hull(brush, oval(0, 0, 22), BRASS);
      hull(brush, oval(0, 0, 17), darken(IRON, 0.5), THIN);
      neon(brush, oval(0, 0, 14), FURNACE);
    }),
    piece(
      17,
      (brush) => {
        radially(brush, 5, () => hull(brush, 'M-2 0L-5 15L3 16L2 0Z', CREAM, THIN));
        hull(brush, oval(0, 0, 5), CRIMSON, THIN);
      },
      { spin: 0.2 },
    ),
  ],
};

export const albatrossRigs = { albatross, engine };
