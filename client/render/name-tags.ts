import { clamp, type Point } from '../../shared/math/geometry.ts';
import type { DrawContext } from './draw-context.ts';
import type { FrameList } from './frame-list.ts';
import type { Area } from './quad-renderer.ts';

export interface NameTag extends Point {
  /** What the name belongs to. It is remembered by this from frame to frame. */
  readonly key: object;
  readonly text: string;
  readonly colour: number;
  readonly alpha: number;
  /** How far above the point the name keeps, or else how far below. */
  readonly above: number;
  readonly below: number;
  /** By default there is room for a name of about twelve letters. */
  readonly maxWidth?: number;
}

/** An area that is reused from frame to frame. */
export class Box implements Area {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}

interface Placing {
  isBelow: boolean;
  /** When it last had to give way, in frame time. */
  hiddenTick: number;
}

const SIZE = 11;
const MAX_EMS = 7;
const LINE_EMS = 1.2;
const GAP = 2;
/** A name that gave way stays hidden for a while, or it would blink with every bullet that passes. */
const REST_TICKS = 24;
const FADE_TICKS = 12;
const style = { size: SIZE, maxWidth: 0, colour: 0, alpha: 1, align: 'centre' as const };

/** Writes names where they cover no other name, no enemy, no bullet and no HUD. A name with no such place is left out. */
export class NameTags {
  private readonly placings = new WeakMap<object, Placing>();

  constructor(private readonly ctx: DrawContext) {}

  /** Call it once the frame's other sprites are drawn. Earlier tags have the first choice. Each adds its area to `taken`. */
  draw(tags: FrameList<NameTag>, taken: FrameList<Box>): void {
    const { ctx } = this;
    style.size = ctx.legible(Math.round(SIZE * ctx.hudScale));
    for (let index = 0; index < tags.count; index++) {
      const tag = tags.at(index);
      if (tag.x >= ctx.croppedLeft) this.drawTag(tag, taken);
    }
  }

  private drawTag(tag: NameTag, taken: FrameList<Box>): void {
    const { ctx } = this;
    const isNew = !this.placings.has(tag.key);
    const placing = this.placings.get(tag.key) ?? { isBelow: false, hiddenTick: -Infinity };
    if (isNew) this.placings.set(tag.key, placing);
    const area = taken.add();
    this.place(area, tag, placing.isBelow);
    if (!this.isFree(area, taken)) {
      // A name that has not been seen yet can change sides at once.
      placing.isBelow = !placing.isBelow;
      this.place(area, tag, placing.isBelow);
      const hasRoom = this.isFree(area, taken);
      if (!isNew || !hasRoom) placing.hiddenTick = ctx.now;
      if (!hasRoom) {
        taken.count--;
        return;
      }
    }
    style.alpha = tag.alpha * Math.min(1, (ctx.now - placing.hiddenTick - REST_TICKS) / FADE_TICKS);
    if (style.alpha <= 0) return;
    style.maxWidth = area.width - 2 * GAP;
    style.colour = tag.colour;
    ctx.write(tag.text, area.x + area.width / 2, area.y + area.height / 2, style, ctx.layers.ships);
  }

  private place(area: Box, { text, x, y, above, below, maxWidth }: NameTag, isBelow: boolean): void {
    const { ctx } = this;
    area.width = Math.min(maxWidth ?? MAX_EMS * style.size, ctx.measure(text, style.size)) + 2 * GAP;
    area.height = LINE_EMS * style.size;
    area.x = clamp(x - area.width / 2, ctx.croppedLeft, ctx.field.width - area.width);
    area.y = isBelow ? y + below + GAP : y - above - GAP - area.height;
  }

  /** The area is the newest of those taken. */
  private isFree(area: Box, taken: FrameList<Box>): boolean {
    const { field, layers } = this.ctx;
    if (area.y < 0 || area.y + area.height > field.height) return false;
    for (let index = 0; index < taken.count - 1; index++) if (overlaps(area, taken.at(index))) return false;
    return !layers.enemies.covers(area) && !layers.bullets.covers(area) && !layers.hud.covers(area);
  }
}

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
