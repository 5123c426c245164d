import { distance, isInside, type Point, snap } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import type { Pattern, Placement } from '../motion/pattern.ts';
import { Volley } from '../motion/volley.ts';
import type { Input } from '../protocol/input.ts';
import {
  type ActorState,
  type BulletClear,
  type GameValues,
  type MatchState,
  type Seat,
  SeatStatus,
  type VolleyState,
} from '../protocol/match-state.ts';
import { NEVER } from '../protocol/timing.ts';
import { Actor } from './actor.ts';
import type { Body } from './body.ts';
import { BroadPhase, type Span } from './broad-phase.ts';
import { type ActorKind, type GameOptions, type GameRules, type MoveContext, rulesFor } from './game-rules.ts';
import { actorReader, volleyReader } from './hazard-reader.ts';

/** How many different people and bots can take part in one match, as they come and go. */
export const MAX_SEATS_PER_MATCH = 120;
/** How many of them can be in it at once. */
export const SLOT_COUNT = 16;

const scratch: Placement = { x: 0, y: 0, heading: 0 };

export function spentKey(seat: Seat, bulletIndex: number): number {
  return bulletIndex * SLOT_COUNT + seat.slot;
}

/** Playing, or down and able to come back. */
export function isStillIn(seat: Seat): boolean {
  return seat.status <= SeatStatus.down;
}

export function isOnField(seat: Seat): boolean {
  return seat.status === SeatStatus.playing && !seat.away;
}

/** Filters a list in place. The broad phase takes another list for other hazards. */
export function keepOnly<Item>(items: Item[], isKept: (item: Item) => boolean): void {
  let count = 0;
  items.forEach((item) => {
    if (isKept(item)) items[count++] = item;
  });
  if (count < items.length) items.length = count;
}

/** The match's state, with the methods that evaluate it at any tick. The server, renderers and bots all read one. */
export class WorldView {
  readonly rules: GameRules;
  readonly options: GameOptions;
  private readonly moveContext: MoveContext;
  seats: Seat[] = [];
  /** In the order of their announcement, as are the volleys. */
  actors: Actor[] = [];
  volleys: Volley[] = [];
  bulletClears: BulletClear[] = [];
  /** A match that runs in this process calls it for each step of a seat, before the rules resolve that step. */
  beforeSeatStep: ((seat: Seat, from: Body, to: Body, tick: number) => void) | undefined;
  private readonly actorReader = actorReader();
  private readonly volleyReader = volleyReader();
  private readonly broadPhase = new BroadPhase();

  constructor(
    rules: GameRules,
    readonly state: MatchState,
  ) {
    this.options = Object.fromEntries(state.options.entries());
    this.rules = rulesFor(rules, this.options);
    // A getter, since a decoder may replace the map.
    this.moveContext = {
      options: this.options,
      get announcedState(): GameValues {
        return state.announcedState;
      },
    };
    this.refresh();
  }

  /** The one movement step. The server runs it on each input, and a client runs it to predict. */
  moveBody(body: Body, input: Input): void {
    if (input.tick > 0) this.rules.move(body, input, this.moveContext);
    body.x = snap(body.x);
    body.y = snap(body.y);
    body.buttons = input.buttons;
  }

  /** Catches up with a state that a decoder has patched. */
  refresh(): void {
    const { state } = this;
    if (this.seats.length !== state.seats.length) this.seats = Array.from(state.seats);
    const { bulletClears } = state;
    const isSame = bulletClears.length === this.bulletClears.length && bulletClears[0] === this.bulletClears[0];
    if (!isSame) this.bulletClears = Array.from(bulletClears);
    const newActors = this.actorReader.read(state.actors);
    keepOnly(this.actors, this.actorReader.isPresent);
    for (const actor of this.actors) this.readSegments(actor);
    for (const actorState of newActors) this.addActor(actorState);
    const newVolleys = this.volleyReader.read(state.volleys);
    keepOnly(this.volleys, this.volleyReader.isPresent);
    for (const volleyState of newVolleys) this.addVolley(volleyState);
  }

