import { dodgingBot, type Movement, type Reflexes } from '../../bots/dodger.ts';
import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import { InputButton } from '../../protocol/input.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Controller } from '../../sim/game-rules.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { bomber, FIELD, PLANE, PLANE_BOUNDS, PLANE_SPEED_PER_TICK, planeState, upgrade } from './entities.ts';

const STAND_OFF = 230;
/** Far enough from a bomber's middle to be clear of its bombs, and near enough to hit its rim. */
const BOMBER_FLANK = 44;
export const AIM_AHEAD_TICKS = 12;

export const MOVEMENT: Movement = {
  shape: PLANE,
  speedPerTick: PLANE_SPEED_PER_TICK,
  bounds: PLANE_BOUNDS,
  dashPixels: [3, 8, 18].map((ticks) => ticks * PLANE_SPEED_PER_TICK),
  marginPixels: 8,
  stepTicks: 6,
};

export const REFLEXES: Record<BotSkill, Reflexes> = {
  novice: { rethinkTicks: 15, foresightTicks: 24, reactionTicks: 0, errorPixels: 0, lapseChance: 0.15, lapseTicks: 30 },
  average: { rethinkTicks: 9, foresightTicks: 30, reactionTicks: 0, errorPixels: 0, lapseChance: 0.04, lapseTicks: 30 },
  ace: { rethinkTicks: 5, foresightTicks: 36, reactionTicks: 0, errorPixels: 0, lapseChance: 0, lapseTicks: 0 },
};

export function bot(skill: BotSkill, random: Random): Controller {
  return dodgingBot(MOVEMENT, REFLEXES[skill], random, chooseSpot, InputButton.primary);
}

/** An upgrade that it lacks, or else below the nearest UFO that there is room to get under. */
function chooseSpot(view: WorldView, seat: Seat, body: Point, tick: number): Point {
  let spot = { x: (FIELD.width * (seat.index + 1)) / (view.seats.length + 1), y: FIELD.height - 100 };
  let bestCost = Number.POSITIVE_INFINITY;
  for (const actor of view.actors) {
    if (!actor.isLive(tick)) continue;
    const { x, y } = actor.at(tick + AIM_AHEAD_TICKS);
    if (actor.kind === upgrade) {
      if (!planeState.of(seat).isUpgraded && !actor.isTakenBy(seat) && y > 200) return { x, y };
      continue;
    }
    const cost = Math.abs(x - body.x) + actor.state.hp * 10;
    const below = cost < bestCost && spotBelow(actor, body, tick);
    if (!below) continue;
    bestCost = cost;
    spot = below;
  }
  return spot;
}

/** Where to shoot a UFO from, if there is room under it. */
export function spotBelow(ufo: Actor, body: Point, tick: number): Point | undefined {
  const { x, y } = ufo.at(tick + AIM_AHEAD_TICKS);
  if (y < -20 || y > FIELD.height - 170) return undefined;
  const flank = ufo.kind === bomber ? BOMBER_FLANK : 0;
  return { x: x + (body.x < x ? -flank : flank), y: Math.min(PLANE_BOUNDS.bottom - 30, y + STAND_OFF) };
}
