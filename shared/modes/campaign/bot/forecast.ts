import { clamp, length, type Point } from '../../../math/geometry.ts';
import { squaredGap } from '../../../math/sweep.ts';
import { cos, sin } from '../../../math/trig.ts';
import type { Barrage } from '../../../motion/barrage.ts';
import type { Placement } from '../../../motion/pattern.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import type { Figure } from '../../../sim/figure.ts';
import type { Scene } from '../../../sim/scene.ts';
import { CORE, SPEED_PER_TICK } from '../field.ts';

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
    private readonly scene: Scene,
    private readonly seat: Seat,
    private readonly ship: Point,
    private readonly outlook: Outlook,
  ) {
    this.strokes = Array.from({ length: outlook.steps }, () => []);
    this.rays = Array.from({ length: outlook.steps }, () => []);
    for (const figure of scene.figures) {
      if (figure.kind.harmful && figure.startTick <= outlook.noticedTick) this.addFigure(figure);
    }
    for (const barrage of scene.barrages) {
      if (barrage.startTick > outlook.noticedTick || barrage.volley.endTick <= outlook.tick) continue;
      if (barrage.pattern.beamLength) this.addBeams(barrage);
      else this.addBullets(barrage);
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
    this.strokes[step]?.push({ x0: from.x, y0: from.y, x1: to.x, y1: to.y, radius: radius + CORE.radius });
  }

  private addFigure(figure: Figure): void {
    const { halfWidth, halfHeight, radius } = figure.kind.shape;
    for (let step = 0; step < this.outlook.steps && figure.isLive(this.tickOf(step)); step++) {
      const from = { ...figure.at(this.tickOf(step)) };
      this.addStroke(step, from, figure.at(this.tickOf(step + 1)), length(halfWidth, halfHeight) + radius);
    }
  }

  private addBullets(barrage: Barrage): void {
    const { tick, steps } = this.outlook;
    const { count, shape } = barrage.pattern;
    const firstStep = this.stepsInReach(barrage, 0, 1);
    if (firstStep >= steps) return;
    const endStep = this.stepsInReach(barrage, steps - 1, -1) + 1;
    for (let index = 0; index < count; index++) {
      if (this.passesWide(barrage, index, firstStep, endStep)) continue;
      if (this.scene.isBulletGone(barrage, index, tick, this.seat)) continue;
      let existed = barrage.place(index, this.tickOf(firstStep), before);
      for (let step = firstStep; step < endStep; step++) {
        const exists = barrage.place(index, this.tickOf(step + 1), after);
        if (exists) this.addStroke(step, existed ? before : after, after, shape.radius);
        existed = exists;
        before.x = after.x;
        before.y = after.y;
      }
    }
  }

  /** The first step, counting one way from `start`, on which the volley can come near. */
  private stepsInReach(barrage: Barrage, start: number, direction: number): number {
    let step = start;
    for (; step >= 0 && step < this.outlook.steps; step += direction) {
      const reach = this.reachBy(step + 1);
      if (barrage.isHarmful(this.tickOf(step + 1)) && barrage.mayReach(this.ship, reach, this.tickOf(step))) break;
    }
    return step;
  }

  /** Judged by its first and last places, with room for a path that curves between them. */
  private passesWide(barrage: Barrage, index: number, firstStep: number, endStep: number): boolean {
    if (!barrage.place(index, this.tickOf(endStep), after)) return true;
    if (!barrage.place(index, this.tickOf(firstStep), before)) return false;
    const { x, y } = this.ship;
    const reach = this.reachBy(endStep) + clamp((endStep - firstStep) * STEP_TICKS, 20, 120);
    return squaredGap(before.x - x, before.y - y, after.x - x, after.y - y) > reach * reach;
  }

  private addBeams(barrage: Barrage): void {
    const radius = barrage.pattern.shape.radius + CORE.radius;
    for (let step = 0; step < this.outlook.steps && barrage.isLive(this.tickOf(step)); step++) {
      if (!barrage.isHarmful(this.tickOf(step + 1))) continue;
      for (let index = 0; index < barrage.pattern.count; index++) {
        const ray = { from: { ...before }, to: { ...after }, radius };
        barrage.place(index, this.tickOf(step), ray.from);
        barrage.place(index, this.tickOf(step + 1), ray.to);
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
