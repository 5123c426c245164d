import { INK } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { Area } from '../../render/quad-renderer.ts';
import { BAND } from '../../render/sprites.ts';

const CALLOUT_TICKS = 140;
const MAX_CALLOUTS = 3;

/** A line of text on a dark band, under the bullets. It wraps if it must, and its height is returned. */
export function drawNotice(
  ctx: DrawContext,
  text: string,
  area: Area,
  top: number,
  size: number,
  colour: number,
  alpha: number,
): number {
  if (!ctx.hasHud) return 0;
  const layer = ctx.layers.pickups;
  const lines = ctx.wrap(text, size, area.width - 12);
  const height = size * (1.2 * lines.length + 0.5);
  const width = Math.min(area.width, 26 * size);
  const x = area.x + area.width / 2;
  layer.stretch(BAND, x - width / 2, top, width, height, { tint: INK, alpha: 0.75 * alpha });
  layer.stretch(BAND, x - width / 2, top + height - 1.5, width, 1.5, { tint: colour, alpha });
  for (const [row, line] of lines.entries()) {
    const style = { size, colour, alpha, align: 'centre', maxWidth: area.width - 8 } as const;
    ctx.write(line, x, top + size * (0.8 + 1.2 * row), style, ctx.layers.ships);
  }
  return height;
}

/** The latest news, such as knockouts, one line under another. */
export class Callouts {
  private lines: { text: string; colour: number; isMajor: boolean; tick: number }[] = [];

  constructor(private readonly ctx: DrawContext) {}

  add(text: string, colour: number, isMajor = false): void {
    this.lines = [...this.lines, { text, colour, isMajor, tick: this.ctx.now }].slice(-MAX_CALLOUTS);
  }

  draw(area: Area, top: number): void {
    const { ctx } = this;
    this.lines = this.lines.filter(({ tick }) => ctx.now - tick < CALLOUT_TICKS);
    const size = area.width < 340 ? 14 : area.width < 700 ? 20 : 26;
    let y = top;
    for (const { text, colour, isMajor, tick } of this.lines) {
      const alpha = Math.min(1, (ctx.now - tick + 2) / 8, (tick + CALLOUT_TICKS - ctx.now) / 20);
      y += 3 + drawNotice(ctx, text, area, y, isMajor ? Math.round(1.3 * size) : size, colour, alpha);
    }
  }
}
