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
  /** Its scores only put the players in order, so they are shown neither in play, nor as a total, nor in an award. */
  readonly scoresArePlaces?: boolean;
  /** Whether somebody who arrives during a match joins it. Otherwise they watch until the next. */
  readonly allowsLateJoin: boolean;
  /** How long nothing hurts a player who joins late, or who comes back from being away. It runs from their first input. */
  readonly protection?: { readonly onJoinTicks: number; readonly onReturnTicks?: number };
  /** Whether going away ends a seat's round. Otherwise it leaves the field until it returns. */
  readonly awayIsOut: boolean;
  /** With fewer players than this, the room adds bots. */
  readonly minPlayers?: number;
  /** The time limit. A match that is still going on at this tick ends there. */
  readonly limitTicks: number;
  /** How the game is played as a round of the party cup. Without it, the game stays out of the cup. */
  readonly partyRound?: { readonly limitTicks: number; readonly options?: GameOptions };
  /** What the host can choose. */
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** What some options replace, such as a game's party rules. `WorldView.rules` has it applied. */
  variantFor?(options: GameOptions): RulesVariant | undefined;
  /** The values of locked options that this match has reached so far. The room keeps them. */
  unlocks?(view: WorldView): GameOptions;
  /** A practice match has a short countdown, and stays off the boards. */
  isPractice?(options: GameOptions): boolean;
  /** A daily match has the same seed in every room of a server for one UTC day, and each day has boards of its own. */
  isDaily?(options: GameOptions): boolean;

  /** The synced state names a kind or a pattern by its index here, so add new ones at the end. */
  readonly kinds: readonly ActorKind[];
  readonly patterns: readonly Pattern[];

  /** `PLAIN_BODY`, unless `move` must remember something from one tick to the next. */
  readonly body: BodyType<B>;

  startPoint(seatIndex: number, seatCount: number): Point;

  /** Advances a body by one input. Clients predict with it. It runs for seats that are down or away too. */
  move(body: B, input: Input, context: MoveContext): void;

  /**
   * Whether a hazard touches a body on this tick, protected or not. `stepPlayer` may hurt a seat only when this is
   * true. Clients use it to check that they drew every hit.
   */
  isTouched(view: WorldView, seat: Seat, from: B, to: B, tick: number): boolean;

  /** What a player takes into their next match of this game, such as their ship. `spawnPlayer` gets it back. */
  loadoutOf?(seat: Seat): string;

  /** What the players fire, if they fire shots that fly. Clients run it too, so the rules must use the same one. */
  readonly gun?: Gun<B>;
  /** Whether a seat's shots fly on while it is down. Otherwise they vanish with its ship. */
  readonly shotsOutlastShip?: boolean;
  /** For shots that land at once: the target that a seat hits on this tick. The rules count it with `countLandedShot`. */
  instantHit?(view: WorldView, seat: Seat, from: B, to: B, tick: number): Actor | undefined;

  /** Begins one match, and returns what runs it on the server. */
  start(world: World): MatchLogic<B>;

  /** Makes a bot. It may use only the `WorldView`, as a client can. */
  bot(skill: BotSkill, random: Random): Controller<B>;
  /** For `npm run balance -- --prefer`: the upgrades, and a bot that takes one of them whenever it is offered. */
  readonly favourites?: {
    readonly ids: readonly string[];
    bot(skill: BotSkill, random: Random, favourite: string): Controller<B>;
  };

  /**
   * What a seat achieved in a finished match, for the awards: a figure for each of the game's award ids, most notable
   * first. Higher is better, and 0 earns nothing. The game's text has `award.<id>` and `award.<id>.figure`.
   */
  awards?(view: WorldView, seat: Seat, events: EventTotals): Readonly<Record<string, number>>;

  /** For `npm run balance`: whether the seat's input can affect nothing just now. By default, whenever it is not playing. */
  isIdle?(view: WorldView, seat: Seat): boolean;
  /** For `npm run balance`: the game's own figures for a finished match, and for each seat by index. */
  stats?(view: WorldView): { readonly match?: Stats; readonly players?: readonly Stats[] };
}

