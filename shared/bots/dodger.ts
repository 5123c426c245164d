import { clamp, distance, type Point } from '../math/geometry.ts';
import type { Random } from '../math/random.ts';
import type { Shape } from '../math/sweep.ts';
import { cos, sin, TURN } from '../math/trig.ts';
import { type Bounds, steerToward } from '../motion/steer.ts';
import type { Intent } from '../protocol/input.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import type { Controller } from '../sim/game-rules.ts';
import type { WorldView } from '../sim/world-view.ts';
import { Forecast } from './forecast.ts';

/** How a game's players move. */
export interface Movement {
  readonly shape: Shape;
  readonly speedPerTick: number;
  readonly bounds: Bounds;
  /** The lengths of the moves that the bot considers, each in eight directions. */
  readonly dashPixels: readonly number[];
  /** The room that it likes to keep from hazards. */
  readonly marginPixels: number;
  /** The step of its forecast. Hazards that turn sharply need a short one. */
  readonly stepTicks: number;
}

/** How well a bot dodges. A game has one of these for each skill. */
export interface Reflexes {
  /** The time between two decisions. */
  readonly rethinkTicks: number;
  readonly foresightTicks: number;
  /** How long a hazard is on the field before the bot notices it. Below 0, it anticipates volleys. */
  readonly reactionTicks: number;
  /** How far it may misjudge its own position. */
  readonly errorPixels: number;
  /** How often it stops paying attention after a decision, and for how long. */
  readonly lapseChance: number;
  readonly lapseTicks: number;
}

/** Where a bot would like to be if there were no hazards. */
export type GoalOf = (view: WorldView, seat: Seat, body: Point, tick: number) => Point;

const DIRECTIONS = 8;
// Costs are in pixels of distance from the goal.
const HIT_COST = 10_000;
const CROWDING_COST_PER_TICK = 1 / 3;
/** A bot is trapped if even its best move is hit this soon. */
const TRAPPED_TICKS = 15;

/** Heads for a goal by short dashes. It takes the dash that ends nearest the goal and keeps clear of the hazards. */
export class Dodger {
  readonly destination: Point = { x: 0, y: 0 };
  /** Whether the last decision found no way out. */
  isTrapped = false;
  private readonly forecast: Forecast;
  private readonly dashes: readonly Point[];
  private readonly rangePixels: number;
  private rethinkTick = Number.NEGATIVE_INFINITY;
  private bestCost = 0;
  private readonly from: Point = { x: 0, y: 0 };
  private readonly to: Point = { x: 0, y: 0 };
  private readonly spot: Point = { x: 0, y: 0 };

  constructor(
    private readonly movement: Movement,
    private readonly reflexes: Reflexes,
    private readonly random: Random,
    private readonly goalOf: GoalOf,
  ) {
    this.rangePixels = Math.max(...movement.dashPixels);
    this.forecast = new Forecast({ ...movement, ...reflexes, rangePixels: this.rangePixels });
    this.dashes = movement.dashPixels.flatMap((pixels) =>
      Array.from({ length: DIRECTIONS }, (_, index) => {
        const angle = (TURN * index) / DIRECTIONS;
        return { x: pixels * cos(angle), y: pixels * sin(angle) };
      }),
    );
  }

  /** Call on every tick. Chooses a new `destination` when a decision is due, and says whether it did. */
  update(view: WorldView, seat: Seat, body: Point, tick: number): boolean {
    if (tick < this.rethinkTick) return false;
    const { rethinkTicks, lapseChance, lapseTicks } = this.reflexes;
    this.rethinkTick = tick + rethinkTicks + (this.random.chance(lapseChance) ? lapseTicks : 0);
    const goal = this.goalOf(view, seat, body, tick);
    this.isTrapped = false;
    if (seat.status !== SeatStatus.playing) {
      this.destination.x = goal.x;
      this.destination.y = goal.y;
      return true;
    }

    const errorX = this.randomError();
    const errorY = this.randomError();
    const start = { x: body.x + errorX, y: body.y + errorY };
    this.forecast.update(view, seat, start, tick - 1);
    this.chooseDash(start, { x: goal.x + errorX, y: goal.y + errorY });
    this.destination.x -= errorX;
    this.destination.y -= errorY;
    return true;
  }

  /** Small errors are the likeliest. */
  private randomError(): number {
    return this.reflexes.errorPixels * (this.random.next() - this.random.next());
  }

  private chooseDash(start: Point, goal: Point): void {
    const direct = { x: start.x, y: start.y };
    steerToward(direct, goal, this.rangePixels, this.movement.bounds);
    this.bestCost = Number.POSITIVE_INFINITY;
    this.consider(start, goal, direct.x, direct.y);
    this.consider(start, goal, start.x, start.y);
    for (const dash of this.dashes) this.consider(start, goal, start.x + dash.x, start.y + dash.y);
  }

  /** Takes a spot as the destination if moving there and waiting is the cheapest so far. An early hit costs most. */
  private consider(start: Point, goal: Point, x: number, y: number): void {
    const { forecast, from, to, spot } = this;
    const { bounds, speedPerTick, marginPixels } = this.movement;
    spot.x = clamp(x, bounds.left, bounds.right);
    spot.y = clamp(y, bounds.top, bounds.bottom);
    to.x = start.x;
    to.y = start.y;
    let cost = distance(spot, goal);
    let safeTicks = 0;
    let isHit = false;
    for (let step = 0; step < forecast.stepCount && cost < this.bestCost && !isHit; step++) {
      const ticks = forecast.ticksIn(step);
      from.x = to.x;
      from.y = to.y;
      steerToward(to, spot, speedPerTick * ticks, bounds);
      const room = forecast.clearance(step, from, to);
      isHit = room < 0;
      if (isHit) cost += HIT_COST * (forecast.stepCount - step);
      else {
        cost += CROWDING_COST_PER_TICK * ticks * (marginPixels - room) * (marginPixels - room);
        safeTicks += ticks;
      }
    }
    if (cost >= this.bestCost) return;
    this.bestCost = cost;
    this.destination.x = spot.x;
    this.destination.y = spot.y;
    this.isTrapped = isHit && safeTicks < TRAPPED_TICKS;
  }
}

/** A bot that dodges its way to its goal, and always holds the same buttons. */
export function dodgingBot(
  movement: Movement,
  reflexes: Reflexes,
  random: Random,
  goalOf: GoalOf,
  buttons = 0,
): Controller {
  const dodger = new Dodger(movement, reflexes, random, goalOf);
  return (view, seat, body, tick): Intent => {
    dodger.update(view, seat, body, tick);
    const intent = { x: body.x, y: body.y, buttons };
    steerToward(intent, dodger.destination, movement.speedPerTick, movement.bounds);
    return intent;
  };
}
