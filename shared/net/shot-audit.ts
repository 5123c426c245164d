import type { Seat } from '../protocol/match-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { Actor } from '../sim/actor.ts';
import { EventType, type GameEvent } from '../sim/events.ts';
import { type OnHit, SeatShots, shotsLandedSince } from '../sim/shots.ts';
import { isOnField, type WorldView } from '../sim/world-view.ts';
import type { BodySnapshot } from './frame.ts';

interface ShownHit {
  readonly target: Actor;
  readonly tick: number;
  readonly reactiveTick?: number;
}

/** No shot lives longer, even with those that it gives rise to. */
const KILL_MEMORY_TICKS = seconds(10);

export interface ShotCounts {
  readonly shown: number;
  readonly denied: number;
  readonly surplus: number;
}

/** Compares the hits that our frames showed our shots making with those that the server granted. */
export class ShotAudit {
  private readonly seatShots: SeatShots | undefined;
  private readonly brokenAtOnce = new WeakSet<Actor>();
  private readonly ownKills = new WeakSet<Actor>();
  /** From each of our kills until we heard of it, our frames showed an enemy that was gone. */
  private unheardKills: { readonly tick: number; readonly heardTick: number }[] = [];
  private unchecked: ShownHit[] = [];
  private lastBody: BodySnapshot | undefined;
  private landedShots: number;
  private readonly noteHit: OnHit = ({ reactiveTick }, target) =>
    this.unchecked.push({ target, tick: (this.seatShots as SeatShots).tick, reactiveTick });

  constructor(
    private readonly view: WorldView,
    private readonly seat: Seat,
  ) {
    const { gun } = view.rules;
    this.seatShots = gun && new SeatShots(view, seat, gun);
    this.landedShots = seat.landedShots;
  }

  /** Call as a frame is drawn, with the steps that it gives the view to fire from. */
  onFrame(steps: readonly BodySnapshot[]): void {
    for (const body of steps) {
      this.seatShots?.advance(body, body.tick, this.noteHit);
      if (this.lastBody) this.followTrigger(this.lastBody, body);
      this.lastBody = body;
    }
  }

  /**
   * Checks the hits up to the latest patch. The server reports only a count, so they are matched patch by patch. A
   * gun's kills are not predicted, so its next shots still spark on the target, and may aim at it or split on it. Those
   * are surplus, and not denied.
   */
  settle(events: readonly GameEvent[]): ShotCounts {
    const { view, seat } = this;
    const granted = shotsLandedSince(seat, this.landedShots);
    this.landedShots = seat.landedShots;
    const appliedTick = view.appliedTick(seat);
    const confirmed = this.unchecked.filter(({ tick }) => tick <= appliedTick);
    this.unchecked = this.unchecked.slice(confirmed.length);

    this.noteKills(events);
    const missing = Math.max(0, confirmed.length - granted);
    const surplus = missing > 0 ? Math.min(missing, this.countAfterOwnKills(confirmed)) : 0;
    return { shown: confirmed.length, denied: missing - surplus, surplus };
  }

  /** An instant hit breaks its target on the screen, so only the first on a target that is still whole shows. */
  private followTrigger(from: BodySnapshot, to: BodySnapshot): void {
    const { view, seat, brokenAtOnce } = this;
    const target = isOnField(seat) ? view.rules.instantHit?.(view, seat, from, to, to.tick) : undefined;
    if (target?.state.takenBy !== 0 || brokenAtOnce.has(target)) return;
    brokenAtOnce.add(target);
    this.unchecked.push({ target, tick: to.tick });
  }

  private countAfterOwnKills(hits: readonly ShownHit[]): number {
    const late = hits.filter(({ target, tick }) => this.ownKills.has(target) && tick >= target.state.endTick);
    // Of the hits on the tick of a kill, one made it.
    const killed = new Set(
      late.filter(({ target, tick }) => tick === target.state.endTick).map(({ target }) => target),
    );
    // In a game where each player has their own copy of an enemy, a kill takes it.
    const onTaken = this.seatShots ? hits.filter(({ target }) => target.isTakenBy(this.seat)) : [];
    const misled = hits.filter((hit) => this.wasMisled(hit) && !late.includes(hit));
    return late.length - killed.size + onTaken.length + misled.length;
  }

  /** Whether a shot reacted to the enemies while our frames showed one that we had destroyed. */
  private wasMisled({ tick, reactiveTick = Number.POSITIVE_INFINITY }: ShownHit): boolean {
    return this.unheardKills.some((kill) => kill.tick <= tick && reactiveTick <= kill.heardTick);
  }

  /** A kill event names no actor, but its target is the one of that kind that was destroyed on that tick. */
  private noteKills(events: readonly GameEvent[]): void {
    for (const { type, seat, tick, value } of events) {
      if (type !== EventType.kill || seat !== this.seat.index) continue;
      this.unheardKills = this.unheardKills.filter((kill) => kill.tick > tick - KILL_MEMORY_TICKS);
      this.unheardKills.push({ tick, heardTick: this.lastBody?.tick ?? tick });
      for (const actor of this.view.actors) {
        const { kind, endTick } = actor.state;
        if (actor.isDestroyed && kind === value && endTick === tick) this.ownKills.add(actor);
      }
    }
  }
}
