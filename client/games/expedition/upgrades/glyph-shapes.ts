import type { Brush } from '../../../render/art.ts';
import { INK, WHITE } from '../../../render/colours.ts';
import { fill, hull, line, oval, radially, star } from '../../../render/paint.ts';

// The shapes that the icons' pictures share.

/** Paints about another centre. */
export function at(brush: Brush, x: number, y: number, scale: number, degrees: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate((degrees * Math.PI) / 180);
  brush.scale(scale, scale);
  paint();
  brush.restore();
}

/** A shape that can be placed, scaled and turned. */
function shape(
  path: string,
): (brush: Brush, colour: number, x?: number, y?: number, scale?: number, degrees?: number) => void {
  return (brush, colour, x = 0, y = 0, scale = 1, degrees = 0) =>
    at(brush, x, y, scale, degrees, () => hull(brush, path, colour, { outline: 1.1 / scale }));
}

export const ship = shape('M0-11L10 9L0 4L-10 9Z');
export const round = shape('M0-11Q5-6 5 0V10H-5V0Q-5-6 0-11Z');
export const tip = shape('M0-7L7 5H-7Z');
export const bolt = shape('M5-21L-12 3H-2L-6 21L12-5H2Z');
export const flame = shape('M1-21Q3-10 11-4Q19 8 9 17Q0 23-9 17Q-18 8-10-4Q-8 1-5 2Q-8-11 1-21Z');
export const heart = shape('M0 18Q-20 4-19-7Q-17-17-8-17Q-2-17 0-10Q2-17 8-17Q17-17 19-7Q20 4 0 18Z');
export const shield = shape('M0-20L17-14Q18 10 0 21Q-18 10-17-14Z');
export const burst = shape(star(8, 21, 11));
export const spark = shape(star(4, 10, 3.5));
export const rocket = shape('M0-15Q5-9 4 4L9 12H-9L-4 4Q-5-9 0-15Z');
export const disc = shape(oval(0, 0, 10));
export const dagger = shape('M0-20L5 4H9V8H2.5V17H-2.5V8H-9V4H-5Z');
export const blade = shape('M0-15Q9-12 20 12Q17 17 12 14Q6 1 0-3Q-6 1-12 14Q-17 17-20 12Q-9-12 0-15Z');

export function paintSaw(brush: Brush, colour: number, x = 0, y = 0, scale = 1): void {
  at(brush, x, y, scale, 0, () => {
    radially(brush, 8, () => hull(brush, 'M-8-12L5-22L7-10Z', colour, { outline: 0.8 }));
    hull(brush, oval(0, 0, 14), colour, { outline: 0 });
    fill(brush, oval(0, 0, 5.5), INK);
  });
}

export function bomb(brush: Brush, colour: number, x = 0, y = 0, scale = 1): void {
  at(brush, x, y, scale, 0, () => {
    line(brush, 'M6-9Q10-17 15-14', WHITE, 3);
    hull(brush, oval(0, 2, 13), colour);
    fill(brush, oval(-5, -3, 3), WHITE, { alpha: 0.8 });
  });
}

export function wasp(brush: Brush, colour: number, x: number, y: number, scale: number, degrees: number): void {
  at(brush, x, y, scale, degrees, () => {
    fill(brush, 'M1-3Q14-12 14-2Q12 3 1 0Z', WHITE, { mirror: true });
    hull(brush, 'M0-11Q6-9 5 2Q4 9 0 14Q-4 9-5 2Q-6-9 0-11Z', colour);
    line(brush, 'M-4 0H4M-3 6H3', INK, 2.4);
  });
}

export function chevrons(brush: Brush, colour: number, x: number, ys: readonly number[], half = 12): void {
  for (const y of ys)
    line(brush, `M${x - half} ${y + half / 2}L${x} ${y - half / 3}L${x + half} ${y + half / 2}`, colour, 5);
}

export function skull(brush: Brush, colour: number, y = 0, scale = 1): void {
  at(brush, 0, y, scale, 0, () => {
    hull(brush, 'M0-18Q17-18 17-2Q17 6 10 9V18H-10V9Q-17 6-17-2Q-17-18 0-18Z', colour);
    fill(brush, `${oval(7, -1, 4.6)}M2 11h2.5v7H2Z`, INK, { mirror: true });
  });
}
