import type { Point } from '../../../shared/math/geometry.ts';
import { type Art, art } from '../../render/art.ts';
import { INK, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, hull, line, oval, roundedRect, star } from '../../render/paint.ts';
import { SOLID } from '../../render/sprites.ts';

// In every task, green is a place to be and striped red is a place to leave. No mark has a bullet's white core.

export const GO_GREEN = 0x4fe6a0;
const DISC_RADIUS = 60;
const DASH_PIXELS = 11;

const DISC: Art = art(124, 124, (brush) => fill(brush, oval(0, 0, DISC_RADIUS), WHITE));
const STRIPES: Art = art(124, 124, (brush) => {
  brush.clip(new Path2D(oval(0, 0, DISC_RADIUS)));
  for (let x = -120; x <= 120; x += 20) line(brush, `M${x - 60} 60l120-120`, WHITE, 5);
});
/** Points along x. */
export const CHEVRON: Art = art(20, 24, (brush) => hull(brush, 'M-6-9L0-9L7 0L0 9L-6 9L1 0Z', WHITE, { outline: 1 }));
export const TICK: Art = art(28, 24, (brush) => hull(brush, 'M-10 0L-6-4L-2 1L7-9L11-5L-2 9Z', WHITE, { outline: 1 }));
export const BOLT: Art = art(28, 40, (brush) => hull(brush, 'M4-16L-9 3H-1L-4 16L9-4H1Z', WHITE, { outline: 1.4 }));
export const STAR: Art = art(40, 40, (brush) => {
  hull(brush, star(6, 16, 9), WHITE, { outline: 1.4 });
  fill(brush, star(6, 6, 3.5), INK);
});
export const PADLOCK: Art = art(36, 44, (brush) => {
  line(brush, 'M-7-2V-9A7 7 0 0 1 7-9V-2', WHITE, 3.5);
  hull(brush, roundedRect(0, 6, 24, 19, 3), WHITE, { outline: 1.2 });
  fill(brush, oval(0, 4, 3) + roundedRect(0, 8, 2.5, 7), INK);
});
export const BUOY: Art = art(36, 36, (brush) => {
  hull(brush, star(3, 14, 14), WHITE, { outline: 1.2 });
  fill(brush, star(3, 8.5, 8.5), INK);
  line(brush, 'M-4 0H4M0-4V4', WHITE, 1.6);
});
export const ANCHOR: Art = art(40, 40, (brush) => {
  const shape = `${oval(0, -11, 3.5)}M0-7V14M-6-3H6M-12 5Q-9 14 0 14Q9 14 12 5`;
  line(brush, shape, INK, 5.5);
  line(brush, shape, WHITE, 2.6);
});
export const DECOY: Art = art(40, 40, (brush) => {
  hull(brush, 'M0-15L16 12H-16Z', WHITE, { outline: 1.2 });
  fill(brush, roundedRect(0, -1, 3.4, 11, 1.5) + oval(0, 8, 2), INK);
});

export interface CircleStyle {
  readonly tint: number;
  readonly alpha: number;
  /** How strongly it is filled, from 0 to 1. */
  readonly fill?: number;
  readonly isStriped?: boolean;
  /** The share of its edge that is drawn bold. */
  readonly charge?: number;
}

/** Its edge is made of dashes, so that it stays sharp at any radius. */
export function drawCircle(ctx: DrawContext, { x, y }: Point, radius: number, style: CircleStyle): void {
  const { tint, alpha, fill: strength = 0.16, isStriped, charge = 0 } = style;
  const layer = ctx.layers.pickups;
  const scale = radius / DISC_RADIUS;
  if (strength > 0) layer.draw(DISC, x, y, { scale, tint: INK, alpha: 0.3 * alpha });
  layer.draw(isStriped ? STRIPES : DISC, x, y, { scale, tint, alpha: strength * alpha });
  const dashes = Math.round((2 * Math.PI * radius) / DASH_PIXELS);
  for (let dash = 0; dash < dashes; dash++) {
    const rotation = (2 * Math.PI * (dash + 0.5)) / dashes;
    const size = dash < charge * dashes ? { scaleX: 3, scaleY: 1.5 } : { scaleX: 2, scaleY: 0.6 };
    layer.draw(SOLID, x + radius * Math.sin(rotation), y - radius * Math.cos(rotation), {
      ...size,
      rotation,
      tint,
      alpha,
    });
  }
}
