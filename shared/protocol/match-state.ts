// The state of one match: data only. Positions are centres in field pixels, and must have been through `snap`. Angles
// are 1/65,536 turn. A match that is simulated holds plain objects. A client reads the same shapes from `MatchSchema`.

/** A game's own values, by name. `shared/sim/game-state.ts` gives them their types. */
export interface GameValues {
  get(name: string): number | undefined;
  set(name: string, value: number): unknown;
  entries(): Iterable<[string, number]>;
}

/** A plain array, or a schema's. */
export type List<Item> = Omit<Item[], 'concat' | 'copyWithin' | 'fill' | 'reverse' | 'sort' | 'with' | 'toSpliced'>;

export const SeatStatus = { playing: 0, down: 1, out: 2, left: 3 } as const;
export type SeatStatus = (typeof SeatStatus)[keyof typeof SeatStatus];

export interface Seat {
  /** Its place in `seats`. A seat stays there for the whole match, also after its player has left. */
  readonly index: number;
  /** Its number in bit masks and in the input log, below `SLOT_COUNT`. A seat that has left may lose it to another. */
  slot: number;
  readonly name: string;
  readonly colour: number;
  readonly bot: boolean;
  readonly assist: boolean;
  /** `down` can still be revived, `out` cannot. */
  status: SeatStatus;
  away: boolean;
  /** How far the seat is behind the match's tick, because its input is late. That changes less often than a tick would. */
  lagTicks: number;
  /** By how many ticks its latest input was early. The client sets its clock by this. The rules never read it. */
  inputEarliness: number;
  /** How many of its shots have hit, modulo 256. Clients compare it with what they drew. The rules never read it. */
  landedShots: number;

  // The body. What a game adds to it is in `gameState`.
  x: number;
  y: number;
  buttons: number;

  hp: number;
  score: number;
  /** Nothing hurts the seat before this tick. */
  safeUntilTick: number;
  readonly gameState: GameValues;
}

export const Ease = { linear: 0, in: 1, out: 2, inOut: 3 } as const;
export type Ease = (typeof Ease)[keyof typeof Ease];

/** One move of an actor, from wherever the segment before left it. */
export interface PathSegment {
  readonly startTick: number;
  readonly ticks: number;
  readonly x: number;
  readonly y: number;
  readonly ease: Ease;
  /** How far the middle of the move bows to the right of its direction, in whole pixels. */
  readonly bend: number;
}

/** For a game in which players send things to one another. */
interface Addressed {
  /** The index of the seat that sent it. */
  readonly owner?: number;
  /** One bit for the slot of each seat that it exists for. Without this, it exists for everyone. */
  readonly targets?: number;
}

/** Actors and volleys count up from 1. */
export const NO_ID = 0;

/** An enemy, obstacle, target or pickup. It exists from `startTick` up to, but not on, `endTick`. */
export interface ActorState extends Addressed {
  readonly id: number;
  /** An index into the game's `kinds`. */
  readonly kind: number;
  /** Where the first segment starts. With a parent, the whole path is an offset from that actor. */
  x: number;
  y: number;
  readonly parent?: number;
  segments?: List<PathSegment>;
  readonly startTick: number;
  endTick: number;
  hp: number;
  maxHp: number;
  /** A number whose meaning depends on the kind: a look, a direction or a random seed. */
  readonly variant: number;
  /** One bit for each seat's slot. The actor is gone for those seats, which have collected or hit it. */
  takenBy: number;
}

/** Any number of bullets, described once. */
export interface VolleyState extends Addressed {
  readonly id: number;
  /** An index into the game's `patterns`. */
  readonly pattern: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly mirrored?: boolean;
  readonly startTick: number;
  endTick: number;
  /** Bullets that are gone for one seat, having hit it: see `spentKey`. */
  spent?: List<number>;
}

/** Bullets inside this circle on `tick` are gone from then on. */
export interface BulletClear {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly tick: number;
  readonly endTick: number;
}

/** Something that happened, for effects and sounds. No rule may depend on one. */
export interface MatchEvent {
  readonly type: string;
  readonly seat: number;
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  readonly value: number;
}

export const EVENT_RING_SIZE = 48;

export type Outcome = 'won' | 'lost' | 'stopped';

export interface MatchState {
  /** Tells this match's input packets from those of the one before. */
  serial: number;
  readonly gameId: string;
  readonly options: Map<string, string>;
  /** Counts up from below zero during the countdown. Play starts on tick 1. */
  tick: number;
  limitTick: number;
  /** The last tick on which players are stepped. */
  endTick: number;
  /** Empty until the match is decided. */
  outcome: Outcome | '';
  /** Set by the host. Clients stop their clocks. */
  paused: boolean;
  readonly seats: List<Seat>;
  /** When synced, these two are in no order, and have unused entries whose id is `NO_ID`. Read them from a `WorldView`. */
  readonly actors: List<ActorState>;
  readonly volleys: List<VolleyState>;
  readonly bulletClears: List<BulletClear>;
  readonly gameState: GameValues;
  readonly announcedState: GameValues;
  /** A ring buffer: event number n is at n % EVENT_RING_SIZE. */
  readonly events: List<MatchEvent>;
  eventCount: number;
}
