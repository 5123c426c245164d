import { clamp } from '../../shared/math/geometry.ts';
import type { Frame } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { isOnField } from '../../shared/sim/world-view.ts';
import { type Art, art } from './art.ts';
import { DANGER, INK, lighten, playerColour, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { drawPlate } from './number-plate.ts';
import { fill, hull, line } from './paint.ts';
import { seatLabel } from './seat-label.ts';
import { Sprite } from './sprite-layer.ts';
import { FADE, SOLID } from './sprites.ts';

const PIP_SHAPE = 'M-4-7H8L4 7H-8Z';
const PIP: Art = art(22, 20, (brush) => hull(brush, PIP_SHAPE, WHITE));
const EMPTY_PIP: Art = art(22, 20, (brush) => {
  fill(brush, PIP_SHAPE, INK, { alpha: 0.6 });
  line(brush, PIP_SHAPE, WHITE, 1, { alpha: 0.35 });
});
const PIP_STEP = 16;
const CROSS: Art = art(14, 14, (brush) => line(brush, 'M-3.5-3.5l7 7m0-7l-7 7', WHITE, 2));
export const CAPTION = 0xa9bbdd;
const NAME_WIDTH = 76;
const TEAM_WIDTH = 130;
const TEAM_FADE_PIXELS = 30;
const barEdge = new Sprite({ tint: INK, alpha: 0.8 });
const barTrough = new Sprite({ alpha: 0.2 });
const barFill = new Sprite();
const barShine = new Sprite({ alpha: 0.45 });

export interface TeamListStyle {
  /** The text after each name. The score by default. */
  value?(seat: Seat): string;
  /** From 0 to 1, for a thin bar under each name. */
  health?(seat: Seat): number;
}

/** Minutes and seconds. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(Math.max(0, ticks) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The team list's opacity. It fades as your own ship moves under it. */
function teamListOpacity({ ownShips }: Frame, right: number, top: number, bottom: number): number {
  const gaps = ownShips
    .filter(({ seat }) => isOnField(seat))
    .map(({ x, y }) => Math.max(x - right, top - y, y - bottom));
  return clamp(Math.min(...gaps) / TEAM_FADE_PIXELS, 0.25, 1);
}

/** The pieces that the games' HUDs share. Call them on every frame. */
export class Hud {
  constructor(private readonly ctx: DrawContext) {}

  /** Darkens the top of the field, behind a row of numbers. It lies under the enemy's bullets. */
  shade(height = 64): void {
    const { layers, field, hasHud } = this.ctx;
    if (hasHud) layers.effects.stretch(FADE, -20, -20, field.width + 40, height + 20, { tint: INK, alpha: 0.9 });
  }

  /** A small caption over a large value, about 40 pixels high. */
  stat(
    caption: string,
    value: string,
    x: number,
    top: number,
    align: 'left' | 'centre' | 'right',
    colour = WHITE,
  ): void {
    const { ctx } = this;
    this.caption(caption, x, top, align);
    ctx.write(value, x, top + 26 * ctx.hudScale, { size: Math.round(24 * ctx.hudScale), colour, align });
  }

  caption(text: string, x: number, top: number, align: 'left' | 'centre' | 'right' = 'left'): void {
    const { ctx } = this;
    const size = ctx.legible(Math.round(11 * ctx.hudScale));
    ctx.write(text.toUpperCase(), x, top + size / 2, { size, colour: CAPTION, align });
  }

  bar(left: number, top: number, width: number, height: number, share: number, colour: number): void {
    const layer = this.ctx.layers.hud;
    const filled = width * clamp(share, 0, 1);
    barTrough.tint = barFill.tint = colour;
    layer.drawSprite(SOLID, barEdge.cover(SOLID, left - 1, top - 1, width + 2, height + 2));
    layer.drawSprite(SOLID, barTrough.cover(SOLID, left, top, width, height));
    layer.drawSprite(SOLID, barFill.cover(SOLID, left, top, filled, height));
    layer.drawSprite(FADE, barShine.cover(FADE, left, top, filled, height * 0.7));
  }

  /** A row of cells, for health or ammunition. `y` is its middle. */
  pips(left: number, y: number, count: number, max: number, colour: number): void {
    const { layers, hudScale: scale } = this.ctx;
    for (let index = 0; index < max; index++) {
      const x = left + (index + 0.5) * PIP_STEP * scale;
      layers.hud.draw(index < count ? PIP : EMPTY_PIP, x, y, { scale, tint: index < count ? colour : WHITE });
    }
  }

  /** A row for each player, about 130 wide. It lies under the enemy's bullets. A solo match has none, nor has a page with cards. */
  team(frame: Frame, left: number, top: number, { value, health }: TeamListStyle = {}): void {
    const { ctx } = this;
    if (frame.ships.length < 2 || !ctx.listsPlayers) return;
    const layer = ctx.layers.effects;
    const size = ctx.legible(Math.round(11 * ctx.hudScale));
    const scale = size / 11;
    const rowHeight = (health ? 18 : 15) * scale;
    const opacity = teamListOpacity(frame, left + TEAM_WIDTH * scale, top, top + frame.ships.length * rowHeight);
    frame.ships.forEach(({ seat, own }, row) => {
      const y = top + (row + 0.5) * rowHeight;
      const tint = playerColour(seat.colour);
      const isIn = isOnField(seat);
      const alpha = (isIn ? 0.95 : 0.5) * opacity;
      const nameLeft = left + 15 * scale;
      if (isIn) drawPlate(ctx, layer, seat.colour, left + 5 * scale, y, { size, isOwn: own, alpha });
      else layer.draw(CROSS, left + 5 * scale, y, { scale, tint });
      const colour = own ? WHITE : lighten(tint, 0.35);
      ctx.write(seatLabel(seat), nameLeft, y, { size, colour, alpha, maxWidth: NAME_WIDTH * scale }, layer);
      ctx.write(value?.(seat) ?? String(seat.score), nameLeft + (NAME_WIDTH + 6) * scale, y, { size, alpha }, layer);
      if (!health || !isIn) return;
      const share = clamp(health(seat), 0, 1);
      layer.stretch(SOLID, nameLeft, y + 7 * scale, NAME_WIDTH * scale, 2, { tint: INK, alpha: 0.7 * opacity });
      layer.stretch(SOLID, nameLeft, y + 7 * scale, NAME_WIDTH * scale * share, 2, {
        tint: share < 0.35 ? DANGER : tint,
        alpha: opacity,
      });
    });
  }
}
