import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, lens, line, oval, radially, roundedRect } from '../../render/paint.ts';
import { BRASS, gem, halo, IRON, neon, SEAM, scar, THIN } from './details.ts';
import { type Piece, piece, type Rig } from './rig.ts';
import { AMBER, AQUA, CHROME, chasers, PINK, PLUM, paintDisc, paintDome } from './saucers.ts';

/** One plume of the fan behind her, leaning out from upright. */
function plume(lean: number, colour: number, lostAt: readonly number[]): Piece {
  const length = 78 + 44 * lean;
  const tipX = length * Math.sin(lean);
  const tipY = -length * Math.cos(lean);
  return piece(
    [-4, Math.min(tipY - 12, -20), tipX + 14, 6],
    (brush) => {
      brush.rotate(lean);
      brush.translate(0, -length);
      hull(brush, `M0 0Q20 18 12 40L0 ${length}L-12 40Q-20 18 0 0Z`, darken(PLUM, 0.3), { rim: colour });
      neon(brush, 'M0 7Q12 20 7 34L0 52L-7 34Q-12 20 0 7Z', colour);
      gem(brush, 0, 34, 0, 15, 4, AMBER);
    },
    { pair: true, sway: [0.05 + 0.03 * lean, 0.04], lostAt },
  );
}

const neonQueen: Rig = {
  colour: PINK,
  pieces: [
    plume(1.36, PINK, [1, 2]),
    plume(1.02, AQUA, [3, 2]),
    plume(0.66, PINK, [5, 4]),
    plume(0.26, AQUA, [3, 5]),
    piece(
      [40, 20, 72, 68],
      (brush) => {
        hull(brush, 'M44 20L64 22L72 44L54 68L59 44Z', CHROME);
        neon(brush, 'M62 32L66 44L59 56', PINK);
      },
      { pair: true, pivot: [52, 22], sway: [0.16, 0.05], lostAt: [4, 5] },
    ),
    piece([-96, -60, 96, 58], (brush) => {
      hull(brush, 'M0 30H26L18 50L0 56Z', IRON, BOTH);
      lens(brush, 0, 46, 9, PINK);
      paintDisc(brush, 6, 95, 28, PLUM, PINK);
      line(brush, 'M20 14L26 27M42 10L54 22M58 4L78 12', INK, 1, SEAM);
      paintDisc(brush, -4, 62, 18, CHROME, AQUA);
      hull(brush, oval(0, -9, 36, 10), BRASS, THIN);
      paintDome(brush, -11, 29, PINK);
      hull(brush, 'M0-60L7-46L16-54L18-42L28-46L21-30Q10-37 0-36Z', BRASS, BOTH);
      gem(brush, 0, -38, 0, -52, 3.5, AQUA);
    }),
    ...chasers(
      [
        [7, 21],
        [20, 20.5],
        [33, 19],
        [46, 16.5],
        [58, 13],
        [68, 8],
        [74, 1],
        [72, -6],
      ],
      AMBER,
    ),
    scar(-62, 12, 12, 1),
    scar(46, 2, 11, 2),
    scar(-24, 22, 10, 3),
    scar(14, -24, 10, 4),
    halo(0, 46, 22, PINK),
  ],
};

const spotlight: Rig = {
  colour: AMBER,
  pieces: [
    piece(
      26,
      (brush) =>
        radially(brush, 4, () => {
          hull(brush, 'M-9 14L-13 25H13L9 14Z', PLUM, THIN);
          neon(brush, 'M-9 22H9', PINK);
        }),
      { spin: 0.015 },
    ),
    piece(19, (brush) => {
      hull(brush, oval(0, 0, 19), CHROME);
      lens(brush, 0, 0, 14, AMBER);
      fill(brush, roundedRect(0, -8, 22, 1) + roundedRect(0, 8, 22, 1), INK, { alpha: 0.4 });
    }),
  ],
};

export const neonQueenRigs = { 'neon-queen': neonQueen, spotlight };
