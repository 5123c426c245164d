import { lerp, type Point } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';
import type { Placement } from '../motion/pattern.ts';
import type { Volley } from '../motion/volley.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { Actor } from '../sim/actor.ts';
import type { WorldView } from '../sim/world-view.ts';
import { BulletCache } from './bullet-cache.ts';
import { type BeamLine, beamClearance, shapeClearance } from './clearance.ts';

export interface ForecastOptions {
  /** The player's hit box. */
  readonly shape: Shape;
  readonly speedPerTick: number;
  /** How far the player may move from the place where the forecast is made. */
  readonly rangePixels: number;
  /** More clearance than this is no safer. */
  readonly marginPixels: number;
  /** A curved path is taken as straight lines that last this long. */
  readonly stepTicks: number;
  readonly foresightTicks: number;
  /** A hazard is left out until it has been on the field for this long. */
  readonly reactionTicks: number;
}

/** One bullet or actor during one step. Its shape is grown by the player's, so the player counts as a point. */
class HazardPath implements Shape {
  x0 = 0;
  y0 = 0;
  x1 = 0;
  y1 = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
  /** Set until we know that the bullet has not been cleared. That is slow to find out, and seldom matters. */
  uncheckedVolley: Volley | undefined = undefined;
  bulletIndex = 0;
  isGone = false;
}

interface BeamPath {
  readonly before: BeamLine;
  readonly after: BeamLine;
  readonly radius: number;
}

class Step {
  startTick = 0;
  endTick = 0;
  /** A hazard that stays further than this from the player's present place cannot matter. */
  reach = 0;
  /** Reused from forecast to forecast. Only the first `pathCount` are current. */
  readonly paths: HazardPath[] = [];
  pathCount = 0;
  readonly beams: BeamPath[] = [];
}

const beam: Placement = { x: 0, y: 0, heading: 0 };

/**
 * Where the hazards near one player will be, step by step. Steps end on multiples of `stepTicks`, so that all forecasts
 * can share the bullets' positions. The first step may therefore be short.
 */
export class Forecast {
  stepCount = 0;
  private readonly steps: Step[] = [];
  private readonly centre: Point = { x: 0, y: 0 };
  private isBulletGone: (volley: Volley, index: number) => boolean = () => false;

  constructor(private readonly options: ForecastOptions) {}

  /** Looks ahead from `tick`, for a seat that is at `position` on that tick. */
  update(view: WorldView, seat: Seat, position: Point, tick: number): void {
    this.centre.x = position.x;
    this.centre.y = position.y;
    this.isBulletGone = (volley, index) => view.isBulletGone(volley, index, tick, seat);
    this.resetSteps(tick);
    const noticedTick = tick - this.options.reactionTicks;
    for (const actor of view.actors) {
      if (actor.kind.harmful && actor.startTick <= noticedTick && actor.existsFor(seat)) this.addActor(actor);
    }
    for (const volley of view.volleys) {
      if (volley.startTick > noticedTick || !volley.existsFor(seat)) continue;
      const { endTick } = volley.state;
      for (let index = 0; index < this.stepCount; index++) {
        const step = this.steps[index] as Step;
        if (step.startTick >= endTick) break;
        if (!volley.isHarmful(step.endTick)) continue;
        if (volley.pattern.beamLength) this.addBeams(step, volley, volley.pattern.beamLength);
        else if (this.mayReach(step, volley)) this.addBullets(step, volley);
      }
    }
  }

  ticksIn(step: number): number {
    const { startTick, endTick } = this.steps[step] as Step;
    return endTick - startTick;
  }

  /** The least room that the player has while moving between two points during a step. Below 0 they are hit. */
  clearance(step: number, from: Point, to: Point): number {
    const { paths, pathCount, beams } = this.steps[step] as Step;
    let least = this.options.marginPixels;
    for (let index = 0; index < pathCount; index++) {
      const path = paths[index] as HazardPath;
      const x0 = path.x0 - from.x;
      const x1 = path.x1 - to.x;
      if (staysOutside(x0, x1, path.halfWidth + path.radius + least)) continue;
      const y0 = path.y0 - from.y;
      const y1 = path.y1 - to.y;
      if (staysOutside(y0, y1, path.halfHeight + path.radius + least)) continue;
      const room = shapeClearance(path, x0, y0, x1, y1);
      if (room >= least || this.isGone(path)) continue;
      least = room;
      if (least < 0) return least;
    }
    for (const { before, after, radius } of beams) {
      least = Math.min(least, beamClearance(before, after, from, to) - radius);
    }
    return least;
  }

  private isGone(path: HazardPath): boolean {
    if (path.uncheckedVolley) path.isGone = this.isBulletGone(path.uncheckedVolley, path.bulletIndex);
    path.uncheckedVolley = undefined;
    return path.isGone;
  }

