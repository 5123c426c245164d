import type { Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { EventType } from '../../sim/events.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { World } from '../../sim/world.ts';
import { FIELD, PLANE, planeState, upgrade } from './entities.ts';

export const UPGRADE_CHANCE = 0.15;
const DROP_SPEED_PER_TICK = 1.5;

/** Lets a pickup fall from a point until it has left the field. */
export function drop(world: World, kind: ActorKind, { x, y }: Point, tick: number): void {
  const belowField = FIELD.height + kind.shape.halfHeight;
  const lifeTicks = Math.max(1, Math.ceil((belowField - y) / DROP_SPEED_PER_TICK));
  world.move(world.spawn(kind, { x, y }, { startTick: tick, lifeTicks }), { x, y: belowField }, lifeTicks);
}

export function takeUpgrades(world: World, seat: Seat, from: Point, to: Point, tick: number): void {
  for (const actor of world.view.actors) {
    if (actor.kind !== upgrade || !actor.isLive(tick) || actor.isTakenBy(seat)) continue;
    if (!actor.hits(PLANE, from, to, tick)) continue;
    world.take(actor, seat);
    planeState.of(seat).isUpgraded = true;
    world.emit(EventType.pickup, tick, actor.at(tick), seat, actor.state.kind);
  }
}
