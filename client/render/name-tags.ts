import { clamp, type Point } from '../../shared/math/geometry.ts';
import type { DrawContext } from './draw-context.ts';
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

/** Writes names where they cover no other name, no enemy, no bullet and no HUD. A name with no such place is left out. */
export class NameTags {
  private readonly placings = new WeakMap<object, Placing>();

  constructor(private readonly ctx: DrawContext) {}

  /** Call it once the frame's other sprites are drawn. Earlier tags have the first choice. */
  draw(tags: readonly NameTag[], keptClear: readonly Area[]): void {
    const { ctx } = this;
    const size = ctx.legible(Math.round(SIZE * ctx.hudScale));
    const taken = [...keptClear];
    for (const tag of tags) {
      if (tag.x < ctx.croppedLeft) continue;
      const isNew = !this.placings.has(tag.key);
      const placing = this.placings.get(tag.key) ?? { isBelow: false, hiddenTick: -Infinity };
      this.placings.set(tag.key, placing);
      let area = this.areaOf(tag, size, placing.isBelow);
      if (!this.isFree(area, taken)) {
        // A name that has not been seen yet can change sides at once.
        placing.isBelow = !placing.isBelow;
        area = this.areaOf(tag, size, placing.isBelow);
        const hasRoom = this.isFree(area, taken);
        if (!isNew || !hasRoom) placing.hiddenTick = ctx.now;
        if (!hasRoom) continue;
      }
      taken.push(area);
      const alpha = tag.alpha * Math.min(1, (ctx.now - placing.hiddenTick - REST_TICKS) / FADE_TICKS);
      const style = { size, maxWidth: area.width - 2 * GAP, colour: tag.colour, alpha, align: 'centre' } as const;
      if (alpha > 0) ctx.write(tag.text, area.x + area.width / 2, area.y + area.height / 2, style, ctx.layers.ships);
    }
  }

  private areaOf({ text, x, y, above, below, maxWidth }: NameTag, size: number, isBelow: boolean): Area {
    const { ctx } = this;
    const width = Math.min(maxWidth ?? MAX_EMS * size, ctx.measure(text, size)) + 2 * GAP;
    const height = LINE_EMS * size;
    const left = clamp(x - width / 2, ctx.croppedLeft, ctx.field.width - width);
    return { x: left, y: isBelow ? y + below + GAP : y - above - GAP - height, width, height };
  }

  private isFree(area: Area, taken: readonly Area[]): boolean {
    const { field, layers } = this.ctx;
    if (area.y < 0 || area.y + area.height > field.height || taken.some((other) => overlaps(area, other))) return false;
    return !layers.enemies.covers(area) && !layers.bullets.covers(area) && !layers.hud.covers(area);
  }
}

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
