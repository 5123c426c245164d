import { distance, type Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import type { ByDifficulty } from '../difficulty.ts';

/** Teammates are drawn up to 0.4 s late, so a ship counts as being everywhere that it has been for this long. */
const TRAIL_TICKS = seconds(0.5);

/** The ships that take part in one task, and where they have just been. */
export class Crew {
  /** Those who are flying now. */
  seats: Seat[] = [];
  /** Those who have been flying since the task was set. Anyone else may help, but is not needed. */
  private starters: Seat[];
  private readonly trails = new Map<Seat, Point[]>();

  constructor(
    private readonly view: WorldView,
    private readonly by: ByDifficulty,
  ) {
    this.starters = view.seats.filter(isOnField);
    this.update();
  }

  /** The goal of a task for everyone. A larger team may have some missing at the end, so one player cannot stall it. */
  get everyone(): { goal: number; enough: number } {
    const goal = Math.max(1, this.starters.length);
    return { goal, enough: goal - Math.floor(goal / this.by(3, 4, 6)) };
  }

  update(): void {
    this.seats = this.view.seats.filter(isOnField);
    this.starters = this.starters.filter(isOnField);
    for (const seat of this.trails.keys()) if (!isOnField(seat)) this.trails.delete(seat);
    for (const seat of this.seats) {
      this.trails.set(seat, [{ x: seat.x, y: seat.y }, ...this.trailOf(seat).slice(0, TRAIL_TICKS)]);
    }
  }

  /** Newest first. */
  trailOf(seat: Seat): readonly Point[] {
    return this.trails.get(seat) ?? [];
  }

  isIn(seat: Seat, { state, kind }: Actor): boolean {
    return this.trailOf(seat).some((point) => distance(point, state) <= kind.shape.radius);
  }

  /** Whether the distance between two ships passes a test, as either player may have seen it. */
  looks(a: Seat, b: Seat, test: (pixels: number) => boolean): boolean {
    const seenBy = (viewer: Seat, other: Seat): boolean =>
      this.trailOf(other).some((point) => test(distance(viewer, point)));
    return seenBy(a, b) || seenBy(b, a);
  }
}
