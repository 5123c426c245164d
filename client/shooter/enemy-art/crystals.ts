import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, lens, line, oval, radially, star } from '../../render/paint.ts';
import { gem, halo, neon, SEAM } from './details.ts';
import { piece, type Rig } from './rig.ts';

export const ICE = 0x8fd8f4;
export const AMETHYST = 0xb48cf4;
export const BASALT = 0x46568c;
/** Each has a warm-coloured centre, to stand out from the glacier behind it. */
export const HEART = 0xff5c8c;

const shard: Rig = {
  colour: ICE,
  steers: true,
  pieces: [
    piece(17, (brush) => {
      for (const side of [-1, 1]) gem(brush, 0, 4, 14 * side, -12, 4, AMETHYST);
      gem(brush, 0, -14, 0, 18, 7, ICE);
      fill(brush, 'M0-6L3-1L0 5Z', HEART, { mirror: true, glow: 4 });
    }),
  ],
};

const prism: Rig = {
  colour: AMETHYST,
  pieces: [
    piece(25, (brush) => radially(brush, 3, () => gem(brush, 0, 6, 0, 26, 6, ICE)), { spin: -0.03 }),
    piece(
      22,
      (brush) => {
        hull(brush, star(3, 22, 11), AMETHYST);
        radially(brush, 3, (index) => fill(brush, 'M0 0V-21L9.3-5.4L18 10.5Z', INK, { alpha: 0.2 * index }));
      },
      { spin: 0.03 },
    ),
    piece(7, (brush) => lens(brush, 0, 0, 6.5, HEART)),
  ],
};

const golem: Rig = {
  colour: ICE,
  pieces: [
    piece(
      [18, -22, 42, 36],
      (brush) => {
        gem(brush, 32, 8, 30, 37, 8, ICE);
        hull(brush, 'M22-16L36-14L42 2L38 16L26 14Z', BASALT);
        neon(brush, 'M29 8L37 6', HEART, 1.4);
      },
      { pair: true, pivot: [24, -12], sway: [0.16, 0.05] },
    ),
    piece([-38, -40, 38, 30], (brush) => {
      for (const side of [-1, 1]) {
        gem(brush, 16 * side, -10, 37 * side, -34, 7, ICE);
        gem(brush, 7 * side, -12, 16 * side, -40, 6, AMETHYST);
      }
      hull(brush, 'M0-24L18-22L28-10L20 14L9 28H0Z', BASALT, BOTH);
      line(brush, 'M18-22L12-6L20 14M12-6L0-12', INK, 1, SEAM);
      hull(brush, 'M0-2L12 2L10 18L0 25Z', ICE, BOTH);
      fill(brush, 'M0 11L10 6L8 13L0 16Z', INK, BOTH);
      neon(brush, 'M2.5 12.5L7.5 10', HEART, 2, true);
    }),
  ],
};

const warden: Rig = {
  colour: ICE,
  pieces: [
    piece([-9, -68, 9, -34], (brush) => gem(brush, 0, -34, 0, -68, 9, AMETHYST), {
      around: 6,
      orbit: -0.012,
      lostAt: [1, 3, 2],
    }),
    piece(50, (brush) => radially(brush, 12, (index) => gem(brush, 0, 22, 0, index % 2 ? 44 : 52, 8, ICE)), {
      spin: 0.008,
    }),
    piece(36, (brush) => {
      hull(brush, star(4, 35, 35), BASALT);
      hull(brush, 'M-31 0Q0-32 31 0Q0 32-31 0Z', darken(ICE, 0.1));
      line(brush, oval(0, 0, 31), ICE, 0.8, { alpha: 0.4 });
    }),
    piece(14, (brush) => lens(brush, 0, 0, 13.5, HEART), { pivot: [0, -40], sway: [0.18, 0.03] }),
    halo(0, 0, 26, HEART),
  ],
};

export const crystals = { shard, prism, golem, warden };
