import type { Frame } from '../../../shared/net/frame.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { formatNumber } from '../../i18n/index.ts';
import { INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION } from '../../render/hud.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { SOLID } from '../../render/sprites.ts';
import { PICKUP_ARTS } from '../fight/pickups.ts';
import { POD } from '../ships.ts';

const HEIGHT = 28;
const MAX_CELL_WIDTH = 90;

/** Each player's name, lives and score, along the bottom edge and under all that moves. A list would hide the boss. */
export function drawRoster(ctx: DrawContext, { ships }: Frame): void {
  if (ships.length < 2 || !ctx.hasHud) return;
  const layer = ctx.layers.background;
  const { width, height } = ctx.field;
  const cellWidth = Math.min(MAX_CELL_WIDTH, width / ships.length);
  const top = height - HEIGHT;
  for (const [index, { seat, own }] of ships.entries()) {
    const left = width / 2 + cellWidth * (index - ships.length / 2) + 1;
    const tint = playerColour(seat.colour);
    const alpha = isOnField(seat) ? 0.9 : 0.5;
    layer.stretch(SOLID, left, top, cellWidth - 2, HEIGHT, { tint: INK, alpha: 0.55 });
    layer.stretch(SOLID, left, height - 2, cellWidth - 2, 2, { tint, alpha });
    const colour = own ? WHITE : lighten(tint, 0.3);
    ctx.write(seatLabel(seat), left + 3, top + 7, { size: 11, colour, alpha, maxWidth: cellWidth - 8 }, layer);
    const isDown = seat.status === SeatStatus.down;
    layer.draw(isDown ? POD : PICKUP_ARTS.life, left + 7, top + 19, { scale: 0.42, alpha });
    ctx.write(String(seat.hp), left + 13, top + 19, { size: 11, alpha }, layer);
    const style = { size: 11, colour: CAPTION, alpha, maxWidth: cellWidth - 29 } as const;
    ctx.write(formatNumber(seat.score), left + 25, top + 19, style, layer);
  }
}
