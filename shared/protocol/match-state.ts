import { type FieldBuilder, type MapSchema, type SchemaType, schema, t } from '@colyseus/schema';
import { NEVER } from './timing.ts';

// The synced state of one match: data only. Positions are centres in field pixels, angles are 1/65,536 turn.

/** Sent as a 16-bit count of 1/16 px. Assign only values that went through `snap`, or the two sides differ. */
const pixels = (): FieldBuilder<number, true, false> => t.quantized({ min: -2048, max: 2048, mode: 'wrap' }).default(0);
/** A whole number in as few bytes as it needs. */
const integer = (initial = 0): FieldBuilder<number, true, false> => t.number().default(initial);

type OptionalNumber = FieldBuilder<number, false, true>;
/** For a game in which players send things to one another. */
const addressed = (): { owner: OptionalNumber; targets: OptionalNumber } => ({
  /** The index of the seat that sent it. */
  owner: t.number().optional(),
  /** One bit for the slot of each seat that it exists for. Without this, it exists for everyone. */
  targets: t.number().optional(),
});

/** A game's own values, by name. `shared/sim/game-state.ts` gives them their types. */
export type GameValues = Pick<MapSchema<number>, 'get' | 'set' | 'entries'>;

export const SeatStatus = { playing: 0, down: 1, out: 2, left: 3 } as const;
export type SeatStatus = (typeof SeatStatus)[keyof typeof SeatStatus];

export const Seat = schema(
  {
    /** Its place in `seats`. A seat stays there for the whole match, also after its player has left. */
    index: integer(),
    /** Its number in bit masks and in the input log, below `SLOT_COUNT`. A seat that has left may lose it to another. */
    slot: integer(),
    name: t.string().default(''),
    colour: integer(),
    bot: t.boolean().default(false),
    assist: t.boolean().default(false),
    /** `down` can still be revived, `out` cannot. */
    status: t.uint8<SeatStatus>().default(SeatStatus.playing),
    away: t.boolean().default(false),
    /**
     * How far the seat is behind the match's tick, because its input is late. That changes less often than a tick
     * would.
     */
    lagTicks: integer(),
    /** By how many ticks its latest input was early. The client sets its clock by this. The rules never read it. */
    inputEarliness: t.int8().default(0),
    /** How many of its shots have hit, modulo 256. Clients compare it with what they drew. The rules never read it. */
    landedShots: t.uint8().default(0),

    // The body. What a game adds to it is in `gameState`.
    x: pixels(),
    y: pixels(),
    buttons: integer(),

    hp: integer(),
    score: integer(),
    /** Nothing hurts the seat before this tick. */
    safeUntilTick: integer(),
    gameState: t.map('number'),
  },
  'Seat',
);
export type Seat = SchemaType<typeof Seat>;

export const Ease = { linear: 0, in: 1, out: 2, inOut: 3 } as const;
export type Ease = (typeof Ease)[keyof typeof Ease];

/** One move of an actor, from wherever the segment before left it. */
export const PathSegment = schema(
  {
    startTick: integer(),
    ticks: integer(),
    x: pixels(),
    y: pixels(),
    ease: t.uint8<Ease>().default(Ease.linear),
    /** How far the middle of the move bows to the right of its direction, in whole pixels. */
    bend: integer(),
  },
  'Leg',
);
export type PathSegment = SchemaType<typeof PathSegment>;

/** An enemy, obstacle, target or pickup. It exists from `startTick` up to, but not on, `endTick`. */
export const ActorState = schema(
  {
    id: integer(),
    /** An index into the game's `kinds`. */
    kind: integer(),
    /** Where the first segment starts. With a parent, the whole path is an offset from that actor. */
    x: pixels(),
    y: pixels(),
    parent: t.number().optional(),
    segments: t.array(PathSegment).optional(),
    startTick: integer(),
    endTick: integer(NEVER),
    hp: integer(),
    maxHp: integer(),
    /** A number whose meaning depends on the kind: a look, a direction or a random seed. */
    variant: integer(),
    /** One bit for each seat's slot. The actor is gone for those seats, which have collected or hit it. */
    takenBy: integer(),
    ...addressed(),
  },
  'Actor',
);
export type ActorState = SchemaType<typeof ActorState>;

/** Any number of bullets, described once. */
export const VolleyState = schema(
  {
    id: integer(),
    /** An index into the game's `patterns`. */
    pattern: integer(),
    x: pixels(),
    y: pixels(),
    angle: t.uint16().default(0),
    mirrored: t.boolean().optional(),
    startTick: integer(),
    endTick: integer(),
    /** Bullets that are gone for one seat, having hit it: see `spentKey`. */
    spent: t.array('number').optional(),
    ...addressed(),
  },
  'Volley',
);
export type VolleyState = SchemaType<typeof VolleyState>;

/** Bullets inside this circle on `tick` are gone from then on. */
export const BulletClear = schema(
  { x: pixels(), y: pixels(), radius: integer(), tick: integer(), endTick: integer() },
  'Clearing',
);
export type BulletClear = SchemaType<typeof BulletClear>;

/** Something that happened, for effects and sounds. No rule may depend on one. */
export const MatchEvent = schema(
  { type: t.string().default(''), seat: integer(), tick: integer(), x: pixels(), y: pixels(), value: integer() },
  'MatchEvent',
);
export type MatchEvent = SchemaType<typeof MatchEvent>;

export const EVENT_RING_SIZE = 48;

export type Outcome = 'won' | 'lost' | 'stopped';

export const MatchState = schema(
  {
    /** Tells this match's input packets from those of the one before. */
    serial: t.uint8().default(0),
    gameId: t.string().default(''),
    options: t.map('string'),
    /** Counts up from below zero during the countdown. Play starts on tick 1. */
    tick: integer(),
    limitTick: integer(),
    /** The last tick on which players are stepped. */
    endTick: integer(),
    /** Empty until the match is decided. */
    outcome: t.string<Outcome | ''>().default(''),
    /** Set by the host. Clients stop their clocks. */
    paused: t.boolean().default(false),
    seats: t.array(Seat),
    actors: t.map(ActorState),
    volleys: t.map(VolleyState),
    bulletClears: t.array(BulletClear),
    gameState: t.map('number'),
    announcedState: t.map('number'),
    /** A ring buffer: event number n is at n % EVENT_RING_SIZE. */
    events: t.array(MatchEvent),
    eventCount: integer(),
  },
  'MatchState',
);
export type MatchState = SchemaType<typeof MatchState>;
