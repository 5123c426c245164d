import type { Seat } from '../../shared/protocol/match-state.ts';
import { SeatShots, shotsLandedSince } from '../../shared/shooter/shots.ts';
import { EventType, type GameEvent } from '../../shared/sim/events.ts';
import type { Figure } from '../../shared/sim/figure.ts';
import { isOnField, type Scene } from '../../shared/sim/scene.ts';
import type { Pose } from './frame.ts';

interface ShownHit {
  readonly target: Figure;
  readonly tick: number;
}

export interface ShotVerdicts {
  readonly shown: number;
  readonly denied: number;
  readonly surplus: number;
}

/** Compares the hits that our frames showed our shots making with those that the server granted. */
export class ShotAudit {
  private readonly seatShots: SeatShots | undefined;
  private readonly brokenAtOnce = new WeakSet<Figure>();
  private readonly ownKills = new WeakSet<Figure>();
  private unjudged: ShownHit[] = [];
  private lastPose: Pose | undefined;
  private landedShots: number;

  constructor(
    private readonly scene: Scene,
    private readonly seat: Seat,
  ) {
    const { gun } = scene.mode;
    this.seatShots = gun && new SeatShots(scene, seat, gun);
    this.landedShots = seat.landedShots;
  }

  /** Call as a frame is drawn, with the steps that it gives the view to fire from. */
  onFrame(steps: readonly Pose[]): void {
    for (const pose of steps) {
      const { tick } = pose;
      this.seatShots?.advance(pose, tick, (_shot, target) => this.unjudged.push({ target, tick }));
      if (this.lastPose) this.followTrigger(this.lastPose, pose);
      this.lastPose = pose;
    }
  }

  /**
   * Settles the hits that a patch has judged. The server reports only a count, so they are matched patch by patch.
   * A gun's kills are not predicted, so its next shots still spark on the target. Those are surplus, and not denied.
   */
  settle(events: readonly GameEvent[]): ShotVerdicts {
    const { scene, seat } = this;
    const granted = shotsLandedSince(seat, this.landedShots);
    this.landedShots = seat.landedShots;
    const judgedTick = scene.judgedTick(seat);
    const judged = this.unjudged.filter(({ tick }) => tick <= judgedTick);
    this.unjudged = this.unjudged.slice(judged.length);

    this.noteKills(events);
    const missing = Math.max(0, judged.length - granted);
    const surplus = Math.min(missing, this.countAfterOwnKills(judged));
    return { shown: judged.length, denied: missing - surplus, surplus };
  }

  /** An instant hit breaks its target on the screen, so only the first on a target that is still whole shows. */
  private followTrigger(from: Pose, to: Pose): void {
    const { scene, seat, brokenAtOnce } = this;
    const target = isOnField(seat) ? scene.mode.instantHit?.(scene, seat, from, to, to.tick) : undefined;
    if (target?.actor.takenBy !== 0 || brokenAtOnce.has(target)) return;
    brokenAtOnce.add(target);
    this.unjudged.push({ target, tick: to.tick });
  }

  private countAfterOwnKills(hits: readonly ShownHit[]): number {
    const late = hits.filter(({ target, tick }) => this.ownKills.has(target) && tick >= target.actor.endTick);
    // Of the hits on the tick of a kill, one made it.
    const killed = new Set(
      late.filter(({ target, tick }) => tick === target.actor.endTick).map(({ target }) => target),
    );
    return late.length - killed.size;
  }

  /** A kill event names no actor, but its target is the one of that kind that was destroyed on that tick. */
  private noteKills(events: readonly GameEvent[]): void {
    for (const { type, seat, tick, value } of events) {
      if (type !== EventType.kill || seat !== this.seat.index) continue;
      for (const figure of this.scene.figures) {
        const { kind, endTick } = figure.actor;
        if (figure.isDestroyed && kind === value && endTick === tick) this.ownKills.add(figure);
      }
    }
  }
}
