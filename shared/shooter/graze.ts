import { distance, type Point } from '../math/geometry.ts';
import { circle } from '../math/sweep.ts';
import type { Placement } from '../motion/pattern.ts';
import type { Volley } from '../motion/volley.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { WorldView } from '../sim/world-view.ts';
import { GRAZE_RADIUS, HIT_BOX } from './field.ts';

const GRAZES_PER_BULLET = 3;
const GRAZE_GAP_TICKS = 12;
const HALO = circle(GRAZE_RADIUS);
/** How long one measurement of a volley's top speed is used. */
const WATCH_TICKS = 120;
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/**
 * What one ship knows of one volley. The gap to a bullet shrinks by no more than the ship and the bullet fly, which is
 * called the approach here. So a bullet that was 200 px away needs no test until the approach has grown by 200.
 */
class Watch {
  startTick = Number.NEGATIVE_INFINITY;
  bulletSpeed = 0;
  /** For each bullet, the approach at which it needs its next test, and the least of those. */
  readonly due: number[];
  firstDue = 0;
  grazed: Map<number, { count: number; tick: number }> | undefined = undefined;

  constructor(count: number) {
    this.due = new Array(count).fill(Number.NEGATIVE_INFINITY);
  }
}

/** Detects one ship's grazes. The server scores with it, and a client uses it to show sparks at once. */
export class GrazeDetector {
  private readonly watches = new WeakMap<Volley, Watch>();
  private readonly last = { x: 0, y: 0, tick: 0 };
  private flownPixels = 0;

  /** `at` is the bullet, or the ship itself for a beam. The point is reused. */
  constructor(private readonly onGraze: (at: Readonly<Point>) => void) {}

  /**
   * Reports this tick's grazes, and says whether a bullet hit the ship. One pass does both: no bullet is fast enough to
   * cross the hit box and leave the grazing distance within a tick.
   */
  sweep(view: WorldView, seat: Seat, from: Point, to: Point, tick: number): boolean {
    const { last } = this;
    if (tick < last.tick) for (const volley of view.volleys) this.forgetGaps(volley);
    this.flownPixels += distance(last, to);
    last.x = to.x;
    last.y = to.y;
    last.tick = tick;
    for (const volley of view.broadPhaseOn(tick).volleysNear(to, GRAZE_RADIUS)) {
      if (!volley.mayHurt(seat, to, GRAZE_RADIUS, tick)) continue;
      if (this.sweepVolley(view, seat, volley, from, to, tick)) return true;
    }
    return false;
  }

  private sweepVolley(view: WorldView, seat: Seat, volley: Volley, from: Point, to: Point, tick: number): boolean {
    const watch = this.watch(volley, tick);
    const approach = this.flownPixels + watch.bulletSpeed * (tick - watch.startTick);
    if (approach < watch.firstDue) return false;
    const { due } = watch;
    const { shape, beamLength } = volley.pattern;
    let firstDue = Number.POSITIVE_INFINITY;
    for (let index = 0; index < due.length; index++) {
      let isNear = false;
      if (beamLength) {
        isNear = volley.bulletHits(index, HALO, from, to, tick);
      } else if (approach >= (due[index] as number) && volley.place(index, tick, bullet)) {
        const gap = distance(bullet, to) - (GRAZE_RADIUS + shape.radius);
        due[index] = approach + gap;
        isNear = gap < 0;
      }
      firstDue = Math.min(firstDue, due[index] as number);
      if (!isNear || view.isBulletGone(volley, index, tick, seat)) continue;
      if (volley.bulletHits(index, HIT_BOX, from, to, tick)) return true;
      if (tryGraze(watch, index, tick)) this.onGraze(beamLength ? to : bullet);
    }
    watch.firstDue = firstDue;
    return false;
  }

  private watch(volley: Volley, tick: number): Watch {
    let watch = this.watches.get(volley);
    if (!watch) {
      watch = new Watch(volley.pattern.count);
      this.watches.set(volley, watch);
    }
    if (tick <= watch.startTick + WATCH_TICKS) return watch;
    watch.startTick = tick;
    watch.bulletSpeed = volley.topSpeed(tick, tick + WATCH_TICKS);
    watch.due.fill(Number.NEGATIVE_INFINITY);
    watch.firstDue = Number.NEGATIVE_INFINITY;
    return watch;
  }

  private forgetGaps(volley: Volley): void {
    const watch = this.watches.get(volley);
    if (watch) watch.startTick = Number.NEGATIVE_INFINITY;
  }
}

function tryGraze(watch: Watch, index: number, tick: number): boolean {
  watch.grazed ??= new Map();
  const last = watch.grazed.get(index);
  if (last && (last.count >= GRAZES_PER_BULLET || tick - last.tick < GRAZE_GAP_TICKS)) return false;
  watch.grazed.set(index, { count: (last?.count ?? 0) + 1, tick });
  return true;
}
