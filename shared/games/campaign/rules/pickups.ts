import { clamp, distance, type Point } from '../../../math/geometry.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { FIELD, PICKUP_RADIUS } from '../../../shooter/field.ts';
import { SHIPS } from '../../../shooter/ships.ts';
import type { Actor } from '../../../sim/actor.ts';
import { EventType } from '../../../sim/events.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';
import type { World } from '../../../sim/world.ts';
import { SLOT_COUNT } from '../../../sim/world-view.ts';
import { type EnemyKind, pad, pickups } from '../kinds.ts';
import { CampaignEvent, levelOf, MAX_POWER, shipState } from '../state.ts';
import type { PlayerShip } from './player-ship.ts';

const MAX_LIVES = 8;
const MAX_BOMBS = 6;
/** For a gem, and for anything else that there is no room for. */
const PICKUP_POINTS = 100;
export const PAD_TICKS = seconds(6);
export const PAD_Y = 400;
const FALL_PER_TICK = 1.8;
const DROP_SPACING = 36;
const EVERY_SEAT = (1 << SLOT_COUNT) - 1;

export function drop(world: World, kinds: readonly ActorKind[], { x, y }: Point): void {
  const bottom = FIELD.height + 20;
  const lifeTicks = Math.ceil((bottom - y) / FALL_PER_TICK);
  kinds.forEach((kind, index) => {
    const landingX = clamp(x + DROP_SPACING * (2 * index - kinds.length + 1), 30, FIELD.width - 30);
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
  SHIPS.forEach((_, variant) => {
    const at = { x: (FIELD.width * (variant + 1)) / (SHIPS.length + 1), y: PAD_Y };
    const { state: actorState } = world.spawn(pad, at, { variant, startTick, lifeTicks: PAD_TICKS });
    if (seat) actorState.takenBy = EVERY_SEAT ^ (1 << seat.slot);
  });
}

/** Everyone may take each pickup once. */
export function collect(world: World, player: PlayerShip, ship: Point, tick: number): void {
  const { seat } = player;
  for (const actor of world.view.actors) {
    if (actor.kind.harmful) continue;
    const reach = actor.kind === pad ? pad.shape.radius : PICKUP_RADIUS;
    if (distance(actor.at(tick), ship) > reach || !actor.isLive(tick) || actor.isTakenBy(seat)) continue;
    if (actor.kind === pad) changeShip(world, seat, actor, tick);
    else take(world, player, actor, tick);
  }
}

function changeShip(world: World, seat: Seat, { state: actorState }: Actor, tick: number): void {
  if (shipState.of(seat).ship === actorState.variant) return;
  shipState.of(seat).ship = actorState.variant;
  world.emit(CampaignEvent.ship, tick, seat, seat, actorState.variant);
}

function take(world: World, { seat, card }: PlayerShip, pickup: Actor, tick: number): void {
  const { kind } = pickup;
  const level = levelOf(seat);
  world.take(pickup, seat);
  world.emit(EventType.pickup, tick, pickup.at(tick), seat, pickup.state.kind);

  if (kind === pickups.power && shipState.of(seat).power < MAX_POWER) shipState.of(seat).power++;
  else if (kind === pickups.bomb && shipState.of(seat).bombs < MAX_BOMBS) shipState.of(seat).bombs++;
  else if (kind === pickups.life && seat.hp < MAX_LIVES) seat.hp++;
  else card.award(PICKUP_POINTS);
  if (levelOf(seat) > level) world.emit(CampaignEvent.levelUp, tick, seat, seat, levelOf(seat));
}
