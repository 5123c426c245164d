import { clamp, distance, type Point } from '../../math/geometry.ts';
import { DOWN, degrees } from '../../math/trig.ts';
import type { Pattern } from '../../motion/pattern.ts';
import { Ease, type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { FIELD, MIDDLE_X } from '../../shooter/field.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { Script } from '../../sim/script.ts';
import type { Address, World } from '../../sim/world.ts';
import { FIREBALLS, gunship, queuedAttacks } from './entities.ts';
import { rivalsPatterns } from './patterns.ts';
import { SUDDEN_DEATH_TICK } from './state.ts';

// What arrives in a sky once an attack has left its queue.

const MUZZLE_Y = 44;
const POWER_PER_VOLLEY = 2;
const POWER_PER_FIREBALL = 5;
const VOLLEY_GAP_TICKS = 12;
const GUNSHIP_TICKS = seconds(8);

interface Delivery {
  readonly world: World;
  readonly target: Seat;
  readonly address: Address;
}

interface ShipAttacks {
  /** A chain sends one of these for every few points of power. */
  readonly volley: Pattern;
  signature(delivery: Delivery): Script;
}

/** In the order of `SHIPS`. */
const SHIP_ATTACKS: readonly ShipAttacks[] = [
  {
    volley: rivalsPatterns.feathers,
    *signature({ world, address }) {
      for (let count = 0; count < 7; count++) {
        const muzzle = { x: MIDDLE_X + (count % 2 ? 110 : -110), y: 130 };
        world.fire(muzzle, rivalsPatterns.featherStorm, DOWN + degrees(count * 11), address);
        yield 22;
      }
    },
  },
  {
    volley: rivalsPatterns.needles,
    *signature({ world, address }) {
      for (const x of [60, FIELD.width - 60, MIDDLE_X]) {
        world.fireAimed({ x, y: 0 }, rivalsPatterns.lances, address);
        yield 26;
        world.fireAimed({ x: FIELD.width - x, y: MUZZLE_Y }, rivalsPatterns.needles, address);
        yield 26;
      }
    },
  },
  {
    volley: rivalsPatterns.moons,
    *signature({ world, address }) {
      for (const x of [130, FIELD.width - 130, MIDDLE_X, MIDDLE_X]) {
        world.fireAimed({ x, y: MUZZLE_Y }, rivalsPatterns.eggs, address);
        yield 36;
      }
    },
  },
];

/** The script that announces a queued attack's hazards. */
export function deliver(world: World, attack: Actor, sender: Seat, target: Seat): Script {
  const delivery = { world, target, address: { owner: sender, targets: [target] } };
  const { variant, hp: power } = attack.state;
  if (attack.kind === queuedAttacks.return) return deliverReturn(delivery, variant);
  const ship = SHIP_ATTACKS[variant] as ShipAttacks;
  return attack.kind === queuedAttacks.signature ? ship.signature(delivery) : deliverChain(delivery, ship, power);
}

function* deliverChain(delivery: Delivery, ship: ShipAttacks, power: number): Script {
  const { world, address } = delivery;
  if (power >= POWER_PER_FIREBALL) throwFireball(delivery, FIREBALLS[0] as ActorKind);
  for (let left = power; left > 0; left -= POWER_PER_VOLLEY) {
    const muzzle = { x: world.dropRandom.int(50, FIELD.width - 50), y: MUZZLE_Y };
    world.fireAimed(muzzle, ship.volley, { ...address, mirrored: muzzle.x > MIDDLE_X });
    yield VOLLEY_GAP_TICKS;
  }
}

function* deliverReturn(delivery: Delivery, returnCount: number): Script {
  const fireball = FIREBALLS[returnCount];
  if (fireball) throwFireball(delivery, fireball);
  else yield* sendGunship(delivery);
}

/** It comes from above and to one side, so that returning it takes a move. */
function throwFireball({ world, target, address }: Delivery, kind: ActorKind): void {
  const aside = world.dropRandom.pick([-1, 1]) * world.dropRandom.int(60, 130);
  const from = { x: clamp(target.x + aside, 30, FIELD.width - 30), y: -30 };
  const to: Point = { x: target.x - (from.x - target.x) / 4, y: FIELD.height + 40 };
  const lifeTicks = Math.round(distance(from, to) / (2.8 + 0.5 * FIREBALLS.indexOf(kind)));
  world.move(world.spawn(kind, from, { ...address, lifeTicks }), to, lifeTicks);
}

function* sendGunship({ world, address }: Delivery): Script {
  const offField = { x: MIDDLE_X, y: -70 };
  const ship = world.spawn(gunship, offField, { ...address, lifeTicks: GUNSHIP_TICKS });
  yield world.move(ship, { x: MIDDLE_X, y: 110 }, seconds(1), { ease: Ease.out });
  for (const x of [130, FIELD.width - 130, MIDDLE_X]) world.move(ship, { x, y: 110 }, seconds(2), { ease: Ease.inOut });
  world.move(ship, offField, seconds(1), { ease: Ease.in });
  for (let count = 0; count < 8 && !ship.isDestroyed; count++) {
    if (count % 2) world.fireAimed(ship, rivalsPatterns.gunshipSalvo, address);
    else world.fire(ship, rivalsPatterns.gunshipRing, degrees(count * 5), address);
    yield 42;
  }
}

/** In sudden death the same rain falls on every player who is left, thicker all the time. */
export function* suddenDeathRain(world: World): Script {
  yield SUDDEN_DEATH_TICK - world.scriptTick;
  for (let gapTicks = 70; ; gapTicks = Math.max(5, gapTicks - 1)) {
    const targets = world.view.seats.filter((seat) => seat.status === SeatStatus.playing);
    world.fire({ x: world.random.int(0, FIELD.width), y: -10 }, rivalsPatterns.rain, DOWN, { targets });
    yield gapTicks;
  }
}
