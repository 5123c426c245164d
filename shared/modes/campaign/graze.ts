import { distance, type Point } from '../../math/geometry.ts';
import { circle } from '../../math/sweep.ts';
import type { Barrage } from '../../motion/barrage.ts';
import type { Placement } from '../../motion/pattern.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Scene } from '../../sim/scene.ts';
import { CORE, GRAZE_RADIUS } from './field.ts';

export const GRAZES_PER_BULLET = 3;
export const GRAZE_GAP_TICKS = 12;
const HALO = circle(GRAZE_RADIUS);
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** One ship's brushes with bullets. The server scores with one, and a client can strike its sparks with another. */
export class Grazer {
  private readonly grazed = new WeakMap<Barrage, Map<number, { count: number; tick: number }>>();

  /** `at` is the bullet, or the ship itself for a beam. The point is reused. */
  constructor(private readonly onGraze: (at: Readonly<Point>) => void) {}

  /**
   * Reports this tick's grazes, and says whether a bullet hit the core. One pass does both: no bullet is fast enough to
   * cross the core and leave the halo within a tick.
   */
  sweep(scene: Scene, seat: Seat, from: Point, to: Point, tick: number): boolean {
    for (const barrage of scene.barrages) {
      if (!barrage.mayReach(to, GRAZE_RADIUS, tick) || !barrage.isHarmful(tick) || !barrage.isLive(tick)) continue;
      const { count, shape, beamLength } = barrage.pattern;
      const reach = GRAZE_RADIUS + shape.radius;
      for (let index = 0; index < count; index++) {
        const isNear = beamLength
          ? barrage.bulletHits(index, HALO, from, to, tick)
          : barrage.place(index, tick, bullet) && Math.abs(bullet.x - to.x) < reach && distance(bullet, to) < reach;
        if (!isNear || scene.isBulletGone(barrage, index, tick, seat)) continue;
        if (barrage.bulletHits(index, CORE, from, to, tick)) return true;
        if (this.counts(barrage, index, tick)) this.onGraze(beamLength ? to : bullet);
      }
    }
    return false;
  }

  private counts(barrage: Barrage, index: number, tick: number): boolean {
    const bullets = this.grazed.get(barrage) ?? new Map();
    const last = bullets.get(index);
    if (last && (last.count >= GRAZES_PER_BULLET || tick - last.tick < GRAZE_GAP_TICKS)) return false;
    this.grazed.set(barrage, bullets.set(index, { count: (last?.count ?? 0) + 1, tick }));
    return true;
  }
}
