import { ArraySchema, type MapSchema } from '@colyseus/schema';
import type { Volley } from '../motion/volley.ts';
import {
  ActorSchema,
  BulletClearSchema,
  EventSchema,
  MatchSchema,
  SeatSchema,
  SegmentSchema,
  VolleySchema,
} from '../protocol/match-schema.ts';
import {
  type BulletClear,
  EVENT_RING_SIZE,
  type GameValues,
  type MatchEvent,
  type PathSegment,
  type Seat,
} from '../protocol/match-state.ts';
import type { Actor } from './actor.ts';
import type { WorldView } from './world-view.ts';

/**
 * Copies a match's plain state into the schema that Colyseus syncs. A schema is slow to read and to write, so the match
 * is simulated without one, and this runs once for each patch.
 */
export class SchemaWriter {
  readonly schema: MatchSchema;
  private readonly seats: SeatSchema[] = [];
  private readonly actors: ActorWriter[] = [];
  private readonly volleys: VolleyWriter[] = [];
  private readonly bulletClears: BulletClear[] = [];
  private eventCount = 0;

  constructor(private readonly view: WorldView) {
    this.schema = new MatchSchema({ gameId: view.state.gameId });
    for (const [key, value] of view.state.options) this.schema.options.set(key, value);
    this.write();
  }

  write(): void {
    const { schema, view } = this;
    const { state } = view;
    schema.serial = state.serial;
    schema.tick = state.tick;
    schema.limitTick = state.limitTick;
    schema.endTick = state.endTick;
    schema.outcome = state.outcome;
    schema.paused = state.paused;
    writeValues(state.gameState, schema.gameState);
    writeValues(state.announcedState, schema.announcedState);
    for (const seat of view.seats) writeSeat(seat, this.seats[seat.index] ?? this.addSeat(seat));
    writeAll(view.actors, this.actors, schema.actors, ActorWriter);
    writeAll(view.volleys, this.volleys, schema.volleys, VolleyWriter);
    writeQueue(view.bulletClears, this.bulletClears, schema.bulletClears, BulletClearSchema);
    if (state.eventCount !== this.eventCount) this.writeEvents();
  }

  private addSeat({ index, name, colour, bot, assist }: Seat): SeatSchema {
    const seat = new SeatSchema({ index, name, colour, bot, assist });
    this.seats.push(seat);
    this.schema.seats.push(seat);
    return seat;
  }

  private writeEvents(): void {
    const { events, eventCount } = this.view.state;
    const ring = this.schema.events;
    const end = Math.min(eventCount, this.eventCount + EVENT_RING_SIZE);
    for (let number = this.eventCount; number < end; number++) {
      const event = events[number % EVENT_RING_SIZE] as MatchEvent;
      if (number < EVENT_RING_SIZE) ring.push(new EventSchema(event));
      else ring[number % EVENT_RING_SIZE]?.assign(event);
    }
    this.schema.eventCount = this.eventCount = eventCount;
  }
}

function writeValues(from: GameValues, to: GameValues): void {
  for (const [name, value] of from.entries()) if (to.get(name) !== value) to.set(name, value);
}

function writeSeat(from: Seat, to: SeatSchema): void {
  to.slot = from.slot;
  to.status = from.status;
  to.away = from.away;
  to.lagTicks = from.lagTicks;
  to.inputEarliness = from.inputEarliness;
  to.landedShots = from.landedShots;
  to.x = from.x;
  to.y = from.y;
  to.buttons = from.buttons;
  to.hp = from.hp;
  to.score = from.score;
  to.safeUntilTick = from.safeUntilTick;
  writeValues(from.gameState, to.gameState);
}

interface ItemWriter<Source, Synced> {
  readonly source: Source;
  readonly schema: Synced;
  write(): void;
}

/** `sources` gains items only at its end, and keeps their order, so one pass finds what has gone and what is new. */
function writeAll<Source extends Actor | Volley, Synced>(
  sources: readonly Source[],
  writers: ItemWriter<Source, Synced>[],
  map: MapSchema<Synced>,
  Writer: new (source: Source) => ItemWriter<Source, Synced>,
): void {
  let count = 0;
  for (const writer of writers) {
    if (writer.source === sources[count]) {
      writer.write();
      writers[count++] = writer;
    } else {
      map.delete(writer.source.key);
    }
  }
  if (count < writers.length) writers.length = count;
  for (; count < sources.length; count++) {
    const writer = new Writer(sources[count] as Source);
    writer.write();
    writers.push(writer);
    map.set(writer.source.key, writer.schema);
  }
}

/** For a list whose items never change, and which gains them at its end and loses them at its start. */
function writeQueue<Item, Synced>(
  items: ArrayLike<Item>,
  written: Item[],
  list: ArraySchema<Synced>,
  Type: new (item: Item) => Synced,
): void {
  while (written.length > 0 && written[0] !== items[0]) {
    written.shift();
    list.shift();
  }
  while (written.length < items.length) {
    const item = items[written.length] as Item;
    written.push(item);
    list.push(new Type(item));
  }
}

/** It keeps what it last wrote, so that an actor that has not changed costs no look at the schema. */
class ActorWriter {
  readonly schema: ActorSchema;
  private readonly segments: PathSegment[] = [];
  private endTick = Number.NaN;
  private hp = 0;
  private maxHp = 0;
  private variant = 0;
  private takenBy = 0;

  constructor(readonly source: Actor) {
    const { id, kind, x, y, parent, startTick, owner, targets } = source.state;
    this.schema = new ActorSchema({ id, kind, x, y, parent, startTick, owner, targets });
  }

  write(): void {
    const { schema } = this;
    const { state } = this.source;
    const { endTick, hp, maxHp, variant, takenBy, segments } = state;
    if (endTick !== this.endTick) schema.endTick = this.endTick = endTick;
    if (hp !== this.hp) schema.hp = this.hp = hp;
    if (maxHp !== this.maxHp) schema.maxHp = this.maxHp = maxHp;
    if (variant !== this.variant) schema.variant = this.variant = variant;
    if (takenBy !== this.takenBy) schema.takenBy = this.takenBy = takenBy;
    if (!segments || (segments.length === this.segments.length && segments[0] === this.segments[0])) return;
    schema.x = state.x;
    schema.y = state.y;
    schema.segments ??= new ArraySchema();
    writeQueue(segments, this.segments, schema.segments, SegmentSchema);
  }
}

class VolleyWriter {
  readonly schema: VolleySchema;
  private endTick = Number.NaN;
  private spentCount = 0;

  constructor(readonly source: Volley) {
    const { id, pattern, x, y, angle, mirrored, startTick, owner, targets } = source.state;
    this.schema = new VolleySchema({ id, pattern, x, y, angle, mirrored, startTick, owner, targets });
  }

  write(): void {
    const { schema } = this;
    const { endTick, spent } = this.source.state;
    if (endTick !== this.endTick) schema.endTick = this.endTick = endTick;
    while (spent && this.spentCount < spent.length) {
      schema.spent ??= new ArraySchema();
      schema.spent.push(spent[this.spentCount++] as number);
    }
  }
}
