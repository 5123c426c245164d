import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import { Button } from '../../protocol/input.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { Dodger } from '../../shooter/dodge.ts';
import type { Pilot, Skill } from '../../sim/mode.ts';
import type { Scene } from '../../sim/scene.ts';
import { bomber, FIELD, PLANE, PLANE_BOUNDS, PLANE_SPEED_PER_TICK, planeState, upgrade } from './cast.ts';

const STAND_OFF = 230;
/** Far enough from a bomber's middle to be clear of its bombs, and near enough to hit its rim. */
const BOMBER_FLANK = 44;
const AIM_AHEAD_TICKS = 12;

export function bot(skill: Skill, random: Random): Pilot {
  const dodger = new Dodger({ shape: PLANE, speedPerTick: PLANE_SPEED_PER_TICK, bounds: PLANE_BOUNDS }, skill, random);
  return (scene, seat, body, tick) => {
    const { x, y } = dodger.steer(scene, seat, body, tick, () => chooseSpot(scene, seat, body, tick));
    return { x, y, buttons: Button.primary };
  };
}

/** An upgrade that it lacks, or else below the nearest UFO that there is room to get under. */
function chooseSpot(scene: Scene, seat: Seat, body: Point, tick: number): Point {
  let spot = { x: (FIELD.width * (seat.index + 1)) / (scene.seats.length + 1), y: FIELD.height - 100 };
  let bestCost = Number.POSITIVE_INFINITY;
  for (const figure of scene.figures) {
    if (!figure.isLive(tick)) continue;
    const { x, y } = figure.at(tick + AIM_AHEAD_TICKS);
    if (figure.kind === upgrade) {
      if (!planeState.of(seat).isUpgraded && !figure.isTakenBy(seat) && y > 200) return { x, y };
      continue;
    }
    const cost = Math.abs(x - body.x) + figure.actor.hp * 10;
    if (y < -20 || y > FIELD.height - 170 || cost >= bestCost) continue;
    bestCost = cost;
    const flank = figure.kind === bomber ? BOMBER_FLANK : 0;
    spot = { x: x + (body.x < x ? -flank : flank), y: Math.min(PLANE_BOUNDS.bottom - 30, y + STAND_OFF) };
  }
  return spot;
}
