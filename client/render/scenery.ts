import { Random } from '../../shared/math/random.ts';
import { type Art, art, type Brush } from './art.ts';
import { WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { fill, glow, oval, wrapped } from './paint.ts';
import { Sprite, type SpriteStyle } from './sprite-layer.ts';

function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Fills the background with a tile that has moved this far. Each call costs a whole screen of pixels. */
export function scroll(ctx: DrawContext, tile: Art, movedX: number, movedY: number, style?: SpriteStyle): void {
  const { width, height } = tile;
  for (let top = -wrap(-movedY, height); top < ctx.field.height; top += height) {
    for (let left = -wrap(-movedX, width); left < ctx.field.width; left += width) {
      ctx.layers.background.stretch(tile, left, top, width, height, style);
    }
  }
}

/** One row of a tile that scrolls sideways, such as a range of hills. */
export function scrollRow(ctx: DrawContext, tile: Art, movedX: number, top: number, style?: SpriteStyle): void {
  for (let left = -wrap(-movedX, tile.width); left < ctx.field.width; left += tile.width) {
    ctx.layers.background.stretch(tile, left, top, tile.width, tile.height, style);
  }
}

export interface ParallaxOptions {
  readonly arts: readonly Art[];
  readonly count: number;
  /** Each piece has a depth between these, which multiplies both its speed and its size. */
  readonly depths?: readonly [far: number, near: number];
  readonly style?: SpriteStyle;
  readonly seed?: number;
}

/** Scattered sprites, such as clouds or stars, that scroll endlessly at different speeds. It is cheaper than a tile. */
export class Parallax {
  private readonly pieces: { art: Art; x: number; y: number; depth: number; scale: number }[];
  /** The caller may change its tint and alpha between frames. */
  private readonly style: SpriteStyle | undefined;
  private readonly sprite = new Sprite();

  constructor(
    private readonly ctx: DrawContext,
    { arts, count, depths: [far, near] = [1, 1], style, seed = 1 }: ParallaxOptions,
  ) {
    const random = new Random(seed, 'drift');
    this.style = style;
    this.pieces = Array.from({ length: count }, (_, index) => {
      const depth = far + ((near - far) * index) / count;
      // Steps of the golden ratio spread the pieces evenly.
      const y = wrap(index * 0.618 + seed * 0.37, 1);
      return { art: arts[index % arts.length] as Art, x: random.next(), y, depth, scale: depth * (style?.scale ?? 1) };
    });
  }

  /** Takes how far a piece at depth 1 has moved. */
  draw(movedX: number, movedY: number): void {
    const { field, layers } = this.ctx;
    const { sprite, style } = this;
    if (style) sprite.setStyle(style);
    for (const { art: picture, x, y, depth, scale } of this.pieces) {
      const size = Math.max(picture.width, picture.height) * scale;
      const spanX = field.width + size;
      const spanY = field.height + size;
      const travelY = y * spanY + movedY * depth;
      // A sprite that wraps around comes back at another x.
      const travelX = (x + 0.382 * Math.floor(travelY / spanY)) * spanX + movedX * depth;
      sprite.x = wrap(travelX, spanX) - size / 2;
      sprite.y = wrap(travelY, spanY) - size / 2;
      sprite.scale = scale;
      layers.background.drawSprite(picture, sprite);
    }
  }
}

export interface NebulaOptions {
  readonly base: number;
  readonly clouds: readonly number[];
  readonly stars?: number;
  readonly seed?: number;
}

/** An opaque tile of deep space, for `scroll`. It joins itself from top to bottom. */
export function nebula(width: number, height: number, { base, clouds, stars = 140, seed = 1 }: NebulaOptions): Art {
  const paintSky = (brush: Brush): void => {
    const random = new Random(seed, 'nebula');
    const x = (): number => (random.next() - 0.5) * width;
    const y = (): number => (random.next() - 0.5) * height;
    for (let count = 0; count < 12; count++) {
      glow(brush, x(), y(), random.int(height / 5, height / 2), random.pick(clouds), 0.35);
    }
    for (let count = 0; count < stars; count++) {
      fill(brush, oval(x(), y(), 0.4 + random.next() ** 4), WHITE, { alpha: 0.15 + 0.4 * random.next() });
    }
  };
  return art(width, height, (brush) => {
    fill(brush, `M${-width} ${-height}H${width}V${height}H${-width}Z`, base);
    wrapped(brush, 0, height, () => paintSky(brush));
  });
}
