import { length } from '../math/geometry.ts';
import { box, circle } from '../math/sweep.ts';
import { steerToward } from '../motion/steer.ts';
import { InputButton } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { Body } from '../sim/body.ts';
import type { GameRules } from '../sim/game-rules.ts';
import type { Shot, ShotType } from '../sim/shots.ts';
import type { WorldView } from '../sim/world-view.ts';
import { FOCUS_SPEED_PER_TICK, SHIP_BOUNDS, SPEED_PER_TICK } from './field.ts';

/** One stream of shots: where it leaves the ship, and its velocity. */
interface Barrel {
  readonly type: ShotType;
  readonly x: number;
  readonly velocityX: number;
  readonly velocityY: number;
}

export interface ShipType {
  readonly id: string;
  barrels(level: number, isFocused: boolean): Barrel[];
}

const SHOT_EVERY_TICKS = 6;
const NOSE_PIXELS = 14;
const MISSILE_SPEED_PER_TICK = 11;
const MISSILE_PULL_PER_TICK = 1.6;

function row(count: number, barrel: (side: number) => Barrel): Barrel[] {
  return Array.from({ length: count }, (_, index) => barrel(index - (count - 1) / 2));
}

/** Fires a wide fan, which narrows to a stream when focused. */
const swallow: ShipType = {
  id: 'swallow',
  barrels(level, isFocused) {
    const type: ShotType = { look: 'feather', shape: box(10, 16), damage: 4 };
    const spread = isFocused ? 0.15 : 1.7;
    return row(level + 2, (side) => ({ type, x: side * 4, velocityX: side * spread, velocityY: -17 }));
  },
};

/** Hits hardest, but only what is straight ahead. Focus joins its two lances into one. */
const kestrel: ShipType = {
  id: 'kestrel',
  barrels(level, isFocused) {
    const type: ShotType = isFocused
      ? { look: 'heavy-lance', shape: box(12, 36), damage: 12 + 4 * level }
      : { look: 'lance', shape: box(8, 28), damage: 5 + 2 * level };
    return row(isFocused ? 1 : 2, (side) => ({ type, x: side * 22, velocityX: 0, velocityY: -24 }));
  },
};

/** Weakest, but its missiles do the aiming. Focused, they fly straight and hit harder. */
const owl: ShipType = {
  id: 'owl',
  barrels(level, isFocused) {
    const dart: ShotType = { look: 'dart', shape: box(10, 16), damage: 4 + level };
    const missile: ShotType = isFocused
      ? { look: 'missile', shape: circle(6), damage: 3 + level }
      : { look: 'missile', shape: circle(6), damage: 1 + level, steer: steerMissile };
    const velocity = isFocused ? { x: 0, y: -15 } : { x: 14, y: -8 };
    return [
      { type: dart, x: 0, velocityX: 0, velocityY: -17 },
      ...row(2, (side) => ({ type: missile, x: side * 28, velocityX: side * velocity.x, velocityY: velocity.y })),
    ];
  },
};

/** Turns towards the nearest enemy ahead. It never turns back, so every missile leaves the field. */
function steerMissile(shot: Shot, view: WorldView, seat: Seat, tick: number): void {
  let pullX = 0;
  let pullY = -1;
  let nearest = Number.POSITIVE_INFINITY;
  for (const actor of view.actors) {
    if (actor.kind.hp === 0) continue;
    const { x, y } = actor.at(tick);
    const gap = length(x - shot.x, y - shot.y);
    if (y < 0 || y >= shot.y || gap >= nearest || !actor.isLive(tick) || !actor.existsFor(seat)) continue;
    nearest = gap;
    pullX = (x - shot.x) / gap;
    pullY = (y - shot.y) / gap;
  }
  const velocityX = shot.velocityX + pullX * MISSILE_PULL_PER_TICK;
  const velocityY = shot.velocityY + pullY * MISSILE_PULL_PER_TICK;
  const scale = MISSILE_SPEED_PER_TICK / length(velocityX, velocityY);
  shot.velocityX = velocityX * scale;
  shot.velocityY = velocityY * scale;
}

export const SHIPS: readonly ShipType[] = [swallow, kestrel, owl];

/** The index in `SHIPS` of the ship that a seat's loadout names, if it names one. */
export function shipIndexOf(loadout: string | undefined): number | undefined {
  const index = SHIPS.findIndex(({ id }) => id === loadout);
  return index < 0 ? undefined : index;
}

export const moveShip: GameRules['move'] = (body, input) =>
  steerToward(body, input, input.buttons & InputButton.focus ? FOCUS_SPEED_PER_TICK : SPEED_PER_TICK, SHIP_BOUNDS);

const knownBarrels = new Map(SHIPS.map((ship): [ShipType, Barrel[][]] => [ship, []]));

/** Made once for each level and focus, and not for each shot. */
function barrelsOf(ship: ShipType, level: number, isFocused: boolean): readonly Barrel[] {
  const known = knownBarrels.get(ship) ?? [];
  const index = 2 * level + Number(isFocused);
  known[index] ??= ship.barrels(level, isFocused);
  return known[index];
}

/** Fire is automatic. Adds what a ship at this weapon level fires on this tick. */
export function fireShip(shots: Shot[], ship: ShipType, level: number, body: Body, tick: number): void {
  if (tick % SHOT_EVERY_TICKS !== 0) return;
  for (const { type, x, velocityX, velocityY } of barrelsOf(ship, level, (body.buttons & InputButton.focus) !== 0)) {
    shots.push({ type, x: body.x + x, y: body.y - NOSE_PIXELS, velocityX, velocityY });
  }
}
