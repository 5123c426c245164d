import { type Art, art } from './art.ts';
import { css, WHITE } from './colours.ts';
import { fill, glow, gradient, hull, line, oval, star } from './paint.ts';

// Art that every game uses. It is white, to be tinted.

export const SOLID: Art = art(4, 4, (brush) => fill(brush, 'M-3-3h6v6h-6Z', WHITE));
export const GLOW: Art = art(64, 64, (brush) => glow(brush, 0, 0, 32, WHITE));
/** Its radius is 56. */
export const RING: Art = art(128, 128, (brush) => {
  const wake = brush.createRadialGradient(0, 0, 30, 0, 0, 56);
  wake.addColorStop(0, css(WHITE, 0));
  wake.addColorStop(1, css(WHITE, 0.3));
  brush.fillStyle = wake;
  brush.fill(new Path2D(oval(0, 0, 56)));
  line(brush, oval(0, 0, 56), WHITE, 2.5, { glow: 5 });
});
export const RING_RADIUS = 56;
/** A streak along x. */
export const SPARK: Art = art(24, 8, (brush) => fill(brush, 'M-11 0L6-1.7L10 0L6 1.7Z', WHITE, { glow: 2 }));
export const TWINKLE: Art = art(48, 48, (brush) => {
  glow(brush, 0, 0, 16, WHITE, 0.8);
  fill(brush, star(4, 23, 3), WHITE);
});
export const SHARD: Art = art(14, 14, (brush) => hull(brush, 'M-5-3L2-5L5 1L-1 5Z', 0xdddddd, { outline: 0.8 }));
export const PUFF: Art = art(48, 48, (brush) => {
  for (let lobe = 0; lobe < 5; lobe++) glow(brush, 7 * Math.cos(lobe * 1.3), 7 * Math.sin(lobe * 1.3), 17, WHITE, 0.8);
});
/** It starts at its centre and points down. */
export const FLAME: Art = art(20, 80, (brush) => {
  brush.fillStyle = gradient(brush, 0, 40, [WHITE, css(WHITE, 0.55), css(WHITE, 0)]);
  brush.fill(new Path2D('M-4 0Q-9 9 0 40Q9 9 4 0Z'));
});
/** Solid at the top, and clear at the bottom. */
export const FADE: Art = art(4, 64, (brush) => {
  brush.fillStyle = gradient(brush, -32, 32, [WHITE, css(WHITE, 0.6), css(WHITE, 0)]);
  brush.fillRect(-2, -32, 4, 64);
});
/** Solid in the middle, and clear to the left and right. */
export const BAND: Art = art(64, 4, (brush) => {
  brush.rotate(Math.PI / 2);
  brush.fillStyle = gradient(brush, -32, 32, [css(WHITE, 0), WHITE, WHITE, css(WHITE, 0)]);
  brush.fillRect(-2, -32, 4, 64);
});
export const DIAMOND: Art = art(14, 14, (brush) => hull(brush, star(2, 5, 5), WHITE, { outline: 1 }));
/** Points down. */
export const POINTER: Art = art(20, 16, (brush) => hull(brush, 'M-7-5L0-2L7-5L0 5Z', WHITE));
