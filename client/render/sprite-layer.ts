import { clamp, type Point, type Size } from '../../shared/math/geometry.ts';
import { type Art, reduced } from './art.ts';
import type { Atlas, AtlasPage } from './atlas.ts';
import { WHITE } from './colours.ts';

/** A vertex is x, y, u, v, a packed colour and its whiteness. */
export const WORDS_PER_VERTEX = 6;
export const WORDS_PER_QUAD = 4 * WORDS_PER_VERTEX;
export const MAX_QUADS_PER_LAYER = 8192;

export interface SpriteStyle {
  /** Radians, clockwise. */
  rotation?: number;
  scale?: number;
  /** On top of `scale`. A negative one flips the art. */
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  /** Multiplies the art's colours, so it suits art painted in white. */
  tint?: number;
  /** From 0 to 1: how far the art is washed to white. */
  flash?: number;
  /** Adds light, rather than covering what is below. */
  additive?: boolean;
}

/** A tint and an alpha as the shader takes them. Blending is premultiplied, so a colour with no alpha adds light. */
export function packColour(tint: number, alpha: number, additive = false): number {
  const share = clamp(alpha, 0, 1);
  const red = (tint >> 16) * share;
  const green = ((tint >> 8) & 255) * share;
  const blue = (tint & 255) * share;
  return ((additive ? 0 : share * 255) << 24) | (blue << 16) | (green << 8) | red;
}

/** Where and how one sprite is drawn. */
export class Quad {
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;
  scaleX = 1;
  scaleY = 1;
  colour = 0;
  flash = 0;
}

/** A place and a style in one object. Code that draws many sprites keeps one and changes it, which allocates nothing. */
export class Sprite implements Required<SpriteStyle> {
  x = 0;
  y = 0;
  rotation = 0;
  scale = 1;
  scaleX = 1;
  scaleY = 1;
  alpha = 1;
  tint = WHITE;
  flash = 0;
  additive = false;

  constructor(style: SpriteStyle = PLAIN) {
    this.setStyle(style);
  }

  /** Stretches it so that this art covers a rectangle, given by its top left corner. */
  cover(art: Art, left: number, top: number, width: number, height: number): this {
    this.x = left + width / 2;
    this.y = top + height / 2;
    this.scaleX = width / art.width;
    this.scaleY = height / art.height;
    return this;
  }

  setStyle(style: SpriteStyle): void {
    this.rotation = style.rotation ?? 0;
    this.scale = style.scale ?? 1;
    this.scaleX = style.scaleX ?? 1;
    this.scaleY = style.scaleY ?? 1;
    this.alpha = style.alpha ?? 1;
    this.tint = style.tint ?? WHITE;
    this.flash = style.flash ?? 0;
    this.additive = style.additive ?? false;
  }
}

const PLAIN: SpriteStyle = {};
const styled = new Sprite();
/** Vertices are uploaded in steps of this many quads. */
const QUADS_PER_STEP = 64;
const scratch = new Quad();

/** A batch of sprites at one depth. It is emptied for each frame, and later sprites cover earlier ones. */
export class SpriteLayer {
  floats = new Float32Array(QUADS_PER_STEP * WORDS_PER_QUAD);
  /** The same memory. Copy through this view: a packed colour may read as NaN, which a copy need not preserve. */
  words = new Int32Array(this.floats.buffer);
  /** The page of each quad. */
  readonly pages: AtlasPage[] = [];
  count = 0;
  /** The layer is shown much smaller than its art is baked. */
  isReduced = false;
  private filled = this.words;

  constructor(private readonly atlas: Atlas) {}

  /** Draws art with its centre at a point. */
  draw(art: Art, x: number, y: number, style: SpriteStyle = PLAIN): void {
    styled.x = x;
    styled.y = y;
    styled.setStyle(style);
    this.drawSprite(art, styled);
  }

  drawSprite(art: Art, sprite: Sprite): void {
    if (sprite.alpha <= 0) return;
    scratch.x = sprite.x;
    scratch.y = sprite.y;
    scratch.cos = Math.cos(sprite.rotation);
    scratch.sin = Math.sin(sprite.rotation);
    scratch.scaleX = sprite.scale * sprite.scaleX;
    scratch.scaleY = sprite.scale * sprite.scaleY;
    scratch.colour = packColour(sprite.tint, sprite.alpha, sprite.additive);
    scratch.flash = sprite.flash;
    this.add(art, scratch);
  }

  /** Stretches art over a rectangle, given by its top left corner. */
  stretch(art: Art, left: number, top: number, width: number, height: number, style: SpriteStyle = PLAIN): void {
    const colour = packColour(style.tint ?? WHITE, style.alpha ?? 1, style.additive);
    this.put(art, left + width / 2, top + height / 2, 1, 0, width / art.width, height / art.height, colour, 0);
  }

