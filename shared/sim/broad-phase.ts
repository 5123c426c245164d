import type { Point } from '../math/geometry.ts';
import { Box } from '../motion/pattern-bounds.ts';
import type { Volley } from '../motion/volley.ts';
import type { Actor } from './actor.ts';

const SPAN_TICKS = 16;
/** Enough for the latest input, and on a client for everything from its own ship back to a teammate's. */
const KEPT_SPANS = 8;
/** It absorbs Float32 rounding. */
const SPARE_PIXELS = 1 / 8;
const NONE: readonly never[] = [];
const box = new Box();

export interface Hazards {
  readonly actors: readonly Actor[];
  readonly volleys: readonly Volley[];
}

/**
 * A quick first collision test. Hazards are known functions of the tick, so the boxes that they will cover are worked
 * out for many ticks at once, into flat arrays. Until a ship or a shot comes near one, the hazard is not looked at again.
 */
export class BroadPhase {
  private readonly spans: Span[] = [];

  /** For a whole tick. */
  on(hazards: Hazards, tick: number): Span {
    const number = Math.floor(tick / SPAN_TICKS);
    let span = this.spans[number & (KEPT_SPANS - 1)];
    if (!span) {
      span = new Span();
      this.spans[number & (KEPT_SPANS - 1)] = span;
    }
    if (!span.isOf(hazards, number * SPAN_TICKS)) span.measure(hazards, number * SPAN_TICKS);
    return span;
  }

  /** Call when a hazard is added, or its path changes, from this tick on. One that ends early needs no call. */
  forgetFrom(tick: number): void {
    for (const span of this.spans) span?.forgetFrom(tick);
  }
}

/** What it finds may have ended, and is in the order of announcement. */
export class Span {
  private firstTick = 0;
  private isCurrent = false;
  private actorSource: Hazards['actors'] = NONE;
  private volleySource: Hazards['volleys'] = NONE;
  private actors: Actor[] = [];
  private volleys: Volley[] = [];
  /** Left, right, top and bottom: one box for each volley, and then for each tick one for each actor. */
  private edges = new Float32Array(0);

  isOf({ actors, volleys }: Hazards, firstTick: number): boolean {
    return (
      this.isCurrent && firstTick === this.firstTick && actors === this.actorSource && volleys === this.volleySource
    );
  }

  forgetFrom(tick: number): void {
    if (tick < this.firstTick + SPAN_TICKS) this.isCurrent = false;
  }

  /** The harmful or shootable actors that come within this reach of a point during a tick. */
  actorsNear(point: Point, reachX: number, reachY: number, tick: number): readonly Actor[] {
    return this.near(this.actors, this.actorsAt(tick), point, reachX, reachY);
  }

  /** The volleys whose bullets may come within reach of a point. */
  volleysNear(point: Point, reach: number): readonly Volley[] {
    return this.near(this.volleys, 0, point, reach, reach);
  }

  measure({ actors, volleys }: Hazards, firstTick: number): void {
    const lastTick = firstTick + SPAN_TICKS - 1;
    const isInSpan = ({ startTick, state }: Actor | Volley): boolean =>
      startTick <= lastTick && state.endTick > firstTick;
    this.isCurrent = true;
    this.firstTick = firstTick;
    this.actorSource = actors;
    this.volleySource = volleys;
    this.actors = actors.filter((actor) => isInSpan(actor) && actor.collides);
    this.volleys = volleys.filter(isInSpan);
    const size = this.actorsAt(lastTick + 1);
    if (size > this.edges.length) this.edges = new Float32Array(2 * size);
    for (let index = 0; index < this.volleys.length; index++) {
      (this.volleys[index] as Volley).boxOver(firstTick, lastTick, box);
      this.store(4 * index);
    }
    for (let index = 0; index < this.actors.length; index++) this.measureActor(index);
  }

  private measureActor(index: number): void {
    const actor = this.actors[index] as Actor;
    const { halfWidth, halfHeight, radius } = actor.kind.shape;
    let { x, y } = actor.at(this.firstTick - 1);
    for (let tick = this.firstTick; tick < this.firstTick + SPAN_TICKS; tick++) {
      const now = actor.at(tick);
      box.left = Math.min(now.x, x) - halfWidth - radius;
      box.right = Math.max(now.x, x) + halfWidth + radius;
      box.top = Math.min(now.y, y) - halfHeight - radius;
      box.bottom = Math.max(now.y, y) + halfHeight + radius;
      this.store(this.actorsAt(tick) + 4 * index);
      x = now.x;
      y = now.y;
    }
  }

  private actorsAt(tick: number): number {
    return 4 * (this.volleys.length + (tick - this.firstTick) * this.actors.length);
  }

  private store(at: number): void {
    const { edges } = this;
    edges[at] = box.left - SPARE_PIXELS;
    edges[at + 1] = box.right + SPARE_PIXELS;
    edges[at + 2] = box.top - SPARE_PIXELS;
    edges[at + 3] = box.bottom + SPARE_PIXELS;
  }

  private near<Item extends { readonly alone: readonly Item[] }>(
    items: Item[],
    first: number,
    { x, y }: Point,
    reachX: number,
    reachY: number,
  ): readonly Item[] {
    const { edges } = this;
    let found: readonly Item[] = NONE;
    let several: Item[] | undefined;
    for (let index = 0, at = first; index < items.length; index++, at += 4) {
      if (x + reachX < (edges[at] as number) || x - reachX > (edges[at + 1] as number)) continue;
      if (y + reachY < (edges[at + 2] as number) || y - reachY > (edges[at + 3] as number)) continue;
      const item = items[index] as Item;
      if (several) several.push(item);
      else if (found[0]) several = [found[0], item];
      else found = item.alone;
    }
    return several ?? found;
  }
}
