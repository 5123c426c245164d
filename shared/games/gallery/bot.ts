import { clamp, distance, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import { InputButton } from '../../protocol/input.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { CENTRE, galleryState, goldTarget, isStanding, KEY_SPEED_PER_TICK, shooterState } from './entities.ts';

/** A bot aims at where the target was `reactionTicks` ago, so it can miss. It rests between shots. */
const REFLEXES: Record<BotSkill, { reactionTicks: number; restTicks: number }> = {
  novice: { reactionTicks: 22, restTicks: 90 },
  average: { reactionTicks: 14, restTicks: 55 },
  ace: { reactionTicks: 6, restTicks: 25 },
};

const GOLD_LIKING_PIXELS = 300;

export function bot(skill: BotSkill, random: Random): Controller {
  const { reactionTicks, restTicks } = REFLEXES[skill];
  let target: Actor | undefined;
  let readyTick = 0;

  return (view, seat, body, tick) => {
    const isAsked = galleryState.of(view.state).askUntilTick > 0 && shooterState.of(seat).answer === 'none';
    const isOpen = (actor: Actor): boolean => isStanding(actor, tick) && !actor.isTakenBy(seat);
    if (!target || !isOpen(target)) {
      target = undefined;
      let bestCost = Number.POSITIVE_INFINITY;
      for (const actor of view.actors) {
        if (!isOpen(actor)) continue;
        // The random term keeps bots that start on the same spot from all choosing the same target.
        const cost =
          distance(actor.at(tick), body) + random.int(0, 250) - (actor.kind === goldTarget ? GOLD_LIKING_PIXELS : 0);
        if (cost >= bestCost) continue;
        target = actor;
        bestCost = cost;
      }
    }
    const aim = target ? expectedPlace(target, tick, reactionTicks) : isAsked ? CENTRE : body;
    const fires = (target !== undefined || isAsked) && tick >= readyTick && distance(aim, body) <= KEY_SPEED_PER_TICK;
    if (fires) readyTick = tick + random.int(restTicks, 2 * restTicks);
    return {
      x: body.x + clamp(aim.x - body.x, -KEY_SPEED_PER_TICK, KEY_SPEED_PER_TICK),
      y: body.y + clamp(aim.y - body.y, -KEY_SPEED_PER_TICK, KEY_SPEED_PER_TICK),
      buttons: fires ? InputButton.primary : 0,
    };
  };
}

/** A wandering target is expected where it was last seen. One on a path is expected to keep its speed. */
function expectedPlace(target: Actor, tick: number, reactionTicks: number): Point {
  const { x, y } = target.at(tick - reactionTicks);
  if (!target.state.segments) return { x, y };
  const before = target.at(tick - reactionTicks - 1);
  return { x: x + (x - before.x) * reactionTicks, y };
}
