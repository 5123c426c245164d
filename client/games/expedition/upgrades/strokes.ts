import { length, type Point } from '../../../../shared/math/geometry.ts';
import { type Art, art } from '../../../render/art.ts';
import { css, WHITE } from '../../../render/colours.ts';
import { gradient } from '../../../render/paint.ts';
import type { SpriteLayer } from '../../../render/sprite-layer.ts';
import { SOLID } from '../../../render/sprites.ts';

/** Along x. It is hollow, unlike an enemy's beam, which is white in the middle. */
export const BEAM: Art = art(4, 32, (brush) => {
  const half = [css(WHITE, 0), css(WHITE, 0.3), WHITE, css(WHITE, 0.45)];
  brush.fillStyle = gradient(brush, -16, 16, [...half, ...half.toReversed()]);
  brush.fillRect(-2, -16, 4, 32);
});

/** Stretches art from one point to another. `colour` is from `packColour`. */
export function drawStrip(
  layer: SpriteLayer,
  picture: Art,
  from: Point,
  to: Point,
  width: number,
  colour: number,
): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const span = length(dx, dy);
  if (span < 1) return;
  const scaleX = span / picture.width;
  const scaleY = width / picture.height;
  layer.put(picture, from.x + dx / 2, from.y + dy / 2, dx / span, dy / span, scaleX, scaleY, colour, 0);
}

const start: Point = { x: 0, y: 0 };
const end: Point = { x: 0, y: 0 };

/** Sets a point a share of the way along a line, and some pixels to its side. */
function along(out: Point, from: Point, to: Point, share: number, aside: number): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const sideShare = aside / (length(dx, dy) || 1);
  out.x = from.x + dx * share - dy * sideShare;
  out.y = from.y + dy * share + dx * sideShare;
}

/** Lightning. The same `seed` gives the same shape. */
export function drawZigzag(
  layer: SpriteLayer,
  from: Point,
  to: Point,
  width: number,
  colour: number,
  seed: number,
): void {
  const count = Math.min(9, 2 + Math.ceil(length(to.x - from.x, to.y - from.y) / 34));
  along(end, from, to, 0, 0);
  for (let index = 1; index <= count; index++) {
    start.x = end.x;
    start.y = end.y;
    along(end, from, to, index / count, index === count ? 0 : 13 * Math.sin(seed + index * index * 2.4));
    drawStrip(layer, SOLID, start, end, width, colour);
  }
}

/** The dashes run from one point toward the other as `phase` grows. */
export function drawDashes(layer: SpriteLayer, from: Point, to: Point, colour: number, phase: number): void {
  const count = Math.ceil(length(to.x - from.x, to.y - from.y) / 18);
  for (let index = 0; index < count; index++) {
    const share = (index + (phase % 1)) / count;
    along(start, from, to, share, 0);
    along(end, from, to, Math.min(1, share + 0.45 / count), 0);
    drawStrip(layer, SOLID, start, end, 2, colour);
  }
}
