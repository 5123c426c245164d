import type { Random } from '../../math/random.ts';
import type { Figure } from '../../sim/figure.ts';
import type { Pilot, Skill } from '../../sim/mode.ts';
import { obstacleOf, paceAt, RUNNER_X } from './cast.ts';
import { tickAtX } from './course.ts';
import { DUCK, JUMP, JUMP_TICKS } from './stride.ts';

interface Timing {
  /** The most that a press is early or late, at the first pace. Small errors are the likeliest. */
  readonly errorTicks: number;
  /** How often it presses the wrong button. */
  readonly muddleChance: number;
}

const TIMINGS: Record<Skill, Timing> = {
  novice: { errorTicks: 17, muddleChance: 0.1 },
  average: { errorTicks: 10, muddleChance: 0.04 },
  ace: { errorTicks: 5, muddleChance: 0.015 },
};

/** One button, held from one tick up to another, to get past one obstacle. */
interface Plan {
  readonly obstacleId: number;
  readonly button: number;
  readonly fromTick: number;
  readonly toTick: number;
}

const JUMP_PRESS_TICKS = 6;
const DUCK_PRESS_TICKS = 30;

export function bot(skill: Skill, random: Random): Pilot {
  let plan: Plan = { obstacleId: 0, button: 0, fromTick: 0, toTick: 0 };
  return (scene, _seat, body, tick) => {
    if (tick >= plan.toTick) {
      const next = scene.figures.find((figure) => figure.id > plan.obstacleId && figure.isLive(tick));
      if (next) plan = planFor(next, TIMINGS[skill], random);
    }
    return { x: body.x, y: body.y, buttons: tick >= plan.fromTick && tick < plan.toTick ? plan.button : 0 };
  };
}

/** It aims to be at the top of its jump, or the middle of its duck, as the obstacle passes. */
function planFor(figure: Figure, { errorTicks, muddleChance }: Timing, random: Random): Plan {
  const kind = obstacleOf(figure);
  const haste = paceAt(figure.startTick) / paceAt(0);
  const error = (random.next() - random.next()) * errorTicks * haste;
  const passTick = tickAtX(kind, figure.startTick, RUNNER_X) + error;
  const jumps = (kind.answer === 'jump') !== random.chance(muddleChance);
  const fromTick = Math.round(passTick - (jumps ? JUMP_TICKS : DUCK_PRESS_TICKS) / 2);
  const toTick = fromTick + (jumps ? JUMP_PRESS_TICKS : DUCK_PRESS_TICKS);
  return { obstacleId: figure.id, button: jumps ? JUMP : DUCK, fromTick, toTick };
}