  private resetSteps(tick: number): void {
    const { stepTicks, foresightTicks, rangePixels, speedPerTick, marginPixels, shape } = this.options;
    const firstTick = Math.floor(tick / stepTicks) * stepTicks;
    this.stepCount = Math.round((tick + foresightTicks - firstTick) / stepTicks);
    while (this.steps.length < this.stepCount) this.steps.push(new Step());
    for (let index = 0; index < this.stepCount; index++) {
      const step = this.steps[index] as Step;
      step.endTick = firstTick + (index + 1) * stepTicks;
      step.startTick = Math.max(tick, step.endTick - stepTicks);
      step.reach = Math.min(rangePixels, (step.endTick - tick) * speedPerTick) + marginPixels + extent(shape);
      step.pathCount = 0;
      if (step.beams.length > 0) step.beams.length = 0;
    }
  }

  private addActor(actor: Actor): void {
    const { shape } = actor.kind;
    const size = extent(shape);
    let { x, y } = actor.at((this.steps[0] as Step).startTick);
    for (let index = 0; index < this.stepCount; index++) {
      const step = this.steps[index] as Step;
      if (!actor.isLive(step.startTick)) break;
      const end = actor.at(step.endTick);
      if (this.isNear(x, y, end.x, end.y, step.reach + size)) this.addPath(step, shape, x, y, end.x, end.y);
      x = end.x;
      y = end.y;
    }
  }

  private mayReach({ reach, startTick, endTick }: Step, volley: Volley): boolean {
    return volley.mayReach(this.centre, reach, startTick) || volley.mayReach(this.centre, reach, endTick);
  }

  private addBullets(step: Step, volley: Volley): void {
    const { stepTicks } = this.options;
    const { count, shape } = volley.pattern;
    const cache = BulletCache.of(volley);
    const before = cache.positionsOn(step.endTick - stepTicks, stepTicks);
    const after = cache.positionsOn(step.endTick, stepTicks);
    const remainingShare = (step.endTick - step.startTick) / stepTicks;
    const reach = step.reach + extent(shape);
    const { x, y } = this.centre;
    for (let index = 0; index < count; index++) {
      const x1 = after[2 * index] as number;
      const lastX = before[2 * index] as number;
      if (staysOutside(lastX - x, x1 - x, reach)) continue;
      const y1 = after[2 * index + 1] as number;
      const lastY = before[2 * index + 1] as number;
      if (staysOutside(lastY - y, y1 - y, reach) || Number.isNaN(x1)) continue;
      const isNew = Number.isNaN(lastX);
      const x0 = isNew ? x1 : lerp(x1, lastX, remainingShare);
      const y0 = isNew ? y1 : lerp(y1, lastY, remainingShare);
      if (!this.isNear(x0, y0, x1, y1, reach)) continue;
      const path = this.addPath(step, shape, x0, y0, x1, y1);
      path.uncheckedVolley = volley;
      path.bulletIndex = index;
    }
  }

  private addBeams(step: Step, volley: Volley, length: number): void {
    const radius = volley.pattern.shape.radius + extent(this.options.shape);
    for (let index = 0; index < volley.pattern.count; index++) {
      const before = beamLine(volley, index, step.startTick, length);
      const after = beamLine(volley, index, step.endTick, length) ?? before;
      if (after) step.beams.push({ before: before ?? after, after, radius });
    }
  }

  private isNear(x0: number, y0: number, x1: number, y1: number, reach: number): boolean {
    const { x, y } = this.centre;
    return !staysOutside(x0 - x, x1 - x, reach) && !staysOutside(y0 - y, y1 - y, reach);
  }

  private addPath(step: Step, shape: Shape, x0: number, y0: number, x1: number, y1: number): HazardPath {
    if (step.pathCount === step.paths.length) step.paths.push(new HazardPath());
    const path = step.paths[step.pathCount++] as HazardPath;
    const player = this.options.shape;
    path.x0 = x0;
    path.y0 = y0;
    path.x1 = x1;
    path.y1 = y1;
    path.halfWidth = shape.halfWidth + player.halfWidth;
    path.halfHeight = shape.halfHeight + player.halfHeight;
    path.radius = shape.radius + player.radius;
    path.uncheckedVolley = undefined;
    path.isGone = false;
    return path;
  }
}

/** Whether an offset on one axis is beyond `reach`, on the same side, at both ends of a step. */
function staysOutside(start: number, end: number, reach: number): boolean {
  return (start > reach && end > reach) || (start < -reach && end < -reach);
}

function beamLine(volley: Volley, index: number, tick: number, length: number): BeamLine | undefined {
  if (!volley.place(index, tick, beam)) return undefined;
  return { x: beam.x, y: beam.y, directionX: cos(beam.heading), directionY: sin(beam.heading), length };
}
