import { Box, VALUES_PER_BOX } from '../math/box.ts';
import { length, type Point } from '../math/geometry.ts';
import { Area } from '../motion/pattern-bounds.ts';
import type { Volley } from '../motion/volley.ts';
import type { Actor } from './actor.ts';

const SPAN_TICKS = 16;
/** Enough for the latest input, and on a client for everything from its own ship back to a teammate's. */
const KEPT_SPANS = 8;
/** It absorbs Float32 rounding. */
const SPARE_PIXELS = 1 / 8;
const NONE: readonly never[] = [];
/** A volley's ring comes after its box. */
const Ring = { x: 4, y: 5, inner: 6, outer: 7 } as const;
const VALUES_PER_VOLLEY = 8;
const area = new Area();
const box = new Box();
const wholeBox = new Box();
let lastSerial = 0;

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
  /** It changes with each measurement, and no two spans share one. */
  serial = 0;
  private firstTick = 0;
  private isCurrent = false;
  private actorSource: Hazards['actors'] = NONE;
  private volleySource: Hazards['volleys'] = NONE;
  private actors: Actor[] = [];
  private volleys: Volley[] = [];
  /** An area for each volley, a box for each actor over the whole span, and then for each tick a box for each actor. */
  private values = new Float32Array(0);

  /** The tick after its last. */
  get endTick(): number {
    return this.firstTick + SPAN_TICKS;
  }

  isOf({ actors, volleys }: Hazards, firstTick: number): boolean {
    return (
      this.isCurrent && firstTick === this.firstTick && actors === this.actorSource && volleys === this.volleySource
    );
  }

  forgetFrom(tick: number): void {
    if (tick < this.endTick) this.isCurrent = false;
  }

  /** The harmful or shootable actors that come within this reach of a point during a tick. */
  actorsNear({ x, y }: Point, reachX: number, reachY: number, tick: number): readonly Actor[] {
    const { actors, values } = this;
    let found: readonly Actor[] = NONE;
    for (let index = 0, at = this.actorsAt(tick); index < actors.length; index++, at += VALUES_PER_BOX) {
      if (x + reachX < (values[at] as number) || x - reachX > (values[at + 1] as number)) continue;
      if (y + reachY < (values[at + 2] as number) || y - reachY > (values[at + 3] as number)) continue;
      found = append(found, actors[index] as Actor);
    }
    return found;
  }

  /** Whether any of those actors touches the box on any tick of the span. */
  hasActorIn({ left, right, top, bottom }: Box): boolean {
    const { values } = this;
    for (let at = this.wholeActorsAt, end = this.actorsAt(this.firstTick); at < end; at += VALUES_PER_BOX) {
      if (right < (values[at] as number) || left > (values[at + 1] as number)) continue;
      if (bottom >= (values[at + 2] as number) && top <= (values[at + 3] as number)) return true;
    }
    return false;
  }

  /** The volleys whose bullets may come within reach of a point. */
  volleysNear({ x, y }: Point, reach: number): readonly Volley[] {
    const { volleys, values } = this;
    let found: readonly Volley[] = NONE;
    for (let index = 0, at = 0; index < volleys.length; index++, at += VALUES_PER_VOLLEY) {
      if (x + reach < (values[at] as number) || x - reach > (values[at + 1] as number)) continue;
      if (y + reach < (values[at + 2] as number) || y - reach > (values[at + 3] as number)) continue;
      const gap = length(x - (values[at + Ring.x] as number), y - (values[at + Ring.y] as number));
      if (gap + reach < (values[at + Ring.inner] as number) || gap - reach > (values[at + Ring.outer] as number))
        continue;
      found = append(found, volleys[index] as Volley);
    }
    return found;
  }

  measure({ actors, volleys }: Hazards, firstTick: number): void {
    this.serial = ++lastSerial;
    this.isCurrent = true;
    this.firstTick = firstTick;
    this.actorSource = actors;
    this.volleySource = volleys;
    const { endTick } = this;
    const isInSpan = ({ startTick, state }: Actor | Volley): boolean =>
      startTick < endTick && state.endTick > firstTick;
    this.actors = actors.filter((actor) => isInSpan(actor) && actor.collides);
    this.volleys = volleys.filter(isInSpan);
    const size = this.actorsAt(endTick);
    if (size > this.values.length) this.values = new Float32Array(2 * size);
    for (let index = 0; index < this.volleys.length; index++) this.measureVolley(index);
    for (let index = 0; index < this.actors.length; index++) this.measureActor(index);
  }

  private measureVolley(index: number): void {
    const { values } = this;
    const volley = this.volleys[index] as Volley;
    const at = VALUES_PER_VOLLEY * index;
    volley.areaOver(this.firstTick, this.endTick - 1, area);
    area.store(values, at, SPARE_PIXELS);
    values[at + Ring.x] = volley.x;
    values[at + Ring.y] = volley.y;
    values[at + Ring.inner] = area.inner - SPARE_PIXELS;
    values[at + Ring.outer] = area.outer + SPARE_PIXELS;
  }

  private measureActor(index: number): void {
    const actor = this.actors[index] as Actor;
    const { halfWidth, halfHeight, radius } = actor.kind.shape;
    let { x, y } = actor.at(this.firstTick - 1);
    wholeBox.empty();
    for (let tick = this.firstTick; tick < this.endTick; tick++) {
      const now = actor.at(tick);
      box.left = Math.min(now.x, x) - halfWidth - radius;
      box.right = Math.max(now.x, x) + halfWidth + radius;
      box.top = Math.min(now.y, y) - halfHeight - radius;
      box.bottom = Math.max(now.y, y) + halfHeight + radius;
      box.store(this.values, this.actorsAt(tick) + VALUES_PER_BOX * index, SPARE_PIXELS);
      wholeBox.include(box);
      x = now.x;
      y = now.y;
    }
    wholeBox.store(this.values, this.wholeActorsAt + VALUES_PER_BOX * index, SPARE_PIXELS);
  }

  private get wholeActorsAt(): number {
    return VALUES_PER_VOLLEY * this.volleys.length;
  }

  private actorsAt(tick: number): number {
    return this.wholeActorsAt + VALUES_PER_BOX * (tick - this.firstTick + 1) * this.actors.length;
  }
}

/** Nearly every search finds none or one, which allocates nothing. */
function append<Item extends { readonly alone: readonly Item[] }>(found: readonly Item[], item: Item): readonly Item[] {
  if (found.length === 0) return item.alone;
  if (found.length === 1) return [found[0] as Item, item];
  (found as Item[]).push(item);
  return found;
}
