import { length, type Point } from '../../math/geometry.ts';
import type { Shape } from '../../math/sweep.ts';
import type { Placement } from '../../motion/pattern.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { WorldView } from '../../sim/world-view.ts';

export const NEAR_MISS_PIXELS = 10;

const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** Finds the box-shaped bullets that pass close to one plane. Each counts once, when it has gone by. */
export class NearMissDetector {
  /** By volley and bullet. */
  private readonly passing = new Map<string, { gap: number; tick: number }>();
  private readonly counted = new Set<string>();
  private readonly halo: Shape;

  constructor(
    private readonly view: WorldView,
    private readonly seat: Seat,
    private readonly hitBox: Shape,
  ) {
    this.halo = { ...hitBox, radius: NEAR_MISS_PIXELS };
  }

  /** Calls `onMiss` with the least gap, in pixels, of each bullet that has just passed. */
  step(at: Point, tick: number, onMiss: (gap: number) => void): void {
    const { passing, counted, hitBox } = this;
    this.view.bulletsHitting(this.seat, this.halo, at, at, tick, (volley, index) => {
      const key = `${volley.state.id}/${index}`;
      if (counted.has(key) || !volley.place(index, tick, bullet)) return;
      const { halfWidth, halfHeight } = volley.pattern.shape;
      const gap = length(
        Math.max(0, Math.abs(bullet.x - at.x) - hitBox.halfWidth - halfWidth),
        Math.max(0, Math.abs(bullet.y - at.y) - hitBox.halfHeight - halfHeight),
      );
      passing.set(key, { gap: Math.min(gap, passing.get(key)?.gap ?? NEAR_MISS_PIXELS), tick });
    });
    for (const [key, pass] of passing) {
      if (pass.tick === tick) continue;
      passing.delete(key);
      counted.add(key);
      onMiss(pass.gap);
    }
  }

  /** After a hit, the bullets that were passing do not count. */
  reset(): void {
    this.passing.clear();
  }
}