/** One seat's events in a match, by type: how many there were, and the sum and the largest of their values. */
export type EventTotals = (type: string) => { readonly count: number; readonly sum: number; readonly max: number };

export type Stats = Readonly<Record<string, number | readonly string[]>>;

/** The parts of a game's rules that can depend on its options. */
export type RulesVariant<B extends Body = Body> = Partial<
  Omit<GameRules<B>, 'id' | 'rulesVersion' | 'boardVersion' | 'field' | 'limitTicks' | 'options' | 'variantFor'>
>;

export function rulesFor(rules: GameRules, options: GameOptions): GameRules {
  const variant = rules.variantFor?.(options);
  return variant ? { ...rules, ...variant, variantFor: undefined } : rules;
}

/** All that `move` may read besides the body and the input: what every client knows before it predicts the tick. */
export interface MoveContext {
  readonly options: GameOptions;
  readonly announcedState: GameValues;
}

export interface MatchLogic<B extends Body = Body> {
  /** Announces the hazards. It runs `ANNOUNCE_TICKS` ahead of the players. */
  readonly script: Script;
  /** Gives a seat its health and equipment, at the start or when it joins late. */
  spawnPlayer(seat: Seat, loadout: string | undefined): void;
  /** A seat that was away has sent an input for this tick. `isFirst` if it has not played a tick before. */
  onArrival?(seat: Seat, tick: number, isFirst: boolean): void;
  /**
   * Resolves one tick for a seat that is playing or down, and not away: its shots, pickups and hits. The body has just
   * moved between `from` and `to`. With a late input, `tick` is up to `INPUT_WAIT_TICKS` before the match's tick.
   */
  stepPlayer(seat: Seat, from: B, to: B, tick: number): void;
  /** Runs once for each tick of the match, after the players have been stepped. */
  update?(tick: number): void;
  /** Runs once, however the match ends, when the last late input has been applied. */
  onEnd?(): void;
}

export interface ActorKind {
  readonly id: string;
  readonly shape: Shape;
  /** Whether touching it hurts. */
  readonly harmful: boolean;
  /** Shots pass through a kind with no health. */
  readonly hp: number;
  /**
   * A pure formula for motion that a path would describe badly, such as a bounce. `out` starts as the path's position.
   */
  locate?(actorState: ActorState, tick: number, out: Point): void;
}

export type GameOptions = Readonly<Record<string, string>>;

export interface OptionSpec {
  readonly values: readonly string[];
  /** A replay that does not name the option has this value, so it must be the behaviour from before the option. */
  readonly default: string;
  /** What a room of two or more players starts with, if that differs. */
  readonly groupDefault?: string;
  /** A room may choose a value other than the default only once one of its matches `unlocks` it. */
  readonly isLocked?: boolean;
  /** Only the party cup sets it. The host is not offered it. */
  readonly isCupOnly?: boolean;
  /** For an option whose values change what a score means: each other than the default has its own boards, or none. */
  readonly board?: 'separate' | 'off';
}

/** Chooses the input for `tick`, given the body as it was on the tick before. */
export type Controller<B extends Body = Body> = {
  // Taken from a method, so that one list can hold games with different bodies.
  choose(view: WorldView, seat: Seat, body: B, tick: number): Intent;
}['choose'];

/** Fills in defaults, and throws a RangeError that names an unknown option or value. */
export function resolveOptions(rules: GameRules, chosen: GameOptions = {}, playerCount = 1): GameOptions {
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
  const defaultOf = (spec: OptionSpec): string => (playerCount > 1 && spec.groupDefault) || spec.default;
  return Object.fromEntries(Object.entries(rules.options).map(([key, spec]) => [key, chosen[key] ?? defaultOf(spec)]));
}
