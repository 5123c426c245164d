import { clamp, length, type Point } from '../../../math/geometry.ts';
import { squaredGap } from '../../../math/sweep.ts';
import { cos, sin } from '../../../math/trig.ts';
import type { Placement } from '../../../motion/pattern.ts';
import type { Volley } from '../../../motion/volley.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { HIT_BOX, SPEED_PER_TICK } from '../../../shooter/field.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { WorldView } from '../../../sim/world-view.ts';

/** Hazards are taken to fly straight for this long. */
export const STEP_TICKS = 6;
/** Beyond this, clearance makes no difference. */
export const AMPLE_PIXELS = 14;

/** One hazard during one step. */
interface Stroke {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  radius: number;
}

interface Ray {
  readonly from: Placement;
  readonly to: Placement;
  readonly radius: number;
}

export interface Outlook {
  readonly tick: number;
  readonly steps: number;
  /** Hazards that start after this tick have not been noticed yet. */
  readonly noticedTick: number;
  /** How far from the ship it looks. */
  readonly rangePixels: number;
}

const before: Placement = { x: 0, y: 0, heading: 0 };
const after: Placement = { x: 0, y: 0, heading: 0 };

/** Where the hazards near a ship will be, step by step. */
export class Forecast {
  private readonly strokes: Stroke[][];
  private readonly rays: Ray[][];

  constructor(
    private readonly view: WorldView,
    private readonly seat: Seat,
    private readonly ship: Point,
    private readonly outlook: Outlook,
  ) {
    this.strokes = Array.from({ length: outlook.steps }, () => []);
    this.rays = Array.from({ length: outlook.steps }, () => []);
    for (const actor of view.actors) {
      if (actor.kind.harmful && actor.startTick <= outlook.noticedTick) this.addActor(actor);
    }
    for (const volley of view.volleys) {
      if (volley.startTick > outlook.noticedTick || volley.state.endTick <= outlook.tick) continue;
      if (volley.pattern.beamLength) this.addBeams(volley);
      else this.addBullets(volley);
    }
  }

  /** The least room that a ship has as it flies between two points during a step. Below 0 it is hit. */
  clearance(step: number, from: Point, to: Point): number {
    let least = AMPLE_PIXELS;
    for (const { x0, y0, x1, y1, radius } of this.strokes[step] as Stroke[]) {
      const reach = radius + least;
      const startX = x0 - from.x;
      const endX = x1 - to.x;
      if ((startX > reach && endX > reach) || (startX < -reach && endX < -reach)) continue;
      const squared = squaredGap(startX, y0 - from.y, endX, y1 - to.y);
      if (squared >= reach * reach) continue;
      least = Math.sqrt(squared) - radius;
      if (least < 0) return least;
    }
    for (const ray of this.rays[step] as Ray[]) {
      const start = offsetFrom(ray.from, from);
      const end = offsetFrom(ray.to, to);
      least = Math.min(least, (start * end < 0 ? 0 : Math.min(Math.abs(start), Math.abs(end))) - ray.radius);
    }
    return least;
  }

  private tickOf(step: number): number {
    return this.outlook.tick + step * STEP_TICKS;
  }

  private reachBy(step: number): number {
    return Math.min(this.outlook.rangePixels, (step + 1) * STEP_TICKS * SPEED_PER_TICK) + AMPLE_PIXELS;
  }

  private addStroke(step: number, from: Point, to: Point, radius: number): void {
    const reach = this.reachBy(step) + radius + Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if (length(to.x - this.ship.x, to.y - this.ship.y) > reach) return;
    this.strokes[step]?.push({ x0: from.x, y0: from.y, x1: to.x, y1: to.y, radius: radius + HIT_BOX.radius });
  }

  private addActor(actor: Actor): void {
    const { halfWidth, halfHeight, radius } = actor.kind.shape;
    for (let step = 0; step < this.outlook.steps && actor.isLive(this.tickOf(step)); step++) {
      const from = { ...actor.at(this.tickOf(step)) };
      this.addStroke(step, from, actor.at(this.tickOf(step + 1)), length(halfWidth, halfHeight) + radius);
    }
  }

  private addBullets(volley: Volley): void {
    const { tick, steps } = this.outlook;
    const { count, shape } = volley.pattern;
    const firstStep = this.stepsInReach(volley, 0, 1);
    if (firstStep >= steps) return;
    const endStep = this.stepsInReach(volley, steps - 1, -1) + 1;
    for (let index = 0; index < count; index++) {
      if (this.passesWide(volley, index, firstStep, endStep)) continue;
      if (this.view.isBulletGone(volley, index, tick, this.seat)) continue;
      let existed = volley.place(index, this.tickOf(firstStep), before);
      for (let step = firstStep; step < endStep; step++) {
        const exists = volley.place(index, this.tickOf(step + 1), after);
        if (exists) this.addStroke(step, existed ? before : after, after, shape.radius);
        existed = exists;
        before.x = after.x;
        before.y = after.y;
      }
    }
  }

  /** The first step, counting one way from `start`, on which the volley can come near. */
  private stepsInReach(volley: Volley, start: number, direction: number): number {
    let step = start;
    for (; step >= 0 && step < this.outlook.steps; step += direction) {
      const reach = this.reachBy(step + 1);
      if (volley.isHarmful(this.tickOf(step + 1)) && volley.mayReach(this.ship, reach, this.tickOf(step))) break;
    }
    return step;
  }

  /** Judged by its first and last places, with room for a path that curves between them. */
  private passesWide(volley: Volley, index: number, firstStep: number, endStep: number): boolean {
    if (!volley.place(index, this.tickOf(endStep), after)) return true;
    if (!volley.place(index, this.tickOf(firstStep), before)) return false;
    const { x, y } = this.ship;
    const reach = this.reachBy(endStep) + clamp((endStep - firstStep) * STEP_TICKS, 20, 120);
    return squaredGap(before.x - x, before.y - y, after.x - x, after.y - y) > reach * reach;
  }

  private addBeams(volley: Volley): void {
    const radius = volley.pattern.shape.radius + HIT_BOX.radius;
    for (let step = 0; step < this.outlook.steps && volley.isLive(this.tickOf(step)); step++) {
      if (!volley.isHarmful(this.tickOf(step + 1))) continue;
      for (let index = 0; index < volley.pattern.count; index++) {
        const ray = { from: { ...before }, to: { ...after }, radius };
        volley.place(index, this.tickOf(step), ray.from);
        volley.place(index, this.tickOf(step + 1), ray.to);
        this.rays[step]?.push(ray);
      }
    }
  }
}

/** How far a point is from a beam, signed by its side. */
function offsetFrom(beam: Placement, point: Point): number {
  const x = point.x - beam.x;
  const y = point.y - beam.y;
  const alongX = cos(beam.heading);
  const alongY = sin(beam.heading);
  const aside = y * alongX - x * alongY;
  return x * alongX + y * alongY > 0 ? aside : length(x, y) * (aside < 0 ? -1 : 1);
}
