import { Box } from '../math/box.ts';
import { isInside, type Point } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import type { Actor } from './actor.ts';
import type { Body } from './body.ts';
import type { Span } from './broad-phase.ts';
import type { WorldView } from './world-view.ts';

// Players' shots are never synced. They follow from a seat's body, so the server simulates them to find hits, and each
// client simulates its own copy to draw.

export interface ShotType {
  /** Names the art. */
  readonly look: string;
  readonly shape: Shape;
  readonly damage: number;
  /** Changes a shot's velocity before each move, as homing does. */
  steer?(shot: Shot, view: WorldView, seat: Seat, tick: number): void;
  /**
   * Runs after each hit. It may add to the seat's shots, as splitting and chaining do, and those first move on the next
   * tick. If it returns true the shot pierces: it flies on, and may hit more on this tick.
   */
  afterHit?(shot: Shot, target: Actor): boolean;
}

export interface Shot extends Point {
  readonly type: ShotType;
  velocityX: number;
  velocityY: number;
  /** Its last tick. Without one, it lasts until it leaves the field. */
  endTick?: number;
  /** The actors that it does not hit. Each that it pierces is added. */
  passed?: Actor[];
  /** For the audit: the tick from which its course has depended on the enemies, as after aiming, splitting or piercing. */
  reactiveTick?: number;
}

/** Pure: adds whatever a body fires on this tick. It may drop earlier shots, but not change their course. */
export type Gun<B extends Body = Body> = {
  // Taken from a method, so that one list can hold games with different bodies.
  fire(shots: Shot[], seat: Seat, body: B, tick: number, view: WorldView): void;
}['fire'];

export type OnHit = (shot: Shot, target: Actor) => void;

/** Where the shot in hand was on the tick before. */
const last: Point = { x: 0, y: 0 };
const course = new Box();

/** Whether a shot that is about to move on this tick flies straight, and passes every actor until the span ends. */
function meetsNothing(shot: Shot, span: Span, tick: number): boolean {
  const { shape, steer } = shot.type;
  if (steer) return false;
  const ticks = span.endTick - tick;
  const endX = shot.x + shot.velocityX * ticks;
  const endY = shot.y + shot.velocityY * ticks;
  course.left = Math.min(shot.x, endX) - shape.halfWidth - shape.radius;
  course.right = Math.max(shot.x, endX) + shape.halfWidth + shape.radius;
  course.top = Math.min(shot.y, endY) - shape.halfHeight - shape.radius;
  course.bottom = Math.max(shot.y, endY) + shape.halfHeight + shape.radius;
  return !span.hasActorIn(course);
}

function actorsNear(shot: Shot, span: Span, tick: number): readonly Actor[] {
  const { halfWidth, halfHeight, radius } = shot.type.shape;
  const reachX = halfWidth + radius + Math.abs(shot.velocityX);
  const reachY = halfHeight + radius + Math.abs(shot.velocityY);
  return span.actorsNear(shot, reachX, reachY, tick);
}

/** Hits what is in the shot's way, nearest first, until something stops it. */
function isSpentOn(shot: Shot, actors: readonly Actor[], seat: Seat, tick: number, onHit: OnHit): boolean {
  if (actors.length === 0) return false;
  // A hit may turn the shot, so its path on this tick is fixed first.
  last.x = shot.x - shot.velocityX;
  last.y = shot.y - shot.velocityY;
  const { velocityX, velocityY } = shot;
  for (;;) {
    const target = firstInWay(shot, velocityX, velocityY, actors, seat, tick);
    if (!target) return false;
    onHit(shot, target);
    if (!shot.type.afterHit?.(shot, target)) return true;
    shot.passed ??= [];
    shot.passed.push(target);
  }
}

function firstInWay(
  shot: Shot,
  velocityX: number,
  velocityY: number,
  actors: readonly Actor[],
  seat: Seat,
  tick: number,
): Actor | undefined {
  let first: Actor | undefined;
  let firstAlong = Number.POSITIVE_INFINITY;
  for (const actor of actors) {
    if (actor.kind.hp === 0 || shot.passed?.includes(actor) || !actor.existsFor(seat)) continue;
    const { x, y } = actor.at(tick);
    const along = x * velocityX + y * velocityY;
    if (along < firstAlong && actor.isLive(tick) && actor.hits(shot.type.shape, last, shot, tick)) {
      first = actor;
      firstAlong = along;
    }
  }
  return first;
}

