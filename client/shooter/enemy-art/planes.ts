import type { Brush } from '../../render/art.ts';
import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, glow, hull, lens, line, oval, radially, roundedRect } from '../../render/paint.ts';
import { BRASS, cannon, IRON, propeller, SEAM, THIN, vents } from './details.ts';
import { piece, type Rig } from './rig.ts';

export const SLATE = 0x5f93a6;
export const CREAM = 0xd8c9a8;
export const CRIMSON = 0xe03a42;
export const CANOPY = { mirror: true, outline: 0.8, rim: 0xffd9a0 } as const;

export function roundel(brush: Brush, x: number, y: number, radius: number, mirror = true): void {
  fill(brush, oval(x, y, radius), CREAM, { mirror });
  fill(brush, `M${x - 0.7 * radius} ${y - 0.45 * radius}h${1.4 * radius}L${x} ${y + 0.8 * radius}Z`, CRIMSON, {
    mirror,
  });
}

const scout: Rig = {
  colour: SLATE,
  steers: true,
  pieces: [
    piece(17, (brush) => {
      hull(brush, 'M0-15L7-14V-11L0-8Z', SLATE, BOTH);
      hull(brush, 'M0-4L15-2Q18 1 15 4L0 7Z', SLATE, BOTH);
      fill(brush, 'M10-2.5L13-2V4.4L10 5Z', CREAM, BOTH);
      hull(brush, 'M0-15L2.5-6L4 8L3 13H0Z', CREAM, BOTH);
      fill(brush, 'M0 8H4L3 13H0Z', CRIMSON, BOTH);
      fill(brush, oval(0, 1, 1.8, 3.4), INK);
    }),
    propeller(0, 15, 9),
  ],
};

const fighter: Rig = {
  colour: BRASS,
  steers: true,
  pieces: [
    piece(22, (brush) => {
      hull(brush, roundedRect(0, -17, 26, 5, 2), BRASS);
      hull(brush, 'M0-4L20-5Q24 0 20 3L0 9Z', BRASS, BOTH);
      fill(brush, 'M15-4.5H19V3.2L15 4.4Z', CRIMSON, BOTH);
      hull(brush, 'M8-20H10L12 8L11 15H7L6 8Z', IRON, BOTH);
      hull(brush, 'M0-9Q5-4 4.5 8L0 20Z', CREAM, BOTH);
      hull(brush, 'M0-1L2.5 2L2 8L0 10Z', IRON, CANOPY);
    }),
    propeller(9, 17, 7, { pair: true }),
  ],
};

const balloon: Rig = {
  colour: CRIMSON,
  pieces: [
    piece(23, (brush) => radially(brush, 4, () => hull(brush, 'M-5 14L0 24L5 14Z', IRON, THIN)), { spin: -0.01 }),
    piece(
      19,
      (brush) => {
        hull(brush, oval(0, 0, 19), CREAM);
        radially(brush, 5, () => fill(brush, 'M0 0Q-9 7-6 18Q0 20 6 18Q2 9 0 0Z', CRIMSON));
        line(brush, oval(0, 0, 16.5), INK, 5, { alpha: 0.22 });
      },
      { spin: 0.012 },
    ),
    cannon(0, 0, 6.5, BRASS),
  ],
};

const bomber: Rig = {
  colour: SLATE,
  pieces: [
    piece([-43, -28, 43, 28], (brush) => {
      hull(brush, 'M0-27L18-26V-20L0-16Z', SLATE, BOTH);
      hull(brush, roundedRect(18, -23, 3, 11, 1.5), CRIMSON, BOTH);
      hull(brush, 'M0-10L39-6Q45-1 39 4L0 12Z', SLATE, BOTH);
      line(brush, 'M8-5L39-3M31-6V5', INK, 0.8, SEAM);
      roundel(brush, 35, -0.5, 3.6);
      hull(brush, roundedRect(14, 7, 7, 20, 3) + roundedRect(25, 5, 6, 17, 3), IRON, BOTH);
      fill(brush, roundedRect(14, 14, 7, 2) + roundedRect(25, 11, 6, 2), BRASS, BOTH);
      hull(brush, 'M0-28L4-20L7.5 0L7 18Q5 27 0 28Z', CREAM, BOTH);
      hull(brush, 'M0 16H5Q4 24 0 25Z', IRON, CANOPY);
    }),
    propeller(14, 19, 7, { pair: true }),
    propeller(25, 15, 6, { pair: true }),
    cannon(0, -2, 4.5, BRASS),
  ],
};

function paintAceWing(brush: Brush, y: number, span: number, colour: number): void {
  const scallops = `q${-span / 8} 3 ${-span / 4} 0`.repeat(4);
  hull(brush, `M0 ${y + 7}H${span}Q${span + 8} ${y} ${span} ${y - 7}${scallops}Z`, colour);
  for (let x = span / 4; x < span; x += span / 4) line(brush, `M${x} ${y - 6}v12`, INK, 0.7, { alpha: 0.3 });
  fill(brush, roundedRect(span - 7, y + 0.5, 7, 11), CREAM);
  fill(brush, roundedRect(span - 7, y + 0.5, 2.4, 11), INK);
}

const crimsonAce: Rig = {
  colour: CRIMSON,
  pieces: [
    piece([0, -18, 44, -2], (brush) => paintAceWing(brush, -10, 38, darken(CRIMSON, 0.4)), {
      pair: true,
      lostAt: [2, 3],
    }),
    piece([-20, -42, 20, 34], (brush) => {
      hull(brush, 'M0-40L16-39Q21-33 14-30L0-24Z', CRIMSON, BOTH);
      hull(brush, 'M0-42L3-34L9 4L10 24H0Z', CRIMSON, BOTH);
      fill(brush, 'M0-26H4L5-21H0Z', CREAM, BOTH);
      hull(brush, oval(0, -9, 5, 6.5), IRON, THIN);
      hull(brush, oval(0, -9, 3), BRASS, { outline: 0.5 });
      hull(brush, roundedRect(0, 27, 23, 12, 5), CREAM);
      vents(brush, 5, 26, 4, 2, true);
    }),
    piece([0, -5, 50, 11], (brush) => paintAceWing(brush, 3, 44, darken(CRIMSON, 0.18)), { pair: true }),
    piece([0, 8, 56, 24], (brush) => paintAceWing(brush, 16, 50, CRIMSON), { pair: true }),
    piece([-8, 8, 8, 38], (brush) => {
      hull(brush, roundedRect(5, 24, 2.5, 16, 1), IRON, { ...THIN, mirror: true });
      lens(brush, 0, 16, 6, BRASS);
      glow(brush, 0, 35, 6, BRASS);
    }),
    propeller(0, 36, 20),
  ],
};

export const planes = { scout, fighter, balloon, bomber, 'crimson-ace': crimsonAce };
