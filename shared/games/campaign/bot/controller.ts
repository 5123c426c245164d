import { clamp, distance, type Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import { cos, sin, TURN } from '../../../math/trig.ts';
import { steerToward } from '../../../motion/steer.ts';
import type { BotSkill } from '../../../protocol/bot-skill.ts';
import { InputButton, type Intent } from '../../../protocol/input.ts';
import { SeatStatus } from '../../../protocol/match-state.ts';
import { SHIP_BOUNDS, SPEED_PER_TICK } from '../../../shooter/field.ts';
import type { Controller } from '../../../sim/game-rules.ts';
import { teamState } from '../state.ts';
import { AMPLE_PIXELS, Forecast, STEP_TICKS } from './forecast.ts';
import { goalOf } from './goal.ts';

interface Reflexes {
  readonly rethinkTicks: number;
  readonly foresightSteps: number;
  /** How long a hazard is on screen before it is noticed. */
  readonly reactionTicks: number;
  /** How far it may misjudge where its ship is among the bullets. */
  readonly blurPixels: number;
  /** How often it looks away for one decision. */
  readonly lapseChance: number;
  /** How often it bombs when it sees no way out. */
  readonly bombChance: number;
}

const REFLEXES: Record<BotSkill, Reflexes> = {
  novice: {
    rethinkTicks: 15,
    foresightSteps: 4,
    reactionTicks: 30,
    blurPixels: 17,
    lapseChance: 0.12,
    bombChance: 0.1,
  },
  average: {
    rethinkTicks: 12,
    foresightSteps: 5,
    reactionTicks: 20,
    blurPixels: 15,
    lapseChance: 0.08,
    bombChance: 0.3,
  },
  ace: { rethinkTicks: 9, foresightSteps: 6, reactionTicks: 15, blurPixels: 13, lapseChance: 0.02, bombChance: 0.6 },
};

const RANGE_PIXELS = 110;
const HIT_COST = 10_000;
const CROWDING_COST = 2;
const FOCUS_WITHIN_PIXELS = 14;
/** The spots that it considers, as offsets from the ship. */
const DASHES: readonly Point[] = [0, 12, 30, 60, RANGE_PIXELS].flatMap((pixels) =>
  Array.from({ length: pixels ? 8 : 1 }, (_, eighth) => ({
    x: pixels * cos((TURN * eighth) / 8),
    y: pixels * sin((TURN * eighth) / 8),
  })),
);

/** Heads for its goal by short dashes, choosing each by what it has noticed. It errs as people do, more in a crowd. */
export function bot(skill: BotSkill, random: Random): Controller {
  const { rethinkTicks, foresightSteps, reactionTicks, blurPixels, lapseChance, bombChance } = REFLEXES[skill];
  const blur = (): number => blurPixels * (random.next() - random.next());

  const decide: Controller = (view, seat, body, tick) => {
    const goal = goalOf(view, seat, body, tick);
    if (teamState.of(view.state).phase === 'continue') return { ...goal, buttons: InputButton.secondary };
    if (seat.status !== SeatStatus.playing) return { ...goal, buttons: 0 };

    const error = { x: blur(), y: blur() };
    const ship = { x: body.x + error.x, y: body.y + error.y };
    const outlook = {
      tick: tick - 1,
      steps: foresightSteps,
      noticedTick: tick - reactionTicks,
      rangePixels: RANGE_PIXELS,
    };
    const forecast = new Forecast(view, seat, ship, outlook);
    const dash = chooseDash(forecast, foresightSteps, ship, { x: goal.x + error.x, y: goal.y + error.y });
    const isTrapped = dash.cost > HIT_COST * (foresightSteps - 2) && tick >= seat.safeUntilTick;
    const buttons = isTrapped && random.chance(bombChance) ? InputButton.secondary : 0;
    return { x: dash.x - error.x, y: dash.y - error.y, buttons };
  };

  let plan: Intent | undefined;
  let rethinkTick = 0;
  return (view, seat, body, tick) => {
    let buttons = 0;
    if (!plan || tick >= rethinkTick) {
      rethinkTick = tick + rethinkTicks;
      if (!plan || !random.chance(lapseChance)) {
        plan = decide(view, seat, body, tick);
        buttons = plan.buttons;
      }
    }
    const isSettled = distance(plan, body) < FOCUS_WITHIN_PIXELS && teamState.of(view.state).attack !== undefined;
    return { x: plan.x, y: plan.y, buttons: buttons | (isSettled ? InputButton.focus : 0) };
  };
}

/** The cheapest spot to dash to and wait at. A hit costs more than any detour, and more the sooner it comes. */
function chooseDash(forecast: Forecast, steps: number, ship: Point, goal: Point): Point & { cost: number } {
  const best = { x: ship.x, y: ship.y, cost: Number.POSITIVE_INFINITY };
  const direct = { x: ship.x, y: ship.y };
  steerToward(direct, goal, RANGE_PIXELS, SHIP_BOUNDS);

  for (const dash of [{ x: direct.x - ship.x, y: direct.y - ship.y }, ...DASHES]) {
    const spot = {
      x: clamp(ship.x + dash.x, SHIP_BOUNDS.left, SHIP_BOUNDS.right),
      y: clamp(ship.y + dash.y, SHIP_BOUNDS.top, SHIP_BOUNDS.bottom),
    };
    const from = { x: ship.x, y: ship.y };
    const to = { ...from };
    let cost = distance(spot, goal);
    for (let step = 0; step < steps && cost < best.cost; step++) {
      steerToward(to, spot, SPEED_PER_TICK * STEP_TICKS, SHIP_BOUNDS);
      const room = forecast.clearance(step, from, to);
      cost += room < 0 ? HIT_COST * (steps - step) : CROWDING_COST * (AMPLE_PIXELS - room) * (AMPLE_PIXELS - room);
      if (room < 0) break;
      from.x = to.x;
      from.y = to.y;
    }
    if (cost < best.cost) Object.assign(best, spot, { cost });
  }
  return best;
}