  /** `draw` with a unit vector for the rotation, and a colour from `packColour`. */
  put(
    art: Art,
    x: number,
    y: number,
    cos: number,
    sin: number,
    scaleX: number,
    scaleY: number,
    colour: number,
    flash: number,
  ): void {
    scratch.x = x;
    scratch.y = y;
    scratch.cos = cos;
    scratch.sin = sin;
    scratch.scaleX = scaleX;
    scratch.scaleY = scaleY;
    scratch.colour = colour;
    scratch.flash = flash;
    this.add(art, scratch);
  }

  /** The fastest way to draw many sprites: reuse one `Quad`. Passing floats as arguments would allocate each of them. */
  add(art: Art, { x, y, cos, sin, scaleX, scaleY, colour, flash }: Quad): void {
    if (this.count === MAX_QUADS_PER_LAYER) return;
    if (this.count * WORDS_PER_QUAD === this.floats.length) this.grow();
    const region = this.atlas.regionOf(this.isReduced ? reduced(art) : art);
    const { floats, words } = this;
    const halfWidth = (art.width * scaleX) / 2;
    const halfHeight = (art.height * scaleY) / 2;
    let at = this.count * WORDS_PER_QUAD;
    for (let corner = 0; corner < 4; corner++, at += WORDS_PER_VERTEX) {
      const across = corner & 1 ? halfWidth : -halfWidth;
      const down = corner & 2 ? halfHeight : -halfHeight;
      floats[at] = x + across * cos - down * sin;
      floats[at + 1] = y + across * sin + down * cos;
      floats[at + 2] = corner & 1 ? region.right : region.left;
      floats[at + 3] = corner & 2 ? region.bottom : region.top;
      words[at + 4] = colour;
      floats[at + 5] = flash;
    }
    this.pages[this.count++] = region.page;
  }

  /** Whether any sprite's rectangle reaches into an area. A glow, which only adds light, does not count. */
  covers({ x, y, width, height }: Point & Size): boolean {
    const { floats, words } = this;
    const halfWidth = width / 2;
    const halfHeight = height / 2;
    for (let at = 0; at < this.count * WORDS_PER_QUAD; at += WORDS_PER_QUAD) {
      if ((words[at + 4] as number) >>> 24 === 0) continue;
      // Half of each of the sprite's sides, and the way from the area's centre to the sprite's.
      const cornerX = floats[at] as number;
      const cornerY = floats[at + 1] as number;
      const acrossX = ((floats[at + WORDS_PER_VERTEX] as number) - cornerX) / 2;
      const acrossY = ((floats[at + WORDS_PER_VERTEX + 1] as number) - cornerY) / 2;
      const downX = ((floats[at + 2 * WORDS_PER_VERTEX] as number) - cornerX) / 2;
      const downY = ((floats[at + 2 * WORDS_PER_VERTEX + 1] as number) - cornerY) / 2;
      const gapX = cornerX + acrossX + downX - x - halfWidth;
      const gapY = cornerY + acrossY + downY - y - halfHeight;
      if (Math.abs(gapX) >= halfWidth + Math.abs(acrossX) + Math.abs(downX)) continue;
      if (Math.abs(gapY) >= halfHeight + Math.abs(acrossY) + Math.abs(downY)) continue;
      // A turned sprite, such as a beam, is also tested along its own two axes.
      const span = Math.abs(acrossX * downY - acrossY * downX);
      const acrossReach = span + halfWidth * Math.abs(acrossY) + halfHeight * Math.abs(acrossX);
      if (Math.abs(gapX * acrossY - gapY * acrossX) >= acrossReach) continue;
      const downReach = span + halfWidth * Math.abs(downY) + halfHeight * Math.abs(downX);
      if (Math.abs(gapX * downY - gapY * downX) < downReach) return true;
    }
    return false;
  }

  /** The start of `words`, with every quad in it. Its length is rounded up, so that one view serves for many frames. */
  get filledWords(): Int32Array {
    const length = Math.ceil(this.count / QUADS_PER_STEP) * QUADS_PER_STEP * WORDS_PER_QUAD;
    if (this.filled.length !== length) this.filled = this.words.subarray(0, length);
    return this.filled;
  }

  /** Bakes art now, so that its first appearance does not drop a frame. */
  preload(...arts: readonly Art[]): void {
    for (const art of arts) this.atlas.regionOf(art);
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = this.filled = words;
    this.floats = new Float32Array(words.buffer);
  }
}
