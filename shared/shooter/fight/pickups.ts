import { clamp, distance, type Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Actor } from '../../sim/actor.ts';
import { EventType } from '../../sim/events.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { World } from '../../sim/world.ts';
import { FIELD, PICKUP_RADIUS } from '../field.ts';
import { type EnemyKind, isPickup, pickups } from '../kinds.ts';
import { isOnPad, pad, spawnShipPads } from '../ship-pads.ts';
import type { Fight } from './fight.ts';
import type { PlayerShip } from './player-ship.ts';
import { FightEvent, levelOf, MAX_POWER, shipState } from './state.ts';

export const MAX_LIVES = 8;
export const MAX_BOMBS = 6;
/** The points for a gem, and for any pickup of which the player already has the maximum. */
const PICKUP_POINTS = 100;
const FALL_PER_TICK = 1.8;
const DROP_SPACING = 36;

/** The pickups fan out as they fall, and drift `driftPixels` to the right. */
export function drop(world: World, kinds: readonly ActorKind[], { x, y }: Point, driftPixels = 0): void {
  const bottom = FIELD.height + 20;
  const lifeTicks = Math.ceil((bottom - y) / FALL_PER_TICK);
  kinds.forEach((kind, index) => {
    const landingX = clamp(x + driftPixels + DROP_SPACING * (2 * index - kinds.length + 1), 30, FIELD.width - 30);
    const pickup = world.spawn(kind, { x, y }, { startTick: world.state.tick, lifeTicks });
    world.move(pickup, { x: landingX, y: bottom }, lifeTicks);
  });
}

/** Tougher enemies leave more. */
export function lootOf({ dropRandom }: World, { points }: EnemyKind): ActorKind[] {
  if (points >= 150) return [pickups.gem, pickups.power, pickups.gem];
  if (points >= 30) return [dropRandom.chance(0.6) ? pickups.power : pickups.gem];
  return dropRandom.chance(0.15) ? [pickups.power] : [];
}

/** Lays out a pad for each ship: for everyone, or for one seat. */
export function offerShips(world: World, startTick: number, seat?: Seat): void {
  for (const actor of spawnShipPads(world, startTick)) if (seat) world.reserve(actor, seat);
}

/** Everyone may take each pickup once. */
export function collect(fight: Fight, player: PlayerShip, ship: Point, tick: number): void {
  const { world, hooks } = fight;
  const { seat } = player;
  const radius = hooks.pickupRadius?.(player) ?? PICKUP_RADIUS;
  for (const actor of world.view.actors) {
    if (actor.kind === pad) {
      if (isOnPad(actor, seat, ship, tick)) changeShip(world, seat, actor, tick);
    } else if (isPickup(actor.kind) && distance(actor.at(tick), ship) <= radius) {
      if (actor.isLive(tick) && actor.existsFor(seat)) take(fight, player, actor, tick);
    }
  }
}

function changeShip(world: World, seat: Seat, { state }: Actor, tick: number): void {
  if (shipState.of(seat).ship === state.variant) return;
  shipState.of(seat).ship = state.variant;
  world.emit(FightEvent.ship, tick, seat, seat, state.variant);
}

function take({ world, hooks }: Fight, player: PlayerShip, pickup: Actor, tick: number): void {
  const { seat, scorecard } = player;
  const { kind } = pickup;
  const level = levelOf(seat);
  world.take(pickup, seat);
  world.emit(EventType.pickup, tick, pickup.at(tick), seat, pickup.state.kind);
  hooks.onPickup?.(player, pickup, tick);

  if (kind === pickups.power && shipState.of(seat).power < MAX_POWER) shipState.of(seat).power++;
  else if (kind === pickups.bomb && shipState.of(seat).bombs < MAX_BOMBS) shipState.of(seat).bombs++;
  else if (kind === pickups.life && seat.hp < MAX_LIVES) seat.hp++;
  else scorecard.award(PICKUP_POINTS);
  if (levelOf(seat) > level) world.emit(FightEvent.levelUp, tick, seat, seat, levelOf(seat));
}
