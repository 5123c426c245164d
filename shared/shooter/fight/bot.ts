import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { shooterBot } from '../bot.ts';
import { MIDDLE_X } from '../field.ts';
import { isPickup } from '../kinds.ts';
import { taskGoalOf } from '../team-attacks/index.ts';
import { nearestTo } from '../team-attacks/places.ts';
import { teamState } from './state.ts';

const CRUISE_Y = 560;
/** The bot goes for pickups below this line, and for enemies above it. */
const LOW_Y = 420;
const SHOT_FLIGHT_TICKS = 16;

export function bot(skill: BotSkill, random: Random): Controller {
  return shooterBot(skill, random, {
    goalOf: (view, seat, ship, tick) => goalOf(view, seat, ship, tick, homeOf(view, seat)),
    // The bomb button also accepts the offer to continue.
    wantsBomb: ({ state }, _seat, _tick, isTrapped) => isTrapped || teamState.of(state).phase === 'continue',
    wantsFocus: ({ state }) => teamState.of(state).attack !== undefined,
  });
}

export function homeOf({ rules, seats }: WorldView, { index }: Seat): Point {
  return { x: rules.startPoint(index, seats.length).x, y: CRUISE_Y - 24 * (index % 4) };
}

/** Where a bot would like to be, bullets aside: at its task, by a teammate for a revival, on a pickup, or under a target. */
export function goalOf(view: WorldView, seat: Seat, ship: Point, tick: number, home: Point): Point {
  const taskGoal = taskGoalOf(view, seat, ship);
  if (taskGoal) return taskGoal;
  const isDown = seat.status === SeatStatus.down;
  const partner = nearestTo(
    ship,
    view.seats.filter((other) => (isDown ? isOnField(other) : other.status === SeatStatus.down && !other.away)),
  );
  if (partner) return { x: partner.x, y: partner.y };

  let goal = home;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const actor of view.actors) {
    if (!actor.isLive(tick) || !(actor.kind.harmful || isPickup(actor.kind))) continue;
    const { x, y } = actor.at(tick + SHOT_FLIGHT_TICKS);
    const isWanted = actor.kind.harmful ? y > 0 && y < LOW_Y : y > LOW_Y && actor.existsFor(seat);
    const cost = Math.abs(x - ship.x) / 2 + Math.abs(x - home.x) + extraCost(view, actor);
    if (!isWanted || cost >= bestCost) continue;
    bestCost = cost;
    // A team spreads out under a wide target, so that one bullet does not find them all.
    const spread = ((home.x - MIDDLE_X) / MIDDLE_X) * (actor.kind.shape.halfWidth + actor.kind.shape.radius);
    goal = actor.kind.harmful ? { x: x + spread, y: home.y } : { x, y };
  }
  return goal;
}

function extraCost({ state }: WorldView, actor: Actor): number {
  if (!actor.kind.harmful) return -150;
  return actor.id === teamState.of(state).bossId && teamState.of(state).isShielded ? 1000 : 0;
}