  /** Call after an actor's segments have changed. */
  readSegments(actor: Actor): void {
    const changedTick = actor.readSegments();
    // A harmless actor may carry harmful parts.
    const matters = (other: Actor): boolean => other.collides && (other === actor || other.parent !== undefined);
    if (changedTick !== NEVER && this.actors.some(matters)) this.broadPhase.forgetFrom(changedTick);
  }

  addActor(actorState: ActorState): Actor {
    const parent = actorState.parent === undefined ? undefined : this.actors.find(({ id }) => id === actorState.parent);
    const actor = new Actor(actorState, this.rules.kinds[actorState.kind] as ActorKind, parent);
    this.actors.push(actor);
    if (actor.collides) this.broadPhase.forgetFrom(actor.startTick);
    return actor;
  }

  addVolley(volleyState: VolleyState): Volley {
    const volley = new Volley(volleyState, this.rules.patterns[volleyState.pattern] as Pattern);
    this.volleys.push(volley);
    this.broadPhase.forgetFrom(volley.startTick);
    return volley;
  }

  broadPhaseOn(tick: number): Span {
    return this.broadPhase.on(this, tick);
  }

  /**
   * The last tick for which the seat's input was applied. Scripts run first in a tick, so for them it is one too high.
   */
  appliedTick(seat: Seat): number {
    return this.state.tick - seat.lagTicks;
  }

  /** Whether a bullet has been cleared by this tick, or has already hit the seat. */
  isBulletGone(volley: Volley, index: number, tick: number, seat?: Seat): boolean {
    if (seat && volley.state.spent?.includes(spentKey(seat, index))) return true;
    if (volley.pattern.beamLength) return false;
    for (const bulletClear of this.bulletClears) {
      const clearedOn = bulletClear.tick;
      if (clearedOn <= tick && volley.place(index, clearedOn, scratch)) {
        if (distance(scratch, bulletClear) <= bulletClear.radius) return true;
      }
    }
    return false;
  }

  /** Calls `onHit` for each harmful bullet that overlaps a seat's shape on this tick, and says whether any did. */
  bulletsHitting(
    seat: Seat,
    shape: Shape,
    from: Point,
    to: Point,
    tick: number,
    onHit?: (volley: Volley, index: number) => void,
  ): boolean {
    const reach = extent(shape) + distance(from, to);
    let anyHit = false;
    for (const volley of this.broadPhaseOn(tick).volleysNear(to, reach)) {
      const groups = volley.groupsNear(seat, to, reach, tick);
      for (let index = volley.nextIn(groups, 0); index >= 0; index = volley.nextIn(groups, index + 1)) {
        if (!volley.bulletHits(index, shape, from, to, tick) || this.isBulletGone(volley, index, tick, seat)) continue;
        if (!onHit) return true;
        onHit(volley, index);
        anyHit = true;
      }
    }
    return anyHit;
  }

  /** The same for harmful actors that the seat has not taken. */
  actorsHitting(
    seat: Seat,
    shape: Shape,
    from: Point,
    to: Point,
    tick: number,
    onHit?: (actor: Actor) => void,
  ): boolean {
    let anyHit = false;
    const reach = extent(shape) + distance(from, to);
    for (const actor of this.broadPhaseOn(tick).actorsNear(to, reach, reach, tick)) {
      if (!actor.kind.harmful || !actor.hits(shape, from, to, tick)) continue;
      if (!actor.isLive(tick) || !actor.existsFor(seat)) continue;
      if (!onHit) return true;
      onHit(actor);
      anyHit = true;
    }
    return anyHit;
  }

  isAnythingHitting(seat: Seat, shape: Shape, from: Point, to: Point, tick: number): boolean {
    return this.bulletsHitting(seat, shape, from, to, tick) || this.actorsHitting(seat, shape, from, to, tick);
  }

  /** Enemy bullets on the field. It stops counting once it has `enough`. */
  countBullets(tick: number, enough = Number.POSITIVE_INFINITY): number {
    let count = 0;
    for (const volley of this.volleys) {
      if (count >= enough) break;
      if (!volley.isLive(tick)) continue;
      for (let index = 0; index < volley.pattern.count; index++) {
        const shows = volley.place(index, tick, scratch) && isInside(scratch, this.rules.field, 0);
        if (shows && !this.isBulletGone(volley, index, tick)) count++;
      }
    }
    return count;
  }
}
