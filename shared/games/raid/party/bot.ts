import { dodgingBot } from '../../../bots/dodger.ts';
import type { Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import type { BotSkill } from '../../../protocol/bot-skill.ts';
import { InputButton } from '../../../protocol/input.ts';
import { partyGoal } from '../../../shooter/party/goal.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Controller } from '../../../sim/game-rules.ts';
import { AIM_AHEAD_TICKS, MOVEMENT, REFLEXES, spotBelow } from '../bot.ts';
import { FIELD } from '../entities.ts';

const REST_Y = FIELD.height - 100;

export function bot(skill: BotSkill, random: Random): Controller {
  return dodgingBot(MOVEMENT, REFLEXES[skill], random, partyGoal(random, REST_Y, spotFor), InputButton.primary);
}

function spotFor(actor: Actor, body: Point, tick: number): Point | undefined {
  if (actor.kind.harmful) return spotBelow(actor, body, tick);
  const { x, y } = actor.at(tick + AIM_AHEAD_TICKS);
  return { x, y };
}
