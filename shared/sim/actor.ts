import type { Point } from '../math/geometry.ts';
import { type Shape, sweepHits } from '../math/sweep.ts';
import { followPath, type Path, pathOf } from '../motion/path.ts';
import { EVERY_SEAT, isInMask } from '../motion/targets.ts';
import type { ActorState, Seat } from '../protocol/match-state.ts';
import { NEVER } from '../protocol/timing.ts';
import type { ActorKind } from './game-rules.ts';

/** A synced actor, ready to evaluate at any tick. It caches its path and its latest positions. */
export class Actor {
  readonly id: number;
  readonly startTick: number;
  /** A list of only this, which the broad phase returns rather than make one for each shot. */
  readonly alone: readonly Actor[] = [this];
  private readonly targets: number;
  private path: Path;
  // Collision tests ask for this tick and the one before, so one even and one odd tick are cached.
  private readonly even = { tick: Number.NaN, x: 0, y: 0 };
  private readonly odd = { tick: Number.NaN, x: 0, y: 0 };

  constructor(
    readonly state: Readonly<ActorState>,
    readonly kind: ActorKind,
    readonly parent: Actor | undefined,
  ) {
    this.id = state.id;
    this.startTick = state.startTick;
    this.targets = state.targets ?? EVERY_SEAT;
    this.path = pathOf(state);
  }

  /** Call after the actor's segments have changed. Returns the tick from which it moves otherwise than it did. */
  readSegments(): number {
    // A segment never changes, so a path with the same start and end is the same path.
    const { segments } = this.state;
    const known = this.path.segments;
    if (!segments || (segments.length === known.length && segments[0]?.startTick === known[0]?.startTick)) return NEVER;
    const { restTick } = this;
    this.path = pathOf(this.state);
    this.even.tick = this.odd.tick = Number.NaN;
    return this.path.segments.find(({ startTick }) => startTick >= restTick)?.startTick ?? NEVER;
  }

  /** Whether it can hurt a ship, or stop a shot. */
  get collides(): boolean {
    return this.kind.harmful || this.kind.hp > 0;
  }

  /** The tick on which its announced path ends. */
  get restTick(): number {
    const last = this.path.segments.at(-1);
    return last ? last.startTick + last.ticks : this.startTick;
  }

  get isDestroyed(): boolean {
    return this.kind.hp > 0 && this.state.hp <= 0;
  }

  /**
   * A destroyed actor is gone even on earlier ticks. A player whose input is late is never hurt by something that
   * others have already seen destroyed.
   */
  isLive(tick: number): boolean {
    return tick >= this.startTick && tick < this.state.endTick && !this.isDestroyed;
  }

  isTakenBy(seat: Seat): boolean {
    return isInMask(this.state.takenBy, seat);
  }

  /** False once the seat has taken it, and if it is meant for other seats. */
  existsFor(seat: Seat): boolean {
    return isInMask(this.targets, seat) && !this.isTakenBy(seat);
  }

  /** Its centre on a tick, which may be fractional. The point is reused: copy what you keep. */
  at(tick: number): Readonly<Point> {
    const known = tick & 1 ? this.odd : this.even;
    if (known.tick === tick) return known;
    followPath(this.path, tick, known);
    this.kind.locate?.(this.state, tick, known);
    if (this.parent) {
      const anchor = this.parent.at(tick);
      known.x += anchor.x;
      known.y += anchor.y;
    }
    known.tick = tick;
    return known;
  }

  /** Whether it overlaps a shape that moved between two points during this whole tick. */
  hits(shape: Shape, from: Point, to: Point, tick: number): boolean {
    const now = this.at(tick);
    const isNew = tick <= this.startTick;
    const last = isNew ? now : this.at(tick - 1);
    const start = isNew ? to : from;
    return sweepHits(shape, this.kind.shape, start.x - last.x, start.y - last.y, to.x - now.x, to.y - now.y);
  }
}
