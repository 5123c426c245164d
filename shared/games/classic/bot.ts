import { dodgingBot, type Movement, type Reflexes } from '../../bots/dodger.ts';
import { clamp, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { FIELD, fighter, PLANE, PLANE_BOUNDS } from './entities.ts';

const CRUISE_Y = FIELD.height - 70;
/** The bot aims at a fighter's wing tip, which keeps it further from the fighter's bullets. */
const WING_TIP = fighter.shape.halfWidth - 2;

export const MOVEMENT: Movement = {
  shape: PLANE,
  speedPerTick: 10,
  bounds: PLANE_BOUNDS,
  dashPixels: [12, 30, 60, 110, 180],
  marginPixels: 12,
  stepTicks: 6,
};

// Fighters fire at fixed heights, so an ace knows when a bullet will come.
export const REFLEXES: Record<BotSkill, Reflexes> = {
  novice: { rethinkTicks: 14, foresightTicks: 24, reactionTicks: 0, errorPixels: 0, lapseChance: 0.15, lapseTicks: 30 },
  average: {
    rethinkTicks: 10,
    foresightTicks: 30,
    reactionTicks: 0,
    errorPixels: 0,
    lapseChance: 0.04,
    lapseTicks: 30,
  },
  ace: { rethinkTicks: 5, foresightTicks: 30, reactionTicks: -30, errorPixels: 0, lapseChance: 0, lapseTicks: 0 },
};

export function bot(skill: BotSkill, random: Random): Controller {
  return dodgingBot(MOVEMENT, REFLEXES[skill], random, firingSpot);
}

/** Below the nearest fighter that can still be shot down in time. In a team, each seat keeps to its own lane. */
function firingSpot(view: WorldView, seat: Seat, body: Point, tick: number): Point {
  const team = view.seats.filter(isOnField);
  const lane = Math.max(0, team.indexOf(seat));
  const laneWidth = FIELD.width / Math.max(1, team.length);
  const home = { x: (lane + 0.5) * laneWidth, y: CRUISE_Y - (lane % 2) * PLANE.halfHeight };
  let spot = home;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const actor of view.actors) {
    if (!actor.isLive(tick)) continue;
    const { x, y } = actor.at(tick);
    const cost = Math.abs(x - body.x) + Math.abs(x - home.x) / 2 - y / 4;
    if (y > home.y - 200 || Math.abs(x - home.x) > laneWidth / 2 + WING_TIP || cost >= bestCost) continue;
    bestCost = cost;
    spot = {
      x: clamp(x + (body.x < x ? -WING_TIP : WING_TIP), PLANE.halfWidth, FIELD.width - PLANE.halfWidth),
      y: home.y,
    };
  }
  return spot;
}
