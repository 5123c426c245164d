import { dodgingBot, type GoalOf, type Reflexes } from '../../bots/dodger.ts';
import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { CENTRE, PLAYER, PLAYER_BOUNDS } from './entities.ts';

const MOVEMENT = { shape: PLAYER, bounds: PLAYER_BOUNDS, dashPixels: [20, 52, 110], marginPixels: 26, stepTicks: 3 };
const DRAG_SPEED_PER_TICK: Record<BotSkill, number> = { novice: 4, average: 7, ace: 11 };

const REFLEXES: Record<BotSkill, Reflexes> = {
  novice: { rethinkTicks: 14, foresightTicks: 30, reactionTicks: 0, errorPixels: 19, lapseChance: 0.1, lapseTicks: 14 },
  average: { rethinkTicks: 9, foresightTicks: 30, reactionTicks: 0, errorPixels: 14, lapseChance: 0.03, lapseTicks: 9 },
  ace: { rethinkTicks: 5, foresightTicks: 27, reactionTicks: 0, errorPixels: 2, lapseChance: 0, lapseTicks: 0 },
};

export function bot(
  skill: BotSkill,
  random: Random,
  goalFrom = (home: Point): GoalOf =>
    () =>
      home,
): Controller {
  // Each bot has a place of its own, so that several do not move as one.
  const home = { x: CENTRE.x + random.int(-70, 70), y: CENTRE.y + random.int(-110, 110) };
  return dodgingBot({ ...MOVEMENT, speedPerTick: DRAG_SPEED_PER_TICK[skill] }, REFLEXES[skill], random, goalFrom(home));
}
