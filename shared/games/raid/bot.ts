import { Dodger } from '../../bots/dodge.ts';
import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import { InputButton } from '../../protocol/input.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Controller } from '../../sim/game-rules.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { bomber, FIELD, PLANE, PLANE_BOUNDS, PLANE_SPEED_PER_TICK, planeState, upgrade } from './entities.ts';

const STAND_OFF = 230;
/** Far enough from a bomber's middle to be clear of its bombs, and near enough to hit its rim. */
const BOMBER_FLANK = 44;
const AIM_AHEAD_TICKS = 12;

export function bot(skill: BotSkill, random: Random): Controller {
  const dodger = new Dodger({ shape: PLANE, speedPerTick: PLANE_SPEED_PER_TICK, bounds: PLANE_BOUNDS }, skill, random);
  return (view, seat, body, tick) => {
    const { x, y } = dodger.steer(view, seat, body, tick, () => chooseSpot(view, seat, body, tick));
    return { x, y, buttons: InputButton.primary };
  };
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
    if (y < -20 || y > FIELD.height - 170 || cost >= bestCost) continue;
    bestCost = cost;
    const flank = actor.kind === bomber ? BOMBER_FLANK : 0;
    spot = { x: x + (body.x < x ? -flank : flank), y: Math.min(PLANE_BOUNDS.bottom - 30, y + STAND_OFF) };
  }
  return spot;
}
