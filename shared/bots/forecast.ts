import { lerp, type Point } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';
import type { Placement } from '../motion/pattern.ts';
import type { Volley } from '../motion/volley.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { Actor } from '../sim/actor.ts';
import type { WorldView } from '../sim/world-view.ts';
import { BulletGrid, type GridVolley, NO_BULLET } from './bullet-grid.ts';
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

/** One actor during one step. Its shape is grown by the player's, so the player counts as a point. */
class ActorPath implements Shape {
  x0 = 0;
  y0 = 0;
  x1 = 0;
  y1 = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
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
  readonly paths: ActorPath[] = [];
  pathCount = 0;
  readonly beams: BeamPath[] = [];
  /** Missing while no bullet may come near. */
  grid: BulletGrid | undefined = undefined;
  /** The grid's volleys that this player minds, each at its place. The others were added by other bots. */
  readonly volleys: (GridVolley | undefined)[] = [];
}

const beam: Placement = { x: 0, y: 0, heading: 0 };
/** A bullet's shape, grown by the player's. */
const grown = { halfWidth: 0, halfHeight: 0, radius: 0 };

/**
 * Where the hazards near one player will be, step by step. Steps end on multiples of `stepTicks`, so that all forecasts
 * can share the bullets' positions. The first step may therefore be short.
 */
export class Forecast {
  stepCount = 0;
  private readonly steps: Step[] = [];
  private readonly centre: Point = { x: 0, y: 0 };
  private isBulletGone: (volley: Volley, index: number) => boolean = () => false;
  private readonly playerExtent: number;

  constructor(private readonly options: ForecastOptions) {
    this.playerExtent = extent(options.shape);
  }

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
        else if (this.mayReach(step, volley))
          this.addBullets(view, step, index > 0 ? this.steps[index - 1] : undefined, volley);
      }
    }
  }

  ticksIn(step: number): number {
    const { startTick, endTick } = this.steps[step] as Step;
    return endTick - startTick;
  }

  /** The least room that the player has while moving between two points during a step. Below 0 they are hit. */
  clearance(step: number, from: Point, to: Point): number {
    const current = this.steps[step] as Step;
    const { paths, pathCount, beams, grid } = current;
    let least = this.options.marginPixels;
    for (let index = 0; index < pathCount; index++) {
      const path = paths[index] as ActorPath;
      const x0 = path.x0 - from.x;
      const x1 = path.x1 - to.x;
      if (staysOutside(x0, x1, path.halfWidth + path.radius + least)) continue;
      const y0 = path.y0 - from.y;
      const y1 = path.y1 - to.y;
      if (staysOutside(y0, y1, path.halfHeight + path.radius + least)) continue;
      least = Math.min(least, shapeClearance(path, x0, y0, x1, y1));
      if (least < 0) return least;
    }
    if (grid) least = this.bulletClearance(current, grid, from, to, least);
    if (least < 0) return least;
    for (const { before, after, radius } of beams) {
      least = Math.min(least, beamClearance(before, after, from, to) - radius);
    }
    return least;
  }

  /** The lesser of `limit` and the room that the bullets leave. */
  private bulletClearance(step: Step, grid: BulletGrid, from: Point, to: Point, limit: number): number {
    const { shape: player, stepTicks } = this.options;
    const { lines, volleyOf, firstInCell, nextInCell } = grid;
    const remainingShare = (step.endTick - step.startTick) / stepTicks;
    const reach = grid.reach + this.playerExtent + limit;
    const left = grid.columnAt(Math.min(from.x, to.x) - reach);
    const right = grid.columnAt(Math.max(from.x, to.x) + reach);
    const bottom = grid.rowAt(Math.max(from.y, to.y) + reach);
    let least = limit;
    for (let row = grid.rowAt(Math.min(from.y, to.y) - reach); row <= bottom; row++) {
      for (let cell = row * grid.columns + left; cell <= row * grid.columns + right; cell++) {
        for (let number = firstInCell[cell] as number; number !== NO_BULLET; number = nextInCell[number] as number) {
          const entry = volleyOf[number] as GridVolley;
          const within = entry.extent + this.playerExtent + least;
          const endX = lines[4 * number + 2] as number;
          const x0 = lerp(endX, lines[4 * number] as number, remainingShare) - from.x;
          if (staysOutside(x0, endX - to.x, within)) continue;
          const endY = lines[4 * number + 3] as number;
          const y0 = lerp(endY, lines[4 * number + 1] as number, remainingShare) - from.y;
          if (staysOutside(y0, endY - to.y, within) || step.volleys[entry.place] !== entry) continue;
          const { shape } = entry.volley.pattern;
          grown.halfWidth = shape.halfWidth + player.halfWidth;
          grown.halfHeight = shape.halfHeight + player.halfHeight;
          grown.radius = shape.radius + player.radius;
          const room = shapeClearance(grown, x0, y0, endX - to.x, endY - to.y);
          if (room >= least || this.isBulletGone(entry.volley, number - entry.first)) continue;
          least = room;
          if (least < 0) return least;
        }
      }
    }
    return least;
  }

  private resetSteps(tick: number): void {
    const { stepTicks, foresightTicks, rangePixels, speedPerTick, marginPixels } = this.options;
    const firstTick = Math.floor(tick / stepTicks) * stepTicks;
    this.stepCount = Math.round((tick + foresightTicks - firstTick) / stepTicks);
    while (this.steps.length < this.stepCount) this.steps.push(new Step());
    for (let index = 0; index < this.stepCount; index++) {
      const step = this.steps[index] as Step;
      step.endTick = firstTick + (index + 1) * stepTicks;
      step.startTick = Math.max(tick, step.endTick - stepTicks);
      step.reach = Math.min(rangePixels, (step.endTick - tick) * speedPerTick) + marginPixels + this.playerExtent;
      step.pathCount = 0;
      step.grid = undefined;
      step.volleys.fill(undefined);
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

  private addBullets(view: WorldView, step: Step, stepBefore: Step | undefined, volley: Volley): void {
    step.grid ??= BulletGrid.of(view, step.endTick, this.options.stepTicks);
    const entry = step.grid.include(volley, stepBefore?.grid);
    while (step.volleys.length < entry.place) step.volleys.push(undefined);
    step.volleys[entry.place] = entry;
  }

  private addBeams(step: Step, volley: Volley, length: number): void {
    const radius = volley.pattern.shape.radius + this.playerExtent;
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

  private addPath(step: Step, shape: Shape, x0: number, y0: number, x1: number, y1: number): void {
    if (step.pathCount === step.paths.length) step.paths.push(new ActorPath());
    const path = step.paths[step.pathCount++] as ActorPath;
    const player = this.options.shape;
    path.x0 = x0;
    path.y0 = y0;
    path.x1 = x1;
    path.y1 = y1;
    path.halfWidth = shape.halfWidth + player.halfWidth;
    path.halfHeight = shape.halfHeight + player.halfHeight;
    path.radius = shape.radius + player.radius;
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
