import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { isGhost } from '../../sim/ghosts.ts';
import { type Plan, planFor } from './bot.ts';
import { obstacleOf } from './entities.ts';
import { DUCK, JUMP } from './movement.ts';
import { runnerState } from './party-entities.ts';

/** On each tick that a ghost's drop is ready. */
const DROP_CHANCE = 1 / 30;

/** It jumps for coins as it does over obstacles. As a ghost it goes on collecting, and drops obstacles at random. */
export function partyBot(skill: BotSkill, random: Random): Controller {
  let plan: Plan = { obstacleId: 0, button: 0, fromTick: 0, toTick: 0 };
  return (view, seat, { x, y }, tick) => {
    if (tick >= plan.toTick) {
      const next = view.actors.find(
        (actor) =>
          actor.id > plan.obstacleId &&
          actor.isLive(tick) &&
          actor.existsFor(seat) &&
          obstacleOf(actor).answer !== 'run',
      );
      if (next) plan = planFor(next, skill, random);
    }
    if (isGhost(seat) && tick >= runnerState.of(seat).dropTick && random.chance(DROP_CHANCE)) {
      return { x, y, buttons: random.pick([JUMP, DUCK]) };
    }
    return { x, y, buttons: tick >= plan.fromTick && tick < plan.toTick ? plan.button : 0 };
  };
}
