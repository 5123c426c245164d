import { Dodger } from '../../bots/dodge.ts';
import { clamp, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { FIELD, fighter, PLANE, PLANE_BOUNDS } from './entities.ts';

const CRUISE_Y = FIELD.height - 70;
const HAND_SPEED_PER_TICK = 10;
/** Lining up with the fighter's wing tip is enough, and is nearer the edge of its line of fire. */
const WING_TIP = fighter.shape.halfWidth - 2;

export function bot(skill: BotSkill, random: Random): Controller {
  const dodger = new Dodger({ shape: PLANE, speedPerTick: HAND_SPEED_PER_TICK, bounds: PLANE_BOUNDS }, skill, random);
  return (view, seat, body, tick) => {
    const { x, y } = dodger.steer(view, seat, body, tick, () => firingSpot(view, seat, body, tick));
    return { x, y, buttons: 0 };
  };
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
