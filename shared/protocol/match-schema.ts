import { type FieldBuilder, type SchemaType, schema, t } from '@colyseus/schema';
import { Ease, type Outcome, SeatStatus } from './match-state.ts';
import { NEVER } from './timing.ts';

// How a `MatchState` is synced. match-state.ts says what each field means.

/** Sent as a 16-bit count of 1/16 px. */
const pixels = (): FieldBuilder<number, true, false> => t.quantized({ min: -2048, max: 2048, mode: 'wrap' }).default(0);
/** A whole number in as few bytes as it needs. */
const integer = (initial = 0): FieldBuilder<number, true, false> => t.number().default(initial);

export const SeatSchema = schema(
  {
    index: integer(),
    slot: integer(),
    name: t.string().default(''),
    colour: integer(),
    bot: t.boolean().default(false),
    assist: t.boolean().default(false),
    status: t.uint8<SeatStatus>().default(SeatStatus.playing),
    away: t.boolean().default(false),
    lagTicks: integer(),
    inputEarliness: t.int8().default(0),
    landedShots: t.uint8().default(0),
    x: pixels(),
    y: pixels(),
    buttons: integer(),
    hp: integer(),
    score: integer(),
    safeUntilTick: integer(),
    gameState: t.map('number'),
  },
  'Seat',
);
export type SeatSchema = SchemaType<typeof SeatSchema>;

export const SegmentSchema = schema(
  {
    startTick: integer(),
    ticks: integer(),
    x: pixels(),
    y: pixels(),
    ease: t.uint8<Ease>().default(Ease.linear),
    bend: integer(),
  },
  'PathSegment',
);
export type SegmentSchema = SchemaType<typeof SegmentSchema>;

export const ActorSchema = schema(
  {
    id: integer(),
    kind: integer(),
    x: pixels(),
    y: pixels(),
    parent: t.number().optional(),
    segments: t.array(SegmentSchema).optional(),
    startTick: integer(),
    endTick: integer(NEVER),
    hp: integer(),
    maxHp: integer(),
    variant: integer(),
    takenBy: integer(),
    owner: t.number().optional(),
    targets: t.number().optional(),
  },
  'Actor',
);
export type ActorSchema = SchemaType<typeof ActorSchema>;

export const VolleySchema = schema(
  {
    id: integer(),
    pattern: integer(),
    x: pixels(),
    y: pixels(),
    angle: t.uint16().default(0),
    mirrored: t.boolean().optional(),
    startTick: integer(),
    endTick: integer(),
    spent: t.array('number').optional(),
    owner: t.number().optional(),
    targets: t.number().optional(),
  },
  'Volley',
);
export type VolleySchema = SchemaType<typeof VolleySchema>;

export const BulletClearSchema = schema(
  { x: pixels(), y: pixels(), radius: integer(), tick: integer(), endTick: integer() },
  'BulletClear',
);
export type BulletClearSchema = SchemaType<typeof BulletClearSchema>;

export const EventSchema = schema(
  { type: t.string().default(''), seat: integer(), tick: integer(), x: pixels(), y: pixels(), value: integer() },
  'MatchEvent',
);
export type EventSchema = SchemaType<typeof EventSchema>;

export const MatchSchema = schema(
  {
    serial: t.uint8().default(0),
    gameId: t.string().default(''),
    options: t.map('string'),
    tick: integer(),
    limitTick: integer(),
    endTick: integer(),
    outcome: t.string<Outcome | ''>().default(''),
    paused: t.boolean().default(false),
    seats: t.array(SeatSchema),
    actors: t.array(ActorSchema),
    volleys: t.array(VolleySchema),
    bulletClears: t.array(BulletClearSchema),
    gameState: t.map('number'),
    announcedState: t.map('number'),
    events: t.array(EventSchema),
    eventCount: integer(),
  },
  'MatchState',
);
export type MatchSchema = SchemaType<typeof MatchSchema>;
