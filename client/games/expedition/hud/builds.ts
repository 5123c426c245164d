import { buildOf } from '../../../../shared/games/expedition/upgrades/index.ts';
import type { Frame } from '../../../../shared/net/frame.ts';
import { playerColour } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { SOLID } from '../../../render/sprites.ts';
import { rosterHeight } from '../../../shooter/hud/roster.ts';
import { iconOf } from '../upgrades/icons.ts';

const ICON_PIXELS = 21;
const EDGE = 5;
/** Dim enough that nobody takes an icon for a pickup. */
const ALPHA = 0.6;

/** The upgrades of this browser's players, along the bottom edge and under all that moves. Two players share a row. */
export function drawBuilds(ctx: DrawContext, frame: Frame): void {
  const { view, ownShips } = frame;
  if (!ctx.hasHud) return;
  const layer = ctx.layers.background;
  const columns = Math.min(2, ownShips.length);
  const width = ctx.field.width / columns - 2 * EDGE;
  const bottom = ctx.field.height - EDGE - rosterHeight(ctx, frame);
  const rows = Math.ceil(ownShips.length / columns);
  for (const [index, { seat }] of ownShips.entries()) {
    const { ids } = buildOf(view.state, seat);
    const left = EDGE + (width + 2 * EDGE) * (index % columns);
    const base = bottom - (ICON_PIXELS + EDGE) * (rows - 1 - Math.floor(index / columns));
    const step = Math.min(ICON_PIXELS, width / ids.length);
    for (const [place, id] of ids.entries()) {
      const icon = iconOf(id);
      layer.draw(icon, left + step * (place + 0.5), base - step / 2, { scale: step / icon.width, alpha: ALPHA });
    }
    if (columns > 1) layer.stretch(SOLID, left, base + 1, step * ids.length, 2, { tint: playerColour(seat.colour) });
  }
}
