import { clamp, distance, length, type Point } from '../math/geometry.ts';
import type { Random } from '../math/random.ts';
import { extent, type Shape, sweepHits } from '../math/sweep.ts';
import { cos, sin, TURN } from '../math/trig.ts';
import type { Placement } from '../motion/pattern.ts';
import type { Bounds } from '../motion/steer.ts';
import type { BotSkill } from '../protocol/bot-skill.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { WorldView } from '../sim/world-view.ts';

export interface Craft {
  readonly shape: Shape;
  readonly speedPerTick: number;
  readonly bounds: Bounds;
}

interface Reflexes {
  readonly rethinkTicks: number;
  readonly foresightTicks: number;
  /** How often its attention wanders after a decision. */
  readonly lapseChance: number;
}

const REFLEXES: Record<BotSkill, Reflexes> = {
  novice: { rethinkTicks: 15, foresightTicks: 24, lapseChance: 0.15 },
  average: { rethinkTicks: 9, foresightTicks: 30, lapseChance: 0.04 },
  ace: { rethinkTicks: 5, foresightTicks: 36, lapseChance: 0 },
};

/** A hazard near the ship, taken to keep its present velocity. */
interface Threat extends Point {
  readonly shape: Shape;
  readonly velocityX: number;
  readonly velocityY: number;
}

const LAPSE_TICKS = 30;
const DIRECTIONS = 8;
const STRIDE_TICKS = [3, 8, 18];
const BEAM_SAMPLE_PIXELS = 12;
const now: Placement = { x: 0, y: 0, heading: 0 };
const soon: Placement = { x: 0, y: 0, heading: 0 };

/** Heads for a goal by short dashes, choosing each so that nothing in sight will hit it. */
export class Dodger {
  private readonly reflexes: Reflexes;
  private readonly roomyShape: Shape;
  private destination: Point | undefined;
  private rethinkTick = 0;

  constructor(
    private readonly craft: Craft,
    skill: BotSkill,
    private readonly random: Random,
  ) {
    this.reflexes = REFLEXES[skill];
    const { shape } = craft;
    this.roomyShape =
      shape.radius > 0
        ? { ...shape, radius: shape.radius + 6 }
        : { ...shape, halfWidth: shape.halfWidth + 6, halfHeight: shape.halfHeight + 6 };
  }

  /** The point to steer for on this tick. `chooseGoal` is asked only when it is time to think again. */
  steer(view: WorldView, seat: Seat, body: Point, tick: number, chooseGoal: () => Point): Point {
    if (!this.destination || tick >= this.rethinkTick) {
      this.rethinkTick = tick + this.reflexes.rethinkTicks;
      if (this.random.chance(this.reflexes.lapseChance)) this.rethinkTick += LAPSE_TICKS;
      this.destination = this.chooseDestination(body, chooseGoal(), this.findThreats(view, seat, body, tick - 1));
    }
    const share = Math.min(1, (this.craft.speedPerTick + 1) / (distance(body, this.destination) || 1));
    return { x: body.x + (this.destination.x - body.x) * share, y: body.y + (this.destination.y - body.y) * share };
  }

  private chooseDestination(body: Point, goal: Point, threats: readonly Threat[]): Point {
    const { bounds, speedPerTick } = this.craft;
    let best: Point = body;
    let bestCost = Number.POSITIVE_INFINITY;
    const consider = (x: number, y: number): void => {
      const spot = { x: clamp(x, bounds.left, bounds.right), y: clamp(y, bounds.top, bounds.bottom) };
      let cost = distance(spot, goal);
      for (const threat of threats) {
        if (cost >= bestCost) return;
        cost += this.danger(body, spot, threat);
      }
      if (cost >= bestCost) return;
      best = spot;
      bestCost = cost;
    };

    const share = Math.min(1, (speedPerTick * this.reflexes.foresightTicks) / 2 / (distance(body, goal) || 1));
    consider(body.x + (goal.x - body.x) * share, body.y + (goal.y - body.y) * share);
    if (bestCost <= distance(best, goal)) return best;
    consider(body.x, body.y);
    for (const ticks of STRIDE_TICKS) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const angle = (direction * TURN) / DIRECTIONS;
        consider(body.x + cos(angle) * speedPerTick * ticks, body.y + sin(angle) * speedPerTick * ticks);
      }
    }
    return { x: best.x, y: best.y };
  }

  /** The cost of dashing to a spot and waiting there. A hit costs more than a near miss, and more the sooner it is. */
  private danger(body: Point, spot: Point, threat: Threat): number {
    const { foresightTicks } = this.reflexes;
    const dashTicks = Math.min(foresightTicks, distance(body, spot) / this.craft.speedPerTick);
    let x0 = body.x - threat.x;
    let y0 = body.y - threat.y;
    let cost = 0;
    for (let part = 0; part < 3; part++) {
      const until = dashTicks + ((foresightTicks - dashTicks) * part) / 2;
      const x1 = spot.x - threat.x - threat.velocityX * until;
      const y1 = spot.y - threat.y - threat.velocityY * until;
      if (sweepHits(this.roomyShape, threat.shape, x0, y0, x1, y1)) {
        if (sweepHits(this.craft.shape, threat.shape, x0, y0, x1, y1)) return 3000 * (3 - part);
        cost = 200;
      }
      x0 = x1;
      y0 = y1;
    }
    return cost;
  }

  private findThreats(view: WorldView, seat: Seat, body: Point, tick: number): Threat[] {
    const { foresightTicks } = this.reflexes;
    const ownReach = extent(this.roomyShape) + this.craft.speedPerTick * (STRIDE_TICKS.at(-1) as number);
    const threats: Threat[] = [];
    // Something that has not started yet is treated as if it had been flying all along.
    const notice = (shape: Shape, at: Point, next: Point, waitTicks: number): void => {
      const velocityX = next.x - at.x;
      const velocityY = next.y - at.y;
      const x = at.x - velocityX * waitTicks;
      const y = at.y - velocityY * waitTicks;
      const half = foresightTicks / 2;
      const gap = length(x + velocityX * half - body.x, y + velocityY * half - body.y);
      if (gap < ownReach + extent(shape) + length(velocityX, velocityY) * half) {
        threats.push({ shape, x, y, velocityX, velocityY });
      }
    };

    for (const actor of view.actors) {
      const from = Math.max(tick, actor.startTick);
      if (!actor.kind.harmful || from > tick + foresightTicks || !actor.isLive(from)) continue;
      notice(actor.kind.shape, actor.at(from), actor.at(from + 1), from - tick);
    }
    for (const volley of view.volleys) {
      const from = Math.max(tick, volley.startTick);
      if (from > tick + foresightTicks || !volley.isLive(from)) continue;
      const { count, shape, beamLength = 0 } = volley.pattern;
      for (let index = 0; index < count; index++) {
        if (!volley.place(index, from, now) || !volley.place(index, from + 1, soon)) continue;
        const known = threats.length;
        if (beamLength === 0) notice(shape, now, soon, from - tick);
        for (let along = 0; along < beamLength; along += BEAM_SAMPLE_PIXELS) {
          notice(shape, alongBeam(now, along), alongBeam(soon, along), from - tick);
        }
        if (threats.length > known && view.isBulletGone(volley, index, from, seat)) threats.length = known;
      }
    }
    return threats;
  }
}

function alongBeam(beam: Placement, pixels: number): Point {
  return { x: beam.x + cos(beam.heading) * pixels, y: beam.y + sin(beam.heading) * pixels };
}
