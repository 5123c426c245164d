import type { Placement } from '../motion/pattern.ts';
import type { Volley } from '../motion/volley.ts';

/** More than the steps of any forecast. */
const SLOTS = 16;
const caches = new WeakMap<Volley, BulletCache>();
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** Where a volley's bullets are at the ends of recent forecast steps. All the bots of a match share it. */
export class BulletCache {
  private readonly slots: { tick: number; readonly positions: number[] }[] = [];

  static of(volley: Volley): BulletCache {
    let cache = caches.get(volley);
    if (!cache) {
      cache = new BulletCache(volley);
      caches.set(volley, cache);
    }
    return cache;
  }

  private constructor(readonly volley: Volley) {}

  /** The x and y of each bullet in turn, on a multiple of `stepTicks`. They are NaN while a bullet does not exist. */
  positionsOn(tick: number, stepTicks: number): readonly number[] {
    const place = (tick / stepTicks) & (SLOTS - 1);
    this.slots[place] ??= { tick: Number.NaN, positions: [] };
    const slot = this.slots[place];
    const { positions } = slot;
    if (slot.tick === tick) return positions;
    slot.tick = tick;
    for (let index = 0; index < this.volley.pattern.count; index++) {
      const exists = this.volley.place(index, tick, bullet);
      positions[2 * index] = exists ? bullet.x : Number.NaN;
      positions[2 * index + 1] = exists ? bullet.y : Number.NaN;
    }
    return positions;
  }
}
