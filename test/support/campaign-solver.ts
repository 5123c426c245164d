import { Forecast } from '../../shared/bots/forecast.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { clamp, distance } from '../../shared/math/geometry.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SHIP_MOVEMENT } from '../../shared/shooter/bot.ts';
import { SHIP_BOUNDS } from '../../shared/shooter/field.ts';
import { NOTICE_TICKS } from '../../shared/shooter/fight/boss-phase.ts';
import { STORY } from '../../shared/shooter/fight/tuning.ts';
import { taskGoalOf } from '../../shared/shooter/team-attacks/index.ts';
import { seatSetups, startMatch } from './match.ts';

const { stepTicks: STEP_TICKS, marginPixels: MARGIN_PIXELS } = SHIP_MOVEMENT;
const REACTION_TICKS = 15;
const STEPS = 13;
const STEPS_PER_PLAN = 2;
const ROUTES_KEPT = 24;
const CELL_PIXELS = 16;
const HOME = { x: 240, y: 540 };

/** What a keyboard can do for a tenth of a second: eight directions at either speed, or nothing. */
const MOVES = [
  { x: 0, y: 0, buttons: InputButton.focus },
  ...[-1, 0, 1].flatMap((x) =>
    [-1, 0, 1].flatMap((y) => {
      if (!x && !y) return [];
      const [slow, fast] = x && y ? [9, 23] : [13, 33];
      return [
        { x: x * slow, y: y * slow, buttons: InputButton.focus },
        { x: x * fast, y: y * fast, buttons: 0 },
      ];
    }),
  ),
];

/**
 * A beam search for the route with the most clearance. If every route ends in a hit, it takes the one that lasts
 * longest.
 */
function plan(forecast, start, taskGoal) {
  let routes = [{ x: start.x, y: start.y, buttons: 0, cost: 0, before: undefined }];
  for (let step = 0; step < STEPS; step++) {
    const bestByCell = new Map();
    for (const before of routes) {
      for (const { x, y, buttons } of MOVES) {
        const to = {
          x: clamp(Math.round(before.x + x), SHIP_BOUNDS.left, SHIP_BOUNDS.right),
          y: clamp(Math.round(before.y + y), SHIP_BOUNDS.top, SHIP_BOUNDS.bottom),
          buttons,
          cost: before.cost,
          before,
        };
        to.cost += taskGoal ? distance(to, taskGoal) / 12 : distance(to, HOME) / 200;
        const cell = Math.floor(to.x / CELL_PIXELS) * 100 + Math.floor(to.y / CELL_PIXELS);
        const rivalCost = bestByCell.get(cell)?.cost ?? Infinity;
        if (to.cost >= rivalCost) continue;
        const room = forecast.clearance(step, before, to);
        to.cost += (MARGIN_PIXELS - room) ** 3 / 20;
        if (room > 0 && to.cost < rivalCost) bestByCell.set(cell, to);
      }
    }
    if (bestByCell.size === 0) break;
    routes = [...bestByCell.values()].sort((a, b) => a.cost - b.cost).slice(0, ROUTES_KEPT);
  }
  const waypoints = [];
  for (let waypoint = routes[0]; waypoint.before; waypoint = waypoint.before) waypoints.unshift(waypoint);
  return waypoints;
}

/** A controller that knows how each pattern flies, but sees a volley only once it has been on screen for a quarter second. */
export function solver({ doesTasks = true } = {}) {
  const forecast = new Forecast({
    ...SHIP_MOVEMENT,
    rangePixels: 260,
    foresightTicks: STEPS * STEP_TICKS,
    reactionTicks: REACTION_TICKS,
  });
  let waypoints = [];
  return (view, seat, body, tick) => {
    const sincePlan = (tick - 1) % (STEP_TICKS * STEPS_PER_PLAN);
    if (sincePlan === 0) {
      forecast.update(view, seat, body, tick - 1);
      waypoints = plan(forecast, body, doesTasks ? taskGoalOf(view, seat, body) : undefined);
    }
    const { x, y, buttons } = waypoints[Math.floor(sincePlan / STEP_TICKS)] ?? body;
    return { x, y, buttons };
  };
}

/**
 * Flies an attack for its whole time limit, and gives the ticks of the hits. The boss is kept at full health, so that
 * shooting cannot cut it short. Its parts stand for the first half and are gone for the second, so both are tried.
 */
export function endure(attack, difficulty, controller, seed = 1) {
  const match = startMatch(campaign, { seed, options: { practice: attack, difficulty } }).fly(controller);
  const { seat, state, world } = match;
  while (state.tick < NOTICE_TICKS + STORY.attackTicks) {
    for (const actor of match.live()) {
      if (actor.parent && state.tick > STORY.attackTicks / 2) world.damage(actor, actor.state.hp, seat, state.tick);
      else actor.state.hp = actor.state.maxHp;
    }
    match.step();
  }
  const ticksOf = (type) => match.events.filter((event) => event.type === type).map((event) => event.tick);
  // A touch in the last moments has not become a hit yet.
  return { touches: [...new Set([...ticksOf('struck'), ...ticksOf('hit')])], bombs: ticksOf('bomb') };
}

/** Flies a team attack for its whole time limit with a solver in every seat. The boss is kept at full health. */
export function endureAsTeam(attack, difficulty, players, { seed = 1, doesTasks = true } = {}) {
  const setups = seatSetups(players).map((setup) => ({ ...setup, bot: true }));
  const match = startMatch(campaign, { seed, seatSetups: setups, options: { practice: attack, difficulty } });
  for (let index = 0; index < players; index++) match.fly(solver({ doesTasks }), index);
  const volleys = new Set();
  let damage = 0;
  while (match.state.tick < NOTICE_TICKS + STORY.attackTicks) {
    match.step();
    for (const { state } of match.live().filter(({ kind }) => kind.harmful)) {
      damage += state.maxHp - state.hp;
      state.hp = state.maxHp;
    }
    for (const volley of match.view.volleys) volleys.add(volley);
  }
  const count = (type) => match.events.filter((event) => event.type === type).length;
  return {
    touches: count('struck') + count('hit'),
    done: count('taskDone'),
    failed: count('taskFailed'),
    damage,
    backlashes: [...volleys].filter(({ pattern }) => pattern.id.startsWith('backlash')).length,
  };
}
