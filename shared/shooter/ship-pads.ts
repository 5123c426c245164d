import { distance, type Point } from '../math/geometry.ts';
import { circle } from '../math/sweep.ts';
import type { Seat } from '../protocol/match-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { Actor } from '../sim/actor.ts';
import type { ActorKind } from '../sim/game-rules.ts';
import type { World } from '../sim/world.ts';
import { FIELD } from './field.ts';
import { SHIPS } from './ships.ts';

export const PAD_TICKS = seconds(6);
export const PAD_Y = 400;

/** Flying onto one changes your ship. Its variant is the ship's place in `SHIPS`. */
export const pad: ActorKind = { id: 'pad', shape: circle(30), hp: 0, harmful: false };

export function spawnShipPads(world: World, startTick: number): Actor[] {
  return SHIPS.map((_, variant) => {
    const at = { x: (FIELD.width * (variant + 1)) / (SHIPS.length + 1), y: PAD_Y };
    return world.spawn(pad, at, { variant, startTick, lifeTicks: PAD_TICKS });
  });
}

export function isOnPad(actor: Actor, seat: Seat, ship: Point, tick: number): boolean {
  return actor.isLive(tick) && actor.existsFor(seat) && distance(actor.at(tick), ship) <= pad.shape.radius;
}
