import { circle, type Shape } from '../math/sweep.ts';
import type { ActorKind } from '../sim/game-rules.ts';
import { pad } from './ship-pads.ts';

/** `hp` is for one player. */
export interface EnemyKind extends ActorKind {
  readonly points: number;
}

export function enemy(id: string, shape: Shape, hp: number, points: number): EnemyKind {
  return { id, shape, hp, points, harmful: true };
}

/** Rounded, so that the empty corners of a sprite never hurt. */
export function capsule(width: number, height: number): Shape {
  const radius = Math.min(width, height) / 2;
  return { halfWidth: width / 2 - radius, halfHeight: height / 2 - radius, radius };
}

/** Something that ships collect. */
export interface PickupKind extends ActorKind {
  readonly isPickup: true;
}

export function pickup(id: string, radius: number): PickupKind {
  return { id, shape: circle(radius), hp: 0, harmful: false, isPickup: true };
}

export function isPickup(kind: ActorKind): kind is PickupKind {
  return 'isPickup' in kind;
}

export const enemies = {
  scout: enemy('scout', capsule(28, 24), 10, 10),
  fighter: enemy('fighter', capsule(36, 32), 45, 30),
  balloon: enemy('balloon', circle(18), 90, 50),
  bomber: enemy('bomber', capsule(72, 44), 380, 150),

  blinker: enemy('blinker', circle(12), 14, 10),
  saucer: enemy('saucer', capsule(40, 22), 70, 40),
  projector: enemy('projector', circle(20), 240, 100),
  carrier: enemy('carrier', capsule(84, 44), 650, 250),

  shard: enemy('shard', circle(12), 18, 10),
  prism: enemy('prism', circle(18), 190, 80),
  golem: enemy('golem', capsule(64, 56), 800, 300),

  wisp: enemy('wisp', circle(12), 22, 10),
  kite: enemy('kite', capsule(48, 28), 130, 60),
  cyclone: enemy('cyclone', circle(26), 700, 300),

  interceptor: enemy('interceptor', capsule(30, 30), 34, 20),
  mine: enemy('mine', circle(14), 80, 40),
  satellite: enemy('satellite', capsule(56, 30), 330, 120),
  frigate: enemy('frigate', capsule(96, 56), 1200, 500),
} as const;

/** It joins the waves of any stage, against a team. */
export const raider: EnemyKind = enemy('raider', capsule(44, 40), 110, 100);

/** A boss's health is set anew for each attack. */
export const midBosses = {
  crimsonAce: enemy('crimson-ace', capsule(84, 56), 1, 1000),
  marquee: enemy('marquee', capsule(104, 52), 1, 1000),
  warden: enemy('warden', circle(40), 1, 1000),
  thunderbird: enemy('thunderbird', capsule(112, 52), 1, 1000),
  gatekeeper: enemy('gatekeeper', circle(42), 1, 1000),
} as const;

export const bosses = {
  albatross: enemy('albatross', capsule(130, 80), 1, 5000),
  neonQueen: enemy('neon-queen', capsule(140, 76), 1, 5000),
  frostCrown: enemy('frost-crown', circle(58), 1, 5000),
  tempest: enemy('tempest', circle(58), 1, 5000),
  mothership: enemy('mothership', capsule(160, 96), 1, 5000),
} as const;

/** Parts that a boss deploys for an attack. It is shielded until all are destroyed. */
export const parts = {
  engine: enemy('engine', circle(20), 420, 300),
  spotlight: enemy('spotlight', circle(22), 600, 300),
  crystal: enemy('crystal', circle(20), 480, 300),
  coil: enemy('coil', circle(22), 700, 300),
  turret: enemy('turret', circle(18), 480, 300),
  generator: enemy('generator', circle(24), 800, 300),
} as const;

export const pickups = {
  power: pickup('power', 9),
  gem: pickup('gem', 8),
  bomb: pickup('bomb', 11),
  life: pickup('life', 11),
} as const;

function zone(id: string, radius: number): ActorKind {
  return { id: `${id}-zone`, shape: circle(radius), hp: 0, harmful: false };
}

/** The places that team attacks mark on the field. */
export const zones = {
  huddle: zone('huddle', 78),
  decoy: zone('decoy', 46),
  lock: zone('lock', 42),
  goal: zone('goal', 42),
  spot: zone('spot', 34),
  rod: zone('rod', 42),
  buoy: zone('buoy', 14),
  anchor: zone('anchor', 10),
} as const;

/** A game with kinds of its own lists them after these, since events name a kind by its index. */
export const KINDS: readonly ActorKind[] = [
  ...[enemies, midBosses, bosses, parts, pickups].flatMap((group): ActorKind[] => Object.values(group)),
  pad,
  ...Object.values(zones),
  raider,
];
