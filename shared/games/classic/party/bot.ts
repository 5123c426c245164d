import { dodgingBot, type Movement } from '../../../bots/dodger.ts';
import type { Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import type { BotSkill } from '../../../protocol/bot-skill.ts';
import { partyGoal } from '../../../shooter/party/goal.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Controller } from '../../../sim/game-rules.ts';
import { MOVEMENT, REFLEXES } from '../bot.ts';
import { FIELD } from '../entities.ts';
import { BOUNDS, SMALL_PLANE } from './entities.ts';

const CRUISE_Y = FIELD.height - 110;
const AIM_AHEAD_TICKS = 12;
const PARTY_MOVEMENT: Movement = { ...MOVEMENT, shape: SMALL_PLANE, bounds: BOUNDS, marginPixels: 8 };

export function bot(skill: BotSkill, random: Random): Controller {
  return dodgingBot(PARTY_MOVEMENT, REFLEXES[skill], random, partyGoal(random, CRUISE_Y, spotFor));
}

/** On whatever is harmless to touch, or else below a raider's wing tip. */
function spotFor(actor: Actor, body: Point, tick: number): Point | undefined {
  const { x, y } = actor.at(tick + AIM_AHEAD_TICKS);
  if (!actor.kind.harmful) return y > BOUNDS.top - 60 && y < BOUNDS.bottom ? { x, y } : undefined;
  const wingTip = actor.kind.shape.halfWidth - 2;
  return y < CRUISE_Y - 160 ? { x: x + (body.x < x ? -wingTip : wingTip), y: CRUISE_Y } : undefined;
}
