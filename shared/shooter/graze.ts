import { distance, type Point } from '../math/geometry.ts';
import { circle } from '../math/sweep.ts';
import type { Placement } from '../motion/pattern.ts';
import type { Volley } from '../motion/volley.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { WorldView } from '../sim/world-view.ts';
import { GRAZE_RADIUS, HIT_BOX, MAX_BULLET_SPEED_PER_TICK, SPEED_PER_TICK } from './field.ts';

const GRAZES_PER_BULLET = 3;
const GRAZE_GAP_TICKS = 12;
const HALO = circle(GRAZE_RADIUS);
const SHORTLIST_TICKS = 6;
const SHORTLIST_PIXELS = SHORTLIST_TICKS * (MAX_BULLET_SPEED_PER_TICK + SPEED_PER_TICK);
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** What one ship knows of one volley. */
interface Watch {
  /** The only bullets that can come within grazing distance in the `SHORTLIST_TICKS` after `listedTick`. */
  readonly shortlist: number[];
  listedTick: number;
  readonly grazed: Map<number, { count: number; tick: number }>;
}

/** Detects one ship's grazes. The server scores with it, and a client uses it to show sparks at once. */
export class GrazeDetector {
  private readonly watches = new WeakMap<Volley, Watch>();

  /** `at` is the bullet, or the ship itself for a beam. The point is reused. */
  constructor(private readonly onGraze: (at: Readonly<Point>) => void) {}

  /**
   * Reports this tick's grazes, and says whether a bullet hit the ship. One pass does both: no bullet is fast enough to
   * cross the hit box and leave the grazing distance within a tick.
   */
  sweep(view: WorldView, seat: Seat, from: Point, to: Point, tick: number): boolean {
    for (const volley of view.volleysOn(tick)) {
      if (!volley.existsFor(seat) || !volley.mayReach(to, GRAZE_RADIUS, tick) || !volley.isLive(tick)) continue;
      const { shape, beamLength } = volley.pattern;
      const watch = this.watch(volley, to, tick);
      for (const index of watch.shortlist) {
        const isNear = beamLength
          ? volley.bulletHits(index, HALO, from, to, tick)
          : volley.place(index, tick, bullet) && distance(bullet, to) < GRAZE_RADIUS + shape.radius;
        if (!isNear || view.isBulletGone(volley, index, tick, seat)) continue;
        if (volley.bulletHits(index, HIT_BOX, from, to, tick)) return true;
        if (tryGraze(watch, index, tick)) this.onGraze(beamLength ? to : bullet);
      }
    }
    return false;
  }

  private watch(volley: Volley, ship: Point, tick: number): Watch {
    let watch = this.watches.get(volley);
    if (!watch) {
      watch = { shortlist: [], listedTick: Number.NEGATIVE_INFINITY, grazed: new Map() };
      this.watches.set(volley, watch);
    }
    if (Math.abs(tick - watch.listedTick) <= SHORTLIST_TICKS) return watch;

    const { count, shape, beamLength } = volley.pattern;
    const reach = GRAZE_RADIUS + shape.radius + SHORTLIST_PIXELS;
    watch.listedTick = tick;
    watch.shortlist.length = 0;
    for (let index = 0; index < count; index++) {
      const isFar = !beamLength && volley.place(index, tick, bullet) && distance(bullet, ship) > reach;
      if (!isFar) watch.shortlist.push(index);
    }
    return watch;
  }
}

function tryGraze({ grazed }: Watch, index: number, tick: number): boolean {
  const last = grazed.get(index);
  if (last && (last.count >= GRAZES_PER_BULLET || tick - last.tick < GRAZE_GAP_TICKS)) return false;
  grazed.set(index, { count: (last?.count ?? 0) + 1, tick });
  return true;
}
