import type { Point, Size } from '../math/geometry.ts';
import type { Random } from '../math/random.ts';
import type { Shape } from '../math/sweep.ts';
import type { Pattern } from '../motion/pattern.ts';
import type { BotSkill } from '../protocol/bot-skill.ts';
import type { Input, Intent } from '../protocol/input.ts';
import type { ActorState, GameValues, Seat } from '../protocol/match-state.ts';
import type { Actor } from './actor.ts';
import type { Body, BodyType } from './body.ts';
import type { Script } from './script.ts';
import type { Gun } from './shots.ts';
import type { World } from './world.ts';
import type { WorldView } from './world-view.ts';

/** A game's rules. The match, the room, the bots and the netcode know games only through this. */
export interface GameRules<B extends Body = Body> {
  readonly id: string;
  /** Raise it whenever the same inputs would give another match, and keep the old version in `earlier-rules.ts`. */
  readonly rulesVersion: number;
  /** The rules version that began the present boards. Raise it only when new scores cannot be compared with old ones. */
  readonly boardVersion: number;
  readonly field: Size;
  /** Whether the players' scores add up to one team score, or compete. */
  readonly scoring: 'team' | 'individual';
  /** Whether somebody who arrives during a match joins it. Otherwise they watch until the next. */
  readonly allowsLateJoin: boolean;
  /** How long nothing hurts a player who joins late, or who comes back from being away. It runs from their first input. */
  readonly protection?: { readonly onJoinTicks: number; readonly onReturnTicks?: number };
  /** Whether going away ends a seat's round. Otherwise it leaves the field until it returns. */
  readonly awayIsOut: boolean;
  /** With fewer players than this, the room adds bots. */
  readonly minPlayers?: number;
  /** Whoever is still in on this tick has won. */
  readonly limitTicks: number;
  /** How the game is played as a round of the party cup. Without it, the game stays out of the cup. */
  readonly partyRound?: { readonly limitTicks: number; readonly options?: GameOptions };
  /** What the host can choose. */
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** A practice match has a short countdown, and stays off the boards. */
  isPractice?(options: GameOptions): boolean;

  /** An entry's place in its table is its number on the wire. */
  readonly kinds: readonly ActorKind[];
  readonly patterns: readonly Pattern[];

  /** `PLAIN_BODY`, unless `move` must remember something from one tick to the next. */
  readonly body: BodyType<B>;

  startPoint(seatIndex: number, seatCount: number): Point;

  /** Advances a body by one input. Clients predict with it. It runs for seats that are down or away too. */
  move(body: B, input: Input, context: MoveContext): void;

  /** Whether something harmful touches a body on this tick, shields aside. `stepPlayer` may hurt a seat only when it does. */
  isTouched(view: WorldView, seat: Seat, from: B, to: B, tick: number): boolean;

  /** What a player takes along into their next match of this game, such as their ship. `MatchLogic.enter` gets it back. */
  loadoutOf?(seat: Seat): string;

  /** What the players fire, if they fire shots that fly. Clients run it too, so the rules must use the same one. */
  readonly gun?: Gun<B>;
  /** Whether a seat's shots fly on while it is down. Otherwise they vanish with its ship. */
  readonly shotsOutlastShip?: boolean;
  /** For shots that land at once: the target that a seat hits on this tick. The rules count it with `countLandedShot`. */
  instantHit?(view: WorldView, seat: Seat, from: B, to: B, tick: number): Actor | undefined;

  /** Begins one match. Its private state lives in the closure. */
  start(world: World): MatchLogic<B>;

  /** A player that sees only what a client sees. */
  bot(skill: BotSkill, random: Random): Controller<B>;
}

/** All that `move` may read besides the body and the input: what every client knows before it predicts the tick. */
export interface MoveContext {
  readonly options: GameOptions;
  readonly announcedState: GameValues;
}

export interface MatchLogic<B extends Body = Body> {
  /** Announces the hazards. It runs a lead ahead of the seats. */
  readonly script: Script;
  /** Equips a seat, at the start or when it drops in. */
  spawnPlayer(seat: Seat, loadout: string | undefined): void;
  /** A seat that was away has sent an input for this tick. `isFirst` if it has not played a tick before. */
  onArrival?(seat: Seat, tick: number, isFirst: boolean): void;
  /** Once for each tick of a seat that is playing or down, and not away. `tick` may trail the world by the grace. */
  stepPlayer(seat: Seat, from: B, to: B, tick: number): void;
  /** Once for each world tick, after the seats. */
  update?(tick: number): void;
}

export interface ActorKind {
  readonly id: string;
  readonly shape: Shape;
  /** Whether touching it hurts. */
  readonly harmful: boolean;
  /** Shots pass through a kind with no health. */
  readonly hp: number;
  /** A pure formula for motion that segments would describe badly, such as a bounce. `out` arrives holding the segments' result. */
  locate?(actorState: ActorState, tick: number, out: Point): void;
}

export type GameOptions = Readonly<Record<string, string>>;

export interface OptionSpec {
  readonly values: readonly string[];
  readonly default: string;
}

/** Chooses the input for `tick`, given the body as it was on the tick before. */
export type Controller<B extends Body = Body> = {
  // Taken from a method, so that one list can hold games with different bodies.
  choose(view: WorldView, seat: Seat, body: B, tick: number): Intent;
}['choose'];

/** Fills in defaults, and throws a RangeError that names an unknown option or value. */
export function resolveOptions(rules: GameRules, chosen: GameOptions = {}): GameOptions {
  for (const [key, value] of Object.entries(chosen)) {
    const spec = Object.hasOwn(rules.options, key) ? rules.options[key] : undefined;
    if (!spec) {
      const known = Object.keys(rules.options).join(', ') || 'none';
      throw new RangeError(`${rules.id} has no option ${JSON.stringify(key)}. Its options: ${known}.`);
    }
    if (!spec.values.includes(value)) {
      throw new RangeError(`${key} cannot be ${JSON.stringify(value)}. Choose from: ${spec.values.join(', ')}.`);
    }
  }
  return Object.fromEntries(Object.entries(rules.options).map(([key, spec]) => [key, chosen[key] ?? spec.default]));
}
