import { noise, Random } from '../../../shared/math/random.ts';
import { FIELD, MIDDLE_X } from '../../../shared/shooter/field.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, gradient, oval } from '../../render/paint.ts';
import { Sprite, type SpriteLayer } from '../../render/sprite-layer.ts';

/** A stage's backdrop. It is a function of the tick alone, so every player and every replay sees the same. */
export interface Scenery {
  /** What to bake before the stage begins. */
  readonly arts: readonly Art[];
  create(ctx: DrawContext): (tick: number) => void;
}

export const HORIZON = 150;

/** The field above the horizon. `paint` has its origin in the middle of the horizon. */
export function sky(colours: readonly number[], paint: (brush: Brush) => void): Art {
  return art(FIELD.width, HORIZON, (brush) => {
    brush.translate(0, HORIZON / 2);
    brush.fillStyle = gradient(brush, -HORIZON, 0, colours);
    brush.fillRect(-MIDDLE_X, -HORIZON, FIELD.width, HORIZON);
    const random = new Random(1, 'stars');
    for (let count = 0; count < 70; count++) {
      const height = Math.sqrt(random.next());
      const speck = oval(random.int(-MIDDLE_X, MIDDLE_X), -HORIZON * height, 0.6);
      fill(brush, speck, WHITE, { alpha: 0.5 * height * random.next() });
    }
    paint(brush);
  });
}

/** The field below the horizon, with the same origin. */
export function ground(colours: readonly number[], paint?: (brush: Brush) => void): Art {
  const height = FIELD.height - HORIZON;
  const paintAll = (brush: Brush): void => {
    brush.translate(0, -height / 2);
    brush.fillStyle = gradient(brush, 0, height, colours);
    brush.fillRect(-MIDDLE_X, 0, FIELD.width, height);
    paint?.(brush);
  };
  return art(FIELD.width, height, paintAll, 0.5);
}

export function drawSkyAndGround(layer: SpriteLayer, above: Art, below: Art): void {
  layer.stretch(above, 0, 0, above.width, above.height);
  layer.stretch(below, 0, HORIZON, below.width, below.height);
}

/** Rows that grow out of the distance, each a fixed share larger than the one behind it. */
export interface PerspectiveRows {
  readonly rows: number;
  readonly ticksPerRow: number;
  readonly scales: readonly [far: number, near: number];
}

/** It keeps its `id` as its `nearness` goes from 0 to 1. */
export class Row {
  id = 0;
  scale = 1;
  nearness = 0;
}

const visited = new Row();

/** Visits the rows from back to front. The row is reused, since fractions as arguments would be allocated. */
export function eachRow(
  { rows, ticksPerRow, scales: [far, near] }: PerspectiveRows,
  tick: number,
  visit: (row: Readonly<Row>) => void,
): void {
  const travelled = tick / ticksPerRow;
  for (let row = 0; row < rows; row++) {
    visited.id = Math.floor(travelled) - row;
    visited.nearness = (travelled - visited.id) / rows;
    visited.scale = far * (near / far) ** visited.nearness;
    visit(visited);
  }
}

/** A landscape of upright pictures that the team flies over. Lengths are those at scale 1. */
export interface Landscape extends PerspectiveRows {
  readonly arts: readonly Art[];
  readonly spacing: number;
  /** How far below the horizon the pictures' centres are. */
  readonly drop: number;
  /** How far to each side of the middle the first picture stands. */
  readonly lane: number;
  readonly haze: number;
}

const solid = new Sprite();
const hazy = new Sprite({ flash: 1 });

export function drawLandscape(layer: SpriteLayer, landscape: Landscape, tick: number): void {
  const { arts, spacing, drop, lane, haze } = landscape;
  eachRow(landscape, tick, ({ id, scale, nearness }) => {
    solid.scale = hazy.scale = scale;
    solid.alpha = Math.min(1, 8 * nearness, 12 * (1 - nearness));
    hazy.alpha = solid.alpha * (0.9 - 1.4 * nearness);
    hazy.tint = haze;
    for (let column = 2 * Math.ceil(MIDDLE_X / scale / spacing) + 1; column >= 0; column--) {
      const side = column % 2 ? 1 : -1;
      const picture = arts[Math.floor(noise(id, column) * arts.length)] as Art;
      solid.x = hazy.x = MIDDLE_X + side * scale * (lane + spacing * ((column >> 1) + 0.7 * noise(id, column + 100)));
      solid.y = hazy.y = HORIZON + scale * drop * (1 + 0.14 * noise(id, column + 200));
      solid.scaleX = hazy.scaleX = side;
      layer.drawSprite(picture, solid);
      layer.drawSprite(picture, hazy);
    }
  });
}
