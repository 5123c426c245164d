import type { Point } from '../../../shared/math/geometry.ts';
import type { Brush } from '../../render/art.ts';

/** Radians in one degree. */
export const RADIANS = Math.PI / 180;

/** Paints about a point, turned clockwise by so many degrees. */
export function placed(brush: Brush, { x, y }: Point, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle * RADIANS);
  paint();
  brush.restore();
}