/** One seat's shots. They advance with the seat's own ticks, so they hit what its player saw. */
export class SeatShots {
  readonly shots: Shot[] = [];
  /** The tick that the shots have been flown to. */
  tick = Number.NaN;
  /** Each shot that can meet no actor in the rest of the span, at its place in `shots`. A gun may drop shots. */
  private readonly unhindered: (Shot | undefined)[] = [];
  private spanSerial = 0;

  constructor(
    private readonly view: WorldView,
    private readonly seat: Seat,
    private readonly gun: Gun,
  ) {}

  /** Flies the shots, then fires. Returns the first new shot, if there is one. */
  advance(body: Body, tick: number, onHit: OnHit): Shot | undefined {
    const { view, seat, shots } = this;
    if (!this.isArmed(tick)) return undefined;
    // After ticks that were missed, as by a seat that was away, the old shots are dropped.
    if (tick !== this.tick + 1) shots.length = 0;
    this.tick = tick;
    if (shots.length > 0) this.fly(tick, onHit);
    const countBefore = shots.length;
    this.gun(shots, seat, body, tick, view);
    return shots[countBefore];
  }

  /** Moves the shots on by one tick. Each is dropped when it is spent, when its time is up, or when it leaves the field. */
  private fly(tick: number, onHit: OnHit): void {
    const { shots, unhindered, view, seat } = this;
    const { field } = view.rules;
    const span = view.broadPhaseOn(tick);
    const knownCount = span.serial === this.spanSerial ? unhindered.length : 0;
    this.spanSerial = span.serial;
    const count = shots.length;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const shot = shots[index] as Shot;
      const isUnhindered = index < knownCount ? unhindered[index] === shot : meetsNothing(shot, span, tick);
      if (!isUnhindered) shot.type.steer?.(shot, view, seat, tick);
      shot.x += shot.velocityX;
      shot.y += shot.velocityY;
      if (!isUnhindered && isSpentOn(shot, actorsNear(shot, span, tick), seat, tick, onHit)) continue;
      if (shot.endTick !== undefined && tick >= shot.endTick) continue;
      if (!isInside(shot, field, 0) && !isInside(shot, field, extent(shot.type.shape))) continue;
      if (kept < index || index >= knownCount) {
        shots[kept] = shot;
        unhindered[kept] = isUnhindered ? shot : undefined;
      }
      kept++;
    }
    while (unhindered.length > kept) unhindered.pop();
    for (let added = count; added < shots.length; added++) shots[kept++] = shots[added] as Shot;
    while (shots.length > kept) shots.pop();
  }

  private isArmed(tick: number): boolean {
    const { rules, state } = this.view;
    const { away, status } = this.seat;
    if (away || tick <= 0 || tick > state.endTick) return false;
    return status === SeatStatus.playing || (status === SeatStatus.down && rules.shotsOutlastShip === true);
  }
}

/** The server's shots for every seat. */
export class ShotSimulator {
  private readonly bySeat = new Map<Seat, SeatShots>();

  constructor(
    private readonly view: WorldView,
    private readonly gun: Gun,
  ) {}

  shotsOf(seat: Seat): readonly Shot[] {
    return this.bySeat.get(seat)?.shots ?? [];
  }

  advance(seat: Seat, body: Body, tick: number, onHit: OnHit): void {
    let seatShots = this.bySeat.get(seat);
    if (!seatShots) {
      seatShots = new SeatShots(this.view, seat, this.gun);
      this.bySeat.set(seat, seatShots);
    }
    seatShots.advance(body, tick, (shot, target) => {
      countLandedShot(seat);
      onHit(shot, target);
    });
  }
}

const LANDED_SHOTS_MASK = 0xff;

export function countLandedShot(seat: Seat): void {
  seat.landedShots = (seat.landedShots + 1) & LANDED_SHOTS_MASK;
}

/** How many shots have hit since `landedShots` had an earlier value. */
export function shotsLandedSince(seat: Seat, earlier: number): number {
  return (seat.landedShots - earlier) & LANDED_SHOTS_MASK;
}
