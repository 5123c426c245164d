import { ArraySchema } from '@colyseus/schema';
import { Volley } from '../motion/volley.ts';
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
import type { World } from './world.ts';
import type { WorldView } from './world-view.ts';

/**
 * Copies a match's plain state into the schema that Colyseus syncs. A schema is slow to read and to write, so the match
 * is simulated without one, and this runs once for each patch.
 */
export class SchemaWriter {
  readonly schema: MatchSchema;
  private readonly seats: SeatSchema[] = [];
  private readonly view: WorldView;
  private readonly changed: Set<Actor | Volley>;
  /** The segments that each actor's schema holds. */
  private readonly segments = new WeakMap<Actor, PathSegment[]>();
  private readonly bulletClears: BulletClear[] = [];
  private eventCount = 0;

  /** A match has one writer at a time. */
  constructor(world: World) {
    const { view } = world;
    this.view = view;
    this.changed = world.changed = new Set([...view.actors, ...view.volleys]);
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
    if (this.changed.size > 0) this.writeHazards();
    writeQueue(view.bulletClears, this.bulletClears, schema.bulletClears, BulletClearSchema);
    if (state.eventCount !== this.eventCount) this.writeEvents();
  }

  private addSeat({ index, name, colour, bot, assist }: Seat): SeatSchema {
    const seat = new SeatSchema({ index, name, colour, bot, assist });
    this.seats.push(seat);
    this.schema.seats.push(seat);
    return seat;
  }

  private writeHazards(): void {
    const { schema } = this;
    const { actors, volleys } = this.view.state;
    for (const hazard of this.changed) {
      const { key } = hazard;
      if (hazard instanceof Volley) {
        if (volleys.has(key)) this.writeVolley(hazard);
        else if (schema.volleys.has(key)) schema.volleys.delete(key);
      } else if (actors.has(key)) this.writeActor(hazard);
      else if (schema.actors.has(key)) schema.actors.delete(key);
    }
    this.changed.clear();
  }

  private writeActor(actor: Actor): void {
    const { id, kind, x, y, parent, startTick, endTick, hp, maxHp, variant, takenBy, owner, targets, segments } =
      actor.state;
    let to = this.schema.actors.get(actor.key);
    if (!to) {
      to = new ActorSchema({ id, kind, x, y, parent, startTick, variant, owner, targets });
      this.schema.actors.set(actor.key, to);
    }
    to.endTick = endTick;
    to.hp = hp;
    to.maxHp = maxHp;
    to.takenBy = takenBy;
    if (!segments) return;
    const written = this.segments.get(actor) ?? [];
    this.segments.set(actor, written);
    to.x = x;
    to.y = y;
    to.segments ??= new ArraySchema();
    writeQueue(segments, written, to.segments, SegmentSchema);
  }

  private writeVolley({ key, state }: Volley): void {
    const { id, pattern, x, y, angle, mirrored, startTick, endTick, spent, owner, targets } = state;
    let to = this.schema.volleys.get(key);
    if (!to) {
      to = new VolleySchema({ id, pattern, x, y, angle, mirrored, startTick, owner, targets });
      this.schema.volleys.set(key, to);
    }
    to.endTick = endTick;
    if (!spent) return;
    to.spent ??= new ArraySchema();
    to.spent.push(...spent.slice(to.spent.length));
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
