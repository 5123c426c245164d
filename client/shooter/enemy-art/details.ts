import type { Brush } from '../../render/art.ts';
import { css, darken, INK, lighten, WHITE } from '../../render/colours.ts';
import { fill, glow, gradient, hull, line, oval, roundedRect } from '../../render/paint.ts';
import { type Joint, type Piece, piece } from './rig.ts';

// What enemies are built from. None has a white centre, which only bullets do.

export const THIN = { outline: 0.9 } as const;
export const SEAM = { mirror: true, alpha: 0.4 } as const;
export const IRON = 0x39405c;
export const BRASS = 0xd9a04a;
const EMBER = 0xff7a2b;

export function neon(brush: Brush, shape: string, colour: number, width = 1.6, mirror = false): void {
  line(brush, shape, colour, width, { glow: 5, mirror });
  line(brush, shape, lighten(colour, 0.55), width / 3, { mirror });
}

/** A cut crystal from its root to its tip. */
export function gem(
  brush: Brush,
  rootX: number,
  rootY: number,
  tipX: number,
  tipY: number,
  half: number,
  colour: number,
): void {
  const length = Math.hypot(tipX - rootX, tipY - rootY);
  const waist = 0.38 * length;
  brush.save();
  brush.translate(rootX, rootY);
  brush.rotate(Math.atan2(rootX - tipX, tipY - rootY));
  const shape = `M0 0L${half} ${waist}L0 ${length}L${-half} ${waist}Z`;
  line(brush, shape, INK, 2.4);
  fill(brush, shape, colour);
  fill(brush, `M0 0L${half} ${waist}L0 ${length}Z`, darken(colour, 0.5));
  fill(brush, `M0 0L${half} ${waist}L0 ${1.2 * waist}L${-half} ${waist}Z`, darken(colour, 0.6), { alpha: 0.4 });
  fill(brush, `M0 ${1.2 * waist}L${-half / 2} ${1.1 * waist}L0 ${length}Z`, WHITE, { alpha: 0.4 });
  line(brush, `M${-half} ${waist}L0 ${length}V${1.2 * waist}`, lighten(colour, 0.7), 0.7, { alpha: 0.8 });
  brush.restore();
}

/** A row of dark slots, from a first one downwards. */
export function vents(brush: Brush, x: number, y: number, width: number, count: number, mirror = false): void {
  for (let slot = 0; slot < count; slot++)
    line(brush, `M${x - width / 2} ${y + 3.5 * slot}h${width}`, INK, 1.4, { mirror, alpha: 0.6 });
}

export function propeller(x: number, y: number, radius: number, joint: Joint = {}): Piece {
  const paint = (brush: Brush): void => {
    fill(brush, oval(x, y, radius, 1 + radius / 9), 0xffe6c0, { alpha: 0.4 });
    fill(brush, oval(x, y, radius, 0.6), 0xffe6c0, { alpha: 0.7 });
  };
  return piece([x - radius, y - 2, x + radius, y + 2], paint, { whirl: 0.9, ...joint });
}

/** A flame that points up from a nozzle. */
export function exhaust(x: number, y: number, half: number, colour: number, joint: Joint = {}): Piece {
  const length = 6 * half;
  const paint = (brush: Brush): void => {
    brush.fillStyle = gradient(brush, y - length, y, [css(colour, 0), css(colour, 0.7), lighten(colour, 0.5)]);
    brush.fill(
      new Path2D(
        `M${x - half} ${y}Q${x - 1.4 * half} ${y - 2 * half} ${x} ${y - length}Q${x + 1.4 * half} ${y - 2 * half} ${x + half} ${y}Z`,
      ),
    );
  };
  return piece([x - half, y - length, x + half, y], paint, { whirl: 0.5, ...joint });
}

/** A soft light that throbs. */
export function halo(x: number, y: number, radius: number, colour: number, joint: Joint = {}): Piece {
  const paint = (brush: Brush): void => glow(brush, x, y, radius, colour, 0.8);
  return piece([x - radius, y - radius, x + radius, y + radius], paint, { throb: 0.07, ...joint });
}

/** A twin gun that sweeps from side to side. */
export function cannon(x: number, y: number, radius: number, colour: number, joint: Joint = {}): Piece {
  const paint = (brush: Brush): void => {
    for (const side of [-1, 1])
      hull(brush, roundedRect(x + side * 0.36 * radius, y + radius, 0.36 * radius, 1.8 * radius, 1), 0x8890a8, THIN);
    hull(brush, oval(x, y, radius), colour, THIN);
    hull(brush, roundedRect(x, y + 0.15 * radius, radius, 0.9 * radius, radius / 4), darken(colour, 0.45), {
      outline: 0.5,
    });
  };
  return piece([x - radius, y - radius, x + radius, y + 2 * radius], paint, {
    pivot: [x, y],
    sway: [0.5, 0.03],
    ...joint,
  });
}

/** A burnt hole with glowing cracks, which opens at a given wear. */
export function scar(x: number, y: number, radius: number, shownAt: number, joint: Joint = {}): Piece {
  const paint = (brush: Brush): void => {
    glow(brush, x, y, 1.6 * radius, INK);
    brush.translate(x, y);
    brush.rotate(x + y);
    brush.scale(radius / 10, radius / 10);
    const cracks = 'M0 0l5-4l1-4l5-3M0 0l-6-1l-3-4l-4 0M0 0l1 6l-4 3l1 4M0 0l7 3l4-1';
    line(brush, cracks, INK, 2.4);
    fill(brush, 'M-7-3L-2-4L1-8L4-3L8 0L4 3L2 8L-2 4L-7 5L-5 1Z', INK);
    line(brush, cracks, EMBER, 0.8, { glow: 3 });
    fill(brush, 'M-3-1L1-4L4 0L0 4Z', EMBER, { glow: 6 });
  };
  return piece([x - radius, y - radius, x + radius, y + radius], paint, { ...joint, shownAt });
}
