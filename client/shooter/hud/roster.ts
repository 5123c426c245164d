import type { Frame } from '../../../shared/net/frame.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { formatNumber } from '../../i18n/index.ts';
import { INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION } from '../../render/hud.ts';
import { drawPlate } from '../../render/number-plate.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { SOLID } from '../../render/sprites.ts';
import { PICKUP_ARTS } from '../fight/pickups.ts';
import { POD } from '../ships.ts';

const MAX_CELL_EMS = 8;
/** A narrower cell has the number and no name. */
const MIN_NAMED_EMS = 4.5;

/** 0 if there is no roster. */
export function rosterHeight(ctx: DrawContext, { ships }: Frame): number {
  return ships.length > 1 && ctx.listsPlayers ? 2.5 * ctx.legible(11) : 0;
}

/** Each player's name, lives and score, along the bottom edge and under all that moves. A list would hide the boss. */
export function drawRoster(ctx: DrawContext, frame: Frame): void {
  const { ships } = frame;
  if (rosterHeight(ctx, frame) === 0) return;
  const layer = ctx.layers.background;
  const { width, height } = ctx.field;
  const size = ctx.legible(11);
  const cellWidth = Math.min(MAX_CELL_EMS * size, width / ships.length);
  const top = height - rosterHeight(ctx, frame);
  ctx.tags.keepClear({ x: 0, y: top, width, height: height - top });
  for (const [index, { seat, own }] of ships.entries()) {
    const left = width / 2 + cellWidth * (index - ships.length / 2) + 1;
    const tint = playerColour(seat.colour);
    const alpha = isOnField(seat) ? 0.9 : 0.5;
    layer.stretch(SOLID, left, top, cellWidth - 2, height - top, { tint: INK, alpha: 0.55 });
    layer.stretch(SOLID, left, height - 2, cellWidth - 2, 2, { tint, alpha });
    const colour = own ? WHITE : lighten(tint, 0.3);
    const [nameY, livesY] = [top + 0.65 * size, top + 1.75 * size];
    drawPlate(ctx, layer, seat.colour, left + 0.6 * size, nameY, { size, alpha });
    const style = { size, colour, alpha, maxWidth: cellWidth - 1.6 * size };
    if (cellWidth >= MIN_NAMED_EMS * size) ctx.write(seatLabel(seat), left + 1.3 * size, nameY, style, layer);
    const isDown = seat.status === SeatStatus.down;
    layer.draw(isDown ? POD : PICKUP_ARTS.life, left + 0.6 * size, livesY, { scale: size / 26, alpha });
    ctx.write(String(seat.hp), left + 1.2 * size, livesY, { size, alpha }, layer);
    const score = formatNumber(seat.score);
    if (2.5 * size + ctx.measure(score, size) > cellWidth) continue;
    ctx.write(score, left + 2.3 * size, livesY, { size, colour: CAPTION, alpha }, layer);
  }
}
