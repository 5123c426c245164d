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
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** Detects one ship's grazes. The server scores with it, and a client uses it to show sparks at once. */
export class GrazeDetector {
  /** By the bullet's index. */
  private readonly grazed = new WeakMap<Volley, Map<number, { count: number; tick: number }>>();

  /** `at` is the bullet, or the ship itself for a beam. The point is reused. */
  constructor(private readonly onGraze: (at: Readonly<Point>) => void) {}

  /**
   * Reports this tick's grazes, and says whether a bullet hit the ship. One pass does both: no bullet is fast enough to
   * cross the hit box and leave the grazing distance within a tick.
   */
  sweep(view: WorldView, seat: Seat, from: Point, to: Point, tick: number): boolean {
    for (const volley of view.broadPhaseOn(tick).volleysNear(to, GRAZE_RADIUS)) {
      const groups = volley.groupsNear(seat, to, GRAZE_RADIUS, tick);
      for (let index = volley.nextIn(groups, 0); index >= 0; index = volley.nextIn(groups, index + 1)) {
        if (!isInHalo(volley, index, from, to, tick) || view.isBulletGone(volley, index, tick, seat)) continue;
        if (volley.bulletHits(index, HIT_BOX, from, to, tick)) return true;
        if (this.tryGraze(volley, index, tick)) this.onGraze(volley.pattern.beamLength ? to : bullet);
      }
    }
    return false;
  }

  private tryGraze(volley: Volley, index: number, tick: number): boolean {
    const grazed = this.grazed.get(volley) ?? new Map();
    const last = grazed.get(index);
    if (last && (last.count >= GRAZES_PER_BULLET || tick - last.tick < GRAZE_GAP_TICKS)) return false;
    this.grazed.set(volley, grazed.set(index, { count: (last?.count ?? 0) + 1, tick }));
    return true;
  }
}

/** It leaves the bullet's place in `bullet`. */
function isInHalo(volley: Volley, index: number, from: Point, to: Point, tick: number): boolean {
  const { shape, beamLength } = volley.pattern;
  if (beamLength) return volley.bulletHits(index, HALO, from, to, tick);
  return volley.place(index, tick, bullet) && distance(bullet, to) < GRAZE_RADIUS + shape.radius;
}
