import type { Point } from '../../../math/geometry.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { UpgradedShip } from './upgraded-ship.ts';
import type { UpgradedShot } from './upgraded-shot.ts';
import type { Weapons } from './weapons.ts';

export type Family = 'shots' | 'weapon' | 'kills' | 'survival' | 'wingmate';

/** What an upgrade counts for the end screen. */
export type TallyUnit = 'damage' | 'blocks' | 'revives' | 'lives' | 'bombs' | 'bullets' | 'pickups';

/** A meter that fills, and that the upgrade spends. */
export interface Charge {
  /** What adds 1 to it. Without this, only the upgrade does. */
  readonly by?: 'tick' | 'graze' | 'kill';
  readonly full: number;
  readonly startsFull?: boolean;
}

/** These run wherever shots are simulated: on the server and in every page. They may change only shots and `weapons`. */
interface WeaponHooks {
  /** On each tick that the ship flies. */
  fire?(weapons: Weapons): void;
  /** Multiplies the rate of fire of every weapon. */
  rate?(weapons: Weapons): number;
  /** For each new shot. */
  launch?(shot: UpgradedShot, weapons: Weapons): void;
  /** Before each move of a shot that flies freely. */
  fly?(shot: UpgradedShot, weapons: Weapons): void;
  hit?(shot: UpgradedShot, target: Actor, weapons: Weapons): void;
  /** The ship has destroyed an enemy. A page learns of it from the event. */
  kill?(weapons: Weapons, at: Point): void;
  /** The server has called `trigger` on this tick. A page learns of it from the event. */
  burst?(weapons: Weapons, at: Point, tick: number): void;
}

/** These run only on the server. */
interface ShipHooks {
  /** Multiplies the damage of a hit. */
  boost?(shot: UpgradedShot, target: Actor, ship: UpgradedShip): number;
  /** On each tick that the ship flies. */
  onStep?(ship: UpgradedShip): void;
  onKill?(ship: UpgradedShip): void;
  onGraze?(ship: UpgradedShip): void;
  onBomb?(ship: UpgradedShip): void;
  onPickup?(ship: UpgradedShip, at: Point): void;
  /** `victim` has lost a life. It may be the ship itself. */
  onHit?(ship: UpgradedShip, victim: UpgradedShip): void;
  /** Whether it saves `victim`, which may be the ship itself, from a touch. */
  absorbs?(ship: UpgradedShip, victim: UpgradedShip): boolean;
}

/** One entry of the table. It has only the hooks that its effect needs. */
export interface Upgrade<Id extends string = string> extends WeaponHooks, ShipHooks {
  readonly id: Id;
  readonly family: Family;
  readonly tally: TallyUnit;
  /** Its effect needs a wingmate. A ship that has none gets a drone. */
  readonly isWingmate: boolean;
  /** All that it does is raise the damage or the rate of fire. */
  readonly isPercentage?: boolean;
  /** An evolution is never offered. It comes with the second of these, and both keep working. */
  readonly evolvesFrom?: readonly [Upgrade, Upgrade];
  readonly charge?: Charge;
  /** Multiplies the ship's speed, except in focus. */
  readonly speed?: number;
  readonly pickupRadius?: number;
  /** How fast the ship revives a wingmate who is out of reach. 1 is the speed within reach. */
  readonly farReviveSpeed?: number;
}

export type HookName = keyof WeaponHooks | keyof ShipHooks;

type Entry = Omit<Upgrade, 'id' | 'family' | 'tally' | 'isWingmate'> & { readonly tally?: TallyUnit };

/** Makes the entries of one family. In a hook, `this` is the upgrade. */
export function family(
  name: Family,
): <const Id extends string>(id: Id, entry: Entry & ThisType<Upgrade>) => Upgrade<Id> {
  return (id, entry) => ({ id, family: name, tally: 'damage', isWingmate: name === 'wingmate', ...entry });
}
