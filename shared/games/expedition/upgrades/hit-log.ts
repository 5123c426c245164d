import type { Seat } from '../../../protocol/match-state.ts';
import type { Actor } from '../../../sim/actor.ts';
import { Mark, type UpgradedShot } from './upgraded-shot.ts';

const DRONE = -1;
const RECENT_TICKS = 90;

/** Who has lately hit each enemy. */
export class HitLog {
  /** The last to hit it and when, and when anybody else last did. */
  private readonly byTarget = new WeakMap<Actor, { shooter: number; tick: number; otherTick: number }>();

  note(target: Actor, shot: UpgradedShot): void {
    const { seat, tick } = shot.weapons;
    const shooter = shot.has(Mark.drone) ? DRONE : seat.index;
    const last = this.byTarget.get(target);
    if (!last) {
      this.byTarget.set(target, { shooter, tick, otherTick: Number.NEGATIVE_INFINITY });
      return;
    }
    if (last.shooter !== shooter) last.otherTick = last.tick;
    last.shooter = shooter;
    last.tick = tick;
  }

  wasHitByWingmate(target: Actor, seat: Seat, tick: number): boolean {
    const last = this.byTarget.get(target);
    return last !== undefined && tick - (last.shooter === seat.index ? last.otherTick : last.tick) <= RECENT_TICKS;
  }
}
