import type { WorldView } from '../sim/world-view.ts';
import type { Prediction } from './prediction.ts';

/** A frame shows a touch if it is drawn during that tick or at most this long after: 50 ms. */
export const NEAR_TICKS = 3;
/** A game may hold a hit back for a moment, to see whether the player saves themselves. */
const MEMORY_TICKS = 60;

/** Remembers the ticks on which a drawn frame showed something harmful touching our ship. */
export class HitAudit {
  private shownTicks: number[] = [];
  private coveredTick = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly view: WorldView,
    private readonly prediction: Prediction,
  ) {}

  /** Call as the frame is drawn, so that it goes by what is known at that moment. */
  onFrame(frameTick: number): void {
    const { view, prediction } = this;
    const lastTick = Math.ceil(frameTick);
    for (let tick = Math.max(this.coveredTick + 1, Math.ceil(frameTick - NEAR_TICKS)); tick <= lastTick; tick++) {
      const from = prediction.snapshotOn(tick - 1);
      const to = prediction.snapshotOn(tick);
      if (from && to && view.rules.isTouched(view, prediction.seat, from, to, tick)) this.shownTicks.push(tick);
    }
    this.coveredTick = lastTick;
  }

  wasShown(tick: number): boolean {
    return this.shownTicks.includes(tick);
  }

  forgetOld(appliedTick: number): void {
    this.shownTicks = this.shownTicks.filter((tick) => tick > appliedTick - MEMORY_TICKS);
  }
}
