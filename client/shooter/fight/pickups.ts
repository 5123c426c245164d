import type { Frame, Ship } from '../../../shared/net/frame.ts';
import { shipState } from '../../../shared/shooter/fight/state.ts';
import { pad } from '../../../shared/shooter/ship-pads.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { type Art, art } from '../../render/art.ts';
import { INK } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { drawClaims } from '../../render/own-ships.ts';
import { BOTH, fill, hull, line, roundedRect, star } from '../../render/paint.ts';
import { drawPad } from '../ship-pads.ts';

export const POWER_GREEN = 0x36c878;
const BOMB_BLUE = 0x3c9cf0;

/** Each has a shape of its own, and a dark mark where a bullet has its white core. */
export const PICKUP_ARTS = {
  power: art(30, 30, (brush) => {
    hull(brush, roundedRect(0, 0, 17, 17, 3), POWER_GREEN, { glow: 5 });
    line(brush, 'M-4.5 0L0-4L4.5 0M-4.5 5L0 1L4.5 5', INK, 2.2);
  }),
  gem: art(30, 30, (brush) => {
    hull(brush, 'M0-7H5L9-2L0 9Z', 0xe0a828, { mirror: true, glow: 5 });
    line(brush, 'M0-2H9M5-7L3.5-2L0 9', INK, 0.9, { mirror: true, alpha: 0.7 });
  }),
  bomb: art(36, 36, (brush) => {
    hull(brush, star(3, 12, 12), BOMB_BLUE, { glow: 5 });
    fill(brush, star(8, 8.5, 3.6), INK);
  }),
  life: art(36, 36, (brush) => {
    hull(brush, 'M0-5C4-14 17-7 9 3L0 11Z', 0xf0507c, { ...BOTH, glow: 5 });
    line(brush, 'M-3.5 1H3.5M0-2.5V4.5', INK, 2.2);
  }),
} as const;

/** A pickup that you have taken is still there for the others. A spectator sees it until everyone has it. */
export function drawPickups(ctx: DrawContext, frame: Frame, arts: Readonly<Record<string, Art>> = PICKUP_ARTS): void {
  const { view, tick } = frame;
  const viewers = frame.ownShips.length > 0 ? frame.ownShips : frame.ships;
  for (const actor of view.actors) {
    if (actor.kind.harmful || !actor.isLive(tick) || isTakenByAll(actor, viewers)) continue;
    if (actor.kind === pad) {
      drawPad(ctx, frame, actor, (seat) => shipState.of(seat).ship);
      continue;
    }
    const look = arts[actor.kind.id];
    if (!look) continue;
    const { x, y } = actor.at(tick);
    const style = {
      scale: Math.min(1, (tick - actor.startTick + 2) / 10),
      rotation: 0.2 * Math.sin(tick / 12 + actor.id),
    };
    ctx.layers.pickups.draw(look, x, y, style);
    drawClaims(ctx, frame, actor, 18);
  }
}

function isTakenByAll(actor: Actor, ships: readonly Ship[]): boolean {
  return ships.every(({ seat }) => actor.isTakenBy(seat));
}
