import type { Brush } from '../../render/art.ts';
import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, lens, line, oval, radially, star } from '../../render/paint.ts';
import { halo, IRON, neon, SEAM, THIN } from './details.ts';
import { piece, type Rig } from './rig.ts';

export const COPPER = 0xd07c48;
export const INDIGO = 0x5c58b8;
export const VOLT = 0xe8e04a;

/** Curved blades from an inner radius to an outer. */
export function paintRotor(brush: Brush, count: number, inner: number, outer: number, colour: number): void {
  const span = outer - inner;
  const shape = `M${-span / 4} ${inner}Q${-span / 4} ${outer} ${span * 0.6} ${outer - span / 8}Q${span / 6} ${inner + span / 2} ${span / 3} ${inner - 2}Z`;
  radially(brush, count, () => hull(brush, shape, colour, THIN));
}

const wisp: Rig = {
  colour: VOLT,
  pieces: [
    halo(0, 0, 22, INDIGO),
    piece(17, (brush) => radially(brush, 4, () => neon(brush, 'M0 8l4 3l-5 2l4 5', VOLT, 1.3)), { spin: -0.11 }),
    piece(
      12,
      (brush) => {
        hull(brush, star(7, 12.5, 8.5), INDIGO);
        fill(brush, 'M1.5 1L7-3L5.5 3Z', VOLT, { mirror: true, glow: 3 });
      },
      { sway: [0.25, 0.13] },
    ),
  ],
};

const kite: Rig = {
  colour: INDIGO,
  steers: true,
  pieces: [
    piece([-4, -32, 4, -8], (brush) => neon(brush, 'M0-8V-16l3-4l-6-4l3-8', VOLT, 1.3), {
      pivot: [0, -8],
      sway: [0.3, 0.1],
    }),
    piece(
      [0, -13, 29, 13],
      (brush) => {
        hull(brush, 'M0-11Q12-3 29-11Q22 8 2 13Z', INDIGO);
        neon(brush, 'M7 7Q18 4 23-5', VOLT, 1.2);
      },
      { pair: true, sway: [0.17, 0.1] },
    ),
    piece(17, (brush) => {
      hull(brush, 'M0-14Q8-2 7 10L5 18L2.5 12H0Z', COPPER, BOTH);
      lens(brush, 0, 3, 4, VOLT);
    }),
  ],
};

const cyclone: Rig = {
  colour: COPPER,
  pieces: [
    piece(35, (brush) => paintRotor(brush, 6, 16, 33, INDIGO), { spin: 0.09 }),
    piece(22, (brush) => {
      hull(brush, oval(0, 0, 22), COPPER);
      hull(brush, oval(0, 0, 17.5), darken(IRON, 0.5), THIN);
    }),
    piece(17, (brush) => paintRotor(brush, 7, 6, 16, 0x9aa4c0), { spin: -0.14 }),
    piece(8, (brush) => lens(brush, 0, 0, 7.5, VOLT)),
  ],
};

const FLAP = { pair: true, pivot: [10, 0], sway: [0.2, 0.07] } as const;

const thunderbird: Rig = {
  colour: VOLT,
  pieces: [
    piece(
      [-22, -54, 22, -10],
      (brush) => {
        hull(brush, 'M0-12L8-14L21-44L10-36L8-46L0-54Z', INDIGO, BOTH);
        neon(brush, 'M3-20L7-28L3-30L5-42', VOLT, 1.2, true);
      },
      { sway: [0.1, 0.05] },
    ),
    piece(
      [36, -42, 92, 10],
      (brush) => {
        for (const [x, y] of [
          [66, -40],
          [82, -32],
          [92, -16],
        ] as const) {
          hull(brush, `M38-6L${x - 16} ${y + 8}L${x} ${y}L${x - 10} ${y + 18}L46 10Z`, INDIGO, THIN);
          neon(brush, `M${x - 4} ${y + 4}l-10 8l2 2l-10 6`, VOLT, 1);
        }
      },
      { ...FLAP, lostAt: [2, 3] },
    ),
    piece(
      [6, -30, 62, 18],
      (brush) => {
        for (let x = 44; x > 8; x -= 10)
          hull(brush, `M${x - 5} 0L${x + 3} -29L${x + 9} -20L${x + 8} 4Z`, darken(INDIGO, 0.2), THIN);
        hull(brush, 'M6-10L34-7L62-6L44 18L26 10L6 12Z', COPPER);
        neon(brush, 'M14 2L30 0L34 6L50 0', VOLT);
      },
      FLAP,
    ),
    piece([-15, -24, 15, 42], (brush) => {
      hull(brush, 'M0-24L11-16L15 4L8 20H0Z', IRON, BOTH);
      line(brush, 'M0-12L9-16M0-7L11-11', INK, 1, SEAM);
      lens(brush, 0, 2, 8, VOLT);
      hull(brush, 'M0 26H5L0 43Z', VOLT, BOTH);
      hull(brush, 'M0 16L13 11L9 26L0 32Z', COPPER, BOTH);
      fill(brush, 'M2 26L9 19L7.5 25Z', INK, BOTH);
    }),
  ],
};

export const stormborn = { wisp, kite, cyclone, thunderbird };
