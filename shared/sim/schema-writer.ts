import { BulletClearSchema, EventSchema, MatchSchema, SeatSchema } from '../protocol/match-schema.ts';
import {
  type BulletClear,
  EVENT_RING_SIZE,
  type GameValues,
  type MatchEvent,
  type MatchState,
  type Seat,
} from '../protocol/match-state.ts';
import { HazardWriter } from './hazard-writer.ts';
import { QueueWriter } from './queue-writer.ts';
import type { World } from './world.ts';

/**
 * Copies a match's plain state into the schema that Colyseus syncs. A schema is slow to read and to write, so the match
 * is simulated without one, and this runs once for each patch. Even writing an unchanged value is slow, so it compares
 * with a plain copy of what it last wrote.
 */
export class SchemaWriter {
  readonly schema: MatchSchema;
  private readonly state: MatchState;
  private readonly written: MatchState;
  private readonly gameState: GameValues;
  private readonly announcedState: GameValues;
  private readonly seats: SeatWriter[] = [];
  private readonly hazards: HazardWriter;
  private readonly bulletClears: QueueWriter<BulletClear, BulletClearSchema>;
  private readonly events: EventSchema[] = [];

  /** A match has one writer at a time. */
  constructor(world: World) {
    const { state } = world;
    const { serial, gameId, limitTick, endTick, outcome, paused } = state;
    const schema = new MatchSchema({ serial, gameId, limitTick, endTick, outcome, paused });
    for (const [key, value] of state.options) schema.options.set(key, value);
    this.schema = schema;
    this.state = state;
    this.written = { ...state, eventCount: 0 };
    this.gameState = schema.gameState;
    this.announcedState = schema.announcedState;
    this.hazards = new HazardWriter(world, schema);
    this.bulletClears = new QueueWriter(schema.bulletClears, BulletClearSchema);
    this.write();
  }

  write(): void {
    const { schema, state, written } = this;
    schema.tick = state.tick;
    if (written.serial !== state.serial) schema.serial = written.serial = state.serial;
    if (written.limitTick !== state.limitTick) schema.limitTick = written.limitTick = state.limitTick;
    if (written.endTick !== state.endTick) schema.endTick = written.endTick = state.endTick;
    if (written.outcome !== state.outcome) schema.outcome = written.outcome = state.outcome;
    if (written.paused !== state.paused) schema.paused = written.paused = state.paused;
    writeValues(state.gameState, this.gameState);
    writeValues(state.announcedState, this.announcedState);
    for (const seat of state.seats) (this.seats[seat.index] ?? this.addSeat(seat)).write(seat);
    this.hazards.write();
    this.bulletClears.write(state.bulletClears);
    if (written.eventCount !== state.eventCount) this.writeEvents();
  }

  private addSeat(seat: Seat): SeatWriter {
    const writer = new SeatWriter(seat);
    this.seats.push(writer);
    this.schema.seats.push(writer.schema);
    return writer;
  }

  private writeEvents(): void {
    const { schema, state, written } = this;
    const end = Math.min(state.eventCount, written.eventCount + EVENT_RING_SIZE);
    for (let number = written.eventCount; number < end; number++) {
      const from = state.events[number % EVENT_RING_SIZE] as MatchEvent;
      const to = this.events[number % EVENT_RING_SIZE] ?? this.addEvent();
      to.type = from.type;
      to.seat = from.seat;
      to.tick = from.tick;
      to.x = from.x;
      to.y = from.y;
      to.value = from.value;
    }
    schema.eventCount = written.eventCount = state.eventCount;
  }

  private addEvent(): EventSchema {
    const event = new EventSchema();
    this.events.push(event);
    this.schema.events.push(event);
    return event;
  }
}

class SeatWriter {
  readonly schema: SeatSchema;
  private readonly written: Seat;
  private readonly gameState: GameValues;

  constructor(seat: Seat) {
    const { gameState: _, ...fields } = seat;
    this.schema = new SeatSchema(fields);
    this.written = { ...seat };
    this.gameState = this.schema.gameState;
  }

  write(seat: Seat): void {
    const { schema, written } = this;
    if (written.slot !== seat.slot) schema.slot = written.slot = seat.slot;
    if (written.status !== seat.status) schema.status = written.status = seat.status;
    if (written.away !== seat.away) schema.away = written.away = seat.away;
    if (written.lagTicks !== seat.lagTicks) schema.lagTicks = written.lagTicks = seat.lagTicks;
    if (written.inputEarliness !== seat.inputEarliness)
      schema.inputEarliness = written.inputEarliness = seat.inputEarliness;
    if (written.landedShots !== seat.landedShots) schema.landedShots = written.landedShots = seat.landedShots;
    if (written.x !== seat.x) schema.x = written.x = seat.x;
    if (written.y !== seat.y) schema.y = written.y = seat.y;
    if (written.buttons !== seat.buttons) schema.buttons = written.buttons = seat.buttons;
    if (written.hp !== seat.hp) schema.hp = written.hp = seat.hp;
    if (written.score !== seat.score) schema.score = written.score = seat.score;
    if (written.safeUntilTick !== seat.safeUntilTick) schema.safeUntilTick = written.safeUntilTick = seat.safeUntilTick;
    writeValues(seat.gameState, this.gameState);
  }
}

function writeValues(from: GameValues, to: GameValues): void {
  for (const [name, value] of from.entries()) if (to.get(name) !== value) to.set(name, value);
}
