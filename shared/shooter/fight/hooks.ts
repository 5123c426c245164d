import type { Point } from '../../math/geometry.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { PlayerShip } from './player-ship.ts';

/** Where a game changes the fight. Each `tick` is that of the player's input, which may trail the match. */
export interface FightHooks {
  /** The damage that a shot or a bomb really does. It must be a whole number. */
  damageOf?(target: Actor, damage: number, player: PlayerShip, tick: number): number;
  /** `dealt` is the health that the target lost, and is never 0. */
  onDamage?(target: Actor, dealt: number, player: PlayerShip, tick: number): void;
  /** For every enemy but a boss. */
  onKill?(target: Actor, player: PlayerShip, tick: number): void;
  /** What a destroyed enemy leaves, in place of the usual pickups. */
  lootOf?(target: Actor, player: PlayerShip): readonly ActorKind[];
  onGraze?(player: PlayerShip): void;
  /** Called when a ship is touched. If it returns true, the touch does no harm, and the hook should protect the ship. */
  absorbsHit?(player: PlayerShip, at: Point, tick: number): boolean;
  /** A ship has lost a life. */
  onHit?(player: PlayerShip, tick: number): void;
  onBomb?(player: PlayerShip): void;
  pickupRadius?(player: PlayerShip): number;
  onPickup?(player: PlayerShip, pickup: Actor, tick: number): void;
  reviveRadius?(rescuer: PlayerShip, fallen: PlayerShip): number;
  /** 1 is the usual speed. */
  reviveSpeed?(rescuer: PlayerShip, fallen: PlayerShip): number;
  onRevive?(rescuer: PlayerShip, fallen: PlayerShip, tick: number): void;
}
