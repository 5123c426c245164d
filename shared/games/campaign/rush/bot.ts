import type { Random } from '../../../math/random.ts';
import type { BotSkill } from '../../../protocol/bot-skill.ts';
import { shooterBot } from '../../../shooter/bot.ts';
import { MIDDLE_X } from '../../../shooter/field.ts';
import { goalOf } from '../../../shooter/fight/bot.ts';
import type { Controller } from '../../../sim/game-rules.ts';

/** A better bot dares to fly nearer the boss, where there are more bullets to graze. */
const RUSH_Y: Record<BotSkill, number> = { novice: 580, average: 530, ace: 430 };

/** Its favourite place is drawn by lot, so that no seat has a better one. */
export function rushBot(skill: BotSkill, random: Random): Controller {
  const home = { x: MIDDLE_X + random.int(-160, 160), y: RUSH_Y[skill] - random.int(0, 48) };
  return shooterBot(skill, random, {
    goalOf: (view, seat, ship, tick) => goalOf(view, seat, ship, tick, home),
    wantsBomb: (_view, _seat, _tick, isTrapped) => isTrapped,
    wantsFocus: () => true,
  });
}
