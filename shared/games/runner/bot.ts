import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { tickAtX } from './course.ts';
import { obstacleOf, paceAt, RUNNER_X } from './entities.ts';
import { DUCK, JUMP, JUMP_TICKS } from './movement.ts';

interface Timing {
  /** The most that a press is early or late, at the first pace. Small errors are the likeliest. */
  readonly errorTicks: number;
  /** How often it presses the wrong button. */
  readonly wrongButtonChance: number;
}

const TIMINGS: Record<BotSkill, Timing> = {
  novice: { errorTicks: 17, wrongButtonChance: 0.1 },
  average: { errorTicks: 10, wrongButtonChance: 0.04 },
  ace: { errorTicks: 5, wrongButtonChance: 0.015 },
};

/** One button, held from one tick up to another, to get past one obstacle. */
export interface Plan {
  readonly obstacleId: number;
  readonly button: number;
  readonly fromTick: number;
  readonly toTick: number;
}

const JUMP_PRESS_TICKS = 6;
const DUCK_PRESS_TICKS = 30;

export function bot(skill: BotSkill, random: Random): Controller {
  let plan: Plan = { obstacleId: 0, button: 0, fromTick: 0, toTick: 0 };
  return (view, _seat, body, tick) => {
    if (tick >= plan.toTick) {
      const next = view.actors.find((actor) => actor.id > plan.obstacleId && actor.isLive(tick));
      if (next) plan = planFor(next, skill, random);
    }
    return { x: body.x, y: body.y, buttons: tick >= plan.fromTick && tick < plan.toTick ? plan.button : 0 };
  };
}

/** It aims to be at the top of its jump, or the middle of its duck, as the obstacle passes. */
export function planFor(actor: Actor, skill: BotSkill, random: Random): Plan {
  const { errorTicks, wrongButtonChance } = TIMINGS[skill];
  const kind = obstacleOf(actor);
  const paceFactor = paceAt(actor.startTick) / paceAt(0);
  const error = (random.next() - random.next()) * errorTicks * paceFactor;
  const passTick = tickAtX(kind, actor.startTick, RUNNER_X) + error;
  const jumps = (kind.answer === 'jump') !== random.chance(wrongButtonChance);
  const fromTick = Math.round(passTick - (jumps ? JUMP_TICKS : DUCK_PRESS_TICKS) / 2);
  const toTick = fromTick + (jumps ? JUMP_PRESS_TICKS : DUCK_PRESS_TICKS);
  return { obstacleId: actor.id, button: jumps ? JUMP : DUCK, fromTick, toTick };
}
