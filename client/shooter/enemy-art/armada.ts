import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, lens, line, oval, radially, roundedRect, star } from '../../render/paint.ts';
import { BRASS, cannon, exhaust, halo, IRON, neon, SEAM, THIN, vents } from './details.ts';
import { piece, type Rig } from './rig.ts';

export const BONE = 0xa4a8c2;
export const GUNMETAL = 0x555a7e;
export const RUBY = 0xff3c5c;
export const DRIVE = 0xa068ff;

const interceptor: Rig = {
  colour: RUBY,
  steers: true,
  pieces: [
    exhaust(0, -11, 3.5, DRIVE),
    piece(19, (brush) => {
      hull(brush, 'M2-8L13-16L18-4L12 19L10 0L2 4Z', BONE, BOTH);
      neon(brush, 'M13-10L15-4L13 6', RUBY, 1.1, true);
      hull(brush, 'M0-14L5-10L5 4L0 14Z', GUNMETAL, BOTH);
      fill(brush, 'M0-3L2.6 0L0 8Z', RUBY, { mirror: true, glow: 4 });
    }),
  ],
};

const mine: Rig = {
  colour: RUBY,
  pieces: [
    piece(
      20,
      (brush) => {
        radially(brush, 8, () => hull(brush, 'M-3.5 10L0 20L3.5 10Z', BONE, THIN));
        hull(brush, oval(0, 0, 13), GUNMETAL);
        radially(brush, 4, () => line(brush, 'M0 7V12', BRASS, 3));
        lens(brush, 0, 0, 6.5, RUBY);
      },
      { spin: 0.02 },
    ),
    halo(0, 0, 14, RUBY, { throb: 0.14 }),
  ],
};

const satellite: Rig = {
  colour: BRASS,
  pieces: [
    piece(
      [6, -13, 35, 13],
      (brush) => {
        line(brush, 'M6 0H16', BONE, 3);
        hull(brush, roundedRect(24, 0, 21, 25, 1), 0x3458c8, { rim: BRASS });
        line(brush, `M20.5-12V12M27.5-12V12M14-4H34M14 4H34${roundedRect(24, 0, 21, 25)}`, BONE, 0.7, { alpha: 0.7 });
      },
      { pair: true, sway: [0.12, 0.03] },
    ),
    piece(21, (brush) => {
      hull(brush, 'M0-13Q8-13 11-21H0Z', BONE, BOTH);
      hull(brush, roundedRect(0, -1, 19, 24, 4), BRASS);
      vents(brush, 0, -8, 10, 3);
      hull(brush, 'M0 6H7L9 18H0Z', GUNMETAL, BOTH);
      lens(brush, 0, 13, 6, RUBY);
    }),
  ],
};

const frigate: Rig = {
  colour: BONE,
  pieces: [
    exhaust(14, -28, 5, DRIVE, { pair: true }),
    exhaust(42, -22, 3.5, DRIVE, { pair: true }),
    piece([-55, -32, 55, 38], (brush) => {
      hull(brush, 'M0-18L44-14V6L0 16Z', IRON, BOTH);
      hull(brush, 'M36-24H48L55-6L50 18L42 32L35 10Z', BONE, BOTH);
      neon(brush, 'M46-14L48-4L44 16', RUBY, 1.5, true);
      hull(brush, 'M0-26L8-31H21L25-8L15 22L5 38L0 30Z', BONE, BOTH);
      line(brush, 'M10-20H22M12 4L20 6', INK, 1, SEAM);
      hull(brush, 'M0-22L9-18L10 4L0 24Z', GUNMETAL, BOTH);
      vents(brush, 0, -15, 9, 3);
      lens(brush, 0, 4, 6.5, RUBY);
    }),
    cannon(29, -2, 6, GUNMETAL, { pair: true }),
  ],
};

const gatekeeper: Rig = {
  colour: RUBY,
  pieces: [
    piece(
      [-17, 42, 17, 68],
      (brush) => {
        hull(brush, 'M0 42H10L17 54L7 60L0 69Z', BONE, BOTH);
        neon(brush, 'M0 59L10 53', RUBY, 1.5, true);
      },
      { around: 6, orbit: 0.01, lostAt: [1, 3, 2] },
    ),
    piece(
      48,
      (brush) => {
        radially(brush, 3, () => hull(brush, roundedRect(0, 26, 9, 30), IRON, THIN));
        line(brush, oval(0, 0, 41), INK, 15);
        line(brush, oval(0, 0, 41), GUNMETAL, 12);
        line(brush, oval(0, 0, 46), BONE, 1.2);
        radially(brush, 12, (index) => (index % 2 ? vents(brush, 0, 39, 9, 2) : neon(brush, 'M-5 41H5', DRIVE, 2.4)));
      },
      { spin: 0.01 },
    ),
    piece(29, (brush) => hull(brush, star(4, 30, 17), darken(BONE, 0.1)), { spin: -0.025 }),
    piece(14, (brush) => lens(brush, 0, 0, 13, RUBY)),
    halo(0, 0, 28, RUBY),
  ],
};

export const armada = { interceptor, mine, satellite, frigate, gatekeeper };
