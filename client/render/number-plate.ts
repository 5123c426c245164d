import { type Art, art, artBy } from './art.ts';
import { css, INK, playerColour, playerNumber, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { fill, line, roundedRect } from './paint.ts';
import type { SpriteLayer } from './sprite-layer.ts';
import { fontOf } from './text-renderer.ts';

/** A plate's side, for a digit of size 1. */
export const PLATE_EMS = 1.1;

/** It is square and has no white core, so that nobody takes it for a bullet. */
export const plateArt: (colour: number, size: number, isOwn: boolean) => Art = artBy(
  (colour: number, size: number, isOwn: boolean) => {
    const side = PLATE_EMS * size;
    return art(1.4 * side, 1.4 * side, (brush) => {
      const shape = roundedRect(0, 0, side, side, 0.3 * side);
      if (isOwn) line(brush, shape, WHITE, 0.32 * side);
      line(brush, shape, INK, 0.15 * side);
      fill(brush, shape, playerColour(colour));
      brush.font = fontOf(size, 'normal');
      brush.textAlign = 'center';
      brush.fillStyle = css(INK);
      brush.fillText(String(playerNumber(colour)), 0, 0.35 * size);
    });
  },
);

export interface PlateStyle {
  /** The digit's. Like any text, it is raised if it would be too small to read. */
  readonly size: number;
  /** It has a white border. */
  readonly isOwn?: boolean;
  readonly alpha?: number;
}

/** Draws a player's number on a plate of their colour. */
export function drawPlate(
  ctx: DrawContext,
  layer: SpriteLayer,
  colour: number,
  x: number,
  y: number,
  { size, isOwn = false, alpha }: PlateStyle,
): void {
  if (ctx.hasHud) layer.draw(plateArt(colour, ctx.legible(size), isOwn), x, y, { alpha });
}
