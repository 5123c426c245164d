import type { Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import type { FightHooks } from '../../../shooter/fight/hooks.ts';
import type { PlayerShip } from '../../../shooter/fight/player-ship.ts';
import type { ScriptContext } from '../../../shooter/script/context.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';
import type { WorldView } from '../../../sim/world-view.ts';

/** Nothing harmful is sent for this long, while the players put the cards away and read the goal. */
export const LEAD_IN_TICKS = seconds(1.5);

/** What a sector's twist is played with. */
export interface SectorContext {
  readonly fight: Fight;
  /** It stops when the sector ends. */
  readonly scripts: ScriptContext;
  /** The twist's own stream. */
  readonly random: Random;
  readonly stage: Stage;
  readonly endTick: number;
  /** `amount` may be a fraction, or negative. The seat is credited with it. */
  addProgress(amount: number, seat?: Seat): void;
}

/** A twist in play. Each `tick` is that of the player's input. */
export interface TwistPlay extends Pick<FightHooks, 'damageOf' | 'onDamage' | 'onKill'> {
  readonly goal: number;
  /** Where the progress starts. */
  readonly progress?: number;
  readonly focus?: Actor;
  /** For a ship that is flying. */
  stepPlayer?(player: PlayerShip, at: Point, tick: number): void;
}

export interface Twist {
  /** The pause between two of the setting's formations. Without it there are none. */
  readonly restTicks?: number;
  /** Whether it still needs attention while its goal is met. */
  readonly lastsToTheEnd?: boolean;
  /** Called on the script's tick on which the sector begins. */
  start(sector: SectorContext): TwistPlay;
  /** Where a bot would like to be for the twist's sake, if anywhere. */
  goalOf?(view: WorldView, seat: Seat, ship: Point, tick: number): Point | undefined;
}

export function liveActors(view: WorldView, kind: ActorKind, tick: number): Actor[] {
  return view.actors.filter((actor) => actor.kind === kind && actor.isLive(tick));
}

/** From 0 for one player to 1 for eight. The first wingmates raise it the most. */
export function teamFactorOf({ team }: Fight): number {
  return Math.sqrt((team.size - 1) / 7);
}

/** For enemies that come in numbers. They should burst at once, and each hit that one survives is sent to everyone. */
export function withFrailEnemies(fight: Fight): Fight {
  return { ...fight, tuning: { ...fight.tuning, enemyHpScale: () => Math.sqrt(fight.tuning.enemyHpScale()) } };
}

/** The items that fall to this seat when the bots share them out, or all of them if none does. */
export function shareOf(view: WorldView, seat: Seat, actors: readonly Actor[]): readonly Actor[] {
  const own = actors.filter(({ id }) => id % view.seats.length === seat.index);
  return own.length > 0 ? own : actors;
}
