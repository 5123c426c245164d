import type { Frame } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { pad } from '../../shared/shooter/ship-pads.ts';
import { SHIPS } from '../../shared/shooter/ships.ts';
import type { Actor } from '../../shared/sim/actor.ts';
import { type Art, art } from '../render/art.ts';
import { GOLD, INK, WHITE } from '../render/colours.ts';
import type { DrawContext } from '../render/draw-context.ts';
import { drawPlate, PLATE_EMS } from '../render/number-plate.ts';
import { fill, line, oval, radially } from '../render/paint.ts';
import { shipArt } from './ships.ts';

const PAD_RING: Art = art(80, 80, (brush) => {
  fill(brush, oval(0, 0, pad.shape.radius), INK, { alpha: 0.55 });
  line(brush, oval(0, 0, pad.shape.radius), WHITE, 1, { glow: 5 });
  radially(brush, 3, () => line(brush, 'M-14 31A34 34 0 0 0 14 31', WHITE, 2.5));
});

const LABEL_WIDTH = 114;
const PAD_FADE_TICKS = 24;

/** `shipOf` gives a seat's index into `SHIPS`. The game's text needs `ship.<id>` and `ship.<id>.weapon`. */
export function drawPad(
  ctx: DrawContext,
  { tick, ownShips }: Frame,
  actor: Actor,
  shipOf: (seat: Seat) => number,
): void {
  const { variant, endTick } = actor.state;
  const { x, y } = actor.at(tick);
  const layer = ctx.layers.pickups;
  const id = SHIPS[variant]?.id;
  const choosers = ownShips.filter(({ seat }) => shipOf(seat) === variant);
  const isChosen = choosers.length > 0;
  const alpha = Math.min(1, (tick - actor.startTick) / PAD_FADE_TICKS, (endTick - tick) / PAD_FADE_TICKS);
  const colour = isChosen ? GOLD : WHITE;
  layer.draw(PAD_RING, x, y, { rotation: isChosen ? tick / 20 : 0, tint: colour, alpha: alpha * (isChosen ? 1 : 0.6) });
  layer.draw(shipArt(variant, (choosers[0] ?? ownShips[0])?.seat.colour ?? 0), x, y, { alpha: 0.85 * alpha });
  const style = { align: 'centre', alpha } as const;
  ctx.write(ctx.text(`ship.${id}`), x, y + 48, { ...style, size: 16, colour }, layer);
  const size = ctx.legible(12);
  for (const [index, { seat }] of ownShips.length > 1 ? choosers.entries() : []) {
    const offset = 1.15 * PLATE_EMS * size * (index - (choosers.length - 1) / 2);
    drawPlate(ctx, layer, seat.colour, x + offset, y - 48, { size, alpha });
  }
  ctx.tags.keepClear({ x: x - LABEL_WIDTH / 2, y: y + 36, width: LABEL_WIDTH, height: 19 + 2.7 * size });
  for (const [row, text] of ctx.wrap(ctx.text(`ship.${id}.weapon`), size, LABEL_WIDTH).entries()) {
    ctx.write(text, x, y + 55 + size * (1 + 1.1 * row), { ...style, size, colour: 0xc4d0ec }, layer);
  }
}
