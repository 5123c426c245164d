import type { Frame, Ship } from '../../shared/net/frame.ts';
import type { Actor } from '../../shared/sim/actor.ts';
import type { Body } from '../../shared/sim/body.ts';
import { playerColour } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { DIAMOND } from './sprites.ts';

const CLAIM_STEP = 9;

/** The ship that a HUD calls "yours". A watcher has none, and players who share a screen read their cards. */
export function soleShip<B extends Body>({ ownShips }: Frame<B>): Ship<B> | undefined {
  return ownShips.length === 1 ? ownShips[0] : undefined;
}

export function ownShipOf<B extends Body>({ ownShips }: Frame<B>, seatIndex: number): Ship<B> | undefined {
  return ownShips.find(({ seat }) => seat.index === seatIndex);
}

/** Whether an actor is gone for every player at this screen. It never is for a watcher. */
export function isGoneForOwn({ ownShips }: Frame, actor: Actor): boolean {
  return ownShips.length > 0 && ownShips.every(({ seat }) => !actor.existsFor(seat));
}

/** Under a pickup that some players at this screen have taken, draws a dot for each of those who still can. */
export function drawClaims(ctx: DrawContext, { ownShips, tick }: Frame, actor: Actor, clearance: number): void {
  if (ownShips.every(({ seat }) => actor.existsFor(seat))) return;
  const waiting = ownShips.filter(({ seat }) => actor.existsFor(seat));
  const { x, y } = actor.at(tick);
  for (const [index, { seat }] of waiting.entries()) {
    const offset = CLAIM_STEP * (index - (waiting.length - 1) / 2);
    ctx.layers.pickups.draw(DIAMOND, x + offset, y + clearance, { tint: playerColour(seat.colour) });
  }
}
