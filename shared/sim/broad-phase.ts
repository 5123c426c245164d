import type { Point } from '../math/geometry.ts';
import type { Actor } from './actor.ts';

/**
 * A quick first collision test: the box that each actor covered during one tick. Every seat and shot asks about the
 * same tick, and is nearly always far from everything, so the boxes are worked out once.
 */
export class BroadPhase {
  private readonly actors: Actor[] = [];
  /** Left, right, top and bottom, for each actor in turn. */
  private readonly edges: number[] = [];
  private count = 0;
  private tick = Number.NaN;
  private source: readonly Actor[] = [];
  private sourceLength = 0;

  /** Does nothing if the tick and the list are as they were. */
  update(source: readonly Actor[], tick: number): this {
    if (tick === this.tick && source === this.source && source.length === this.sourceLength) return this;
    this.tick = tick;
    this.source = source;
    this.sourceLength = source.length;
    this.count = 0;
    const { edges } = this;
    for (const actor of source) {
      if (!actor.isLive(tick)) continue;
      const { halfWidth, halfHeight, radius } = actor.kind.shape;
      const now = actor.at(tick);
      const last = actor.at(tick - 1);
      const at = 4 * this.count;
      edges[at] = Math.min(now.x, last.x) - halfWidth - radius;
      edges[at + 1] = Math.max(now.x, last.x) + halfWidth + radius;
      edges[at + 2] = Math.min(now.y, last.y) - halfHeight - radius;
      edges[at + 3] = Math.max(now.y, last.y) + halfHeight + radius;
      this.actors[this.count++] = actor;
    }
    return this;
  }

  /** The actors that came within this reach of a point. One of them may have been destroyed since the update. */
  near({ x, y }: Point, reachX: number, reachY: number): readonly Actor[] {
    const { edges, count } = this;
    let found: Actor[] | undefined;
    for (let index = 0; index < count; index++) {
      const at = 4 * index;
      if (x + reachX < (edges[at] as number) || x - reachX > (edges[at + 1] as number)) continue;
      if (y + reachY < (edges[at + 2] as number) || y - reachY > (edges[at + 3] as number)) continue;
      found ??= [];
      found.push(this.actors[index] as Actor);
    }
    return found ?? NONE;
  }
}

const NONE: readonly Actor[] = [];
