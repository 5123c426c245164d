import { INK } from '../../render/colours.ts';
import { BOTH, fill, glow, hull, lens, line, roundedRect } from '../../render/paint.ts';
import { BRASS, cannon, IRON, SEAM, THIN } from './details.ts';
import { piece, type Rig } from './rig.ts';

const RUST = 0xb4483c;
const BONE = 0xcfc4b0;

/** A gunship with two claws. It belongs to no stage, so it has none of their colours. */
export const raiderRig: Rig = {
  colour: RUST,
  pieces: [
    piece([4, -30, 16, -14], (brush) => glow(brush, 10, -22, 8, BRASS), { pair: true, throb: 0.4 }),
    piece(
      [6, -16, 30, 28],
      (brush) => {
        hull(brush, 'M8-12L22-14L28 0L25 16L17 27L19 8L8 6Z', RUST);
        fill(brush, 'M20 9L25.5 11L24.5 16L17.5 26Z', BONE);
        line(brush, 'M13-8L21-9L24 1', INK, 0.8, SEAM);
      },
      { pair: true, pivot: [10, -4], sway: [0.07, 0.08] },
    ),
    piece([-15, -23, 15, 21], (brush) => {
      hull(brush, roundedRect(10, -15, 7, 14, 2), IRON, { ...THIN, mirror: true });
      hull(brush, 'M0-20L8-16L13-2L8 13L0 20Z', IRON, BOTH);
      hull(brush, 'M0-16L5-13L7-5L0-8Z', BONE, { ...THIN, mirror: true });
      lens(brush, 0, -2, 3.5, RUST);
    }),
    cannon(0, 9, 5, BRASS),
  ],
};
