import { distance, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Controller } from '../../sim/game-rules.ts';
import { isGhost } from '../../sim/ghosts.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { bot } from './bot.ts';
import { clock } from './party-entities.ts';

/** How long a clock has been there before a bot goes for it. */
const NOTICE_TICKS: Record<BotSkill, number> = { novice: 36, average: 24, ace: 12 };

/** It dodges its way to each clock. As a ghost it leads its chaser to the nearest player. */
export function partyBot(skill: BotSkill, random: Random): Controller {
  return bot(skill, random, (home) => (view, seat, body, tick) => {
    if (isGhost(seat)) return nearestPlayer(view, body) ?? home;
    const prize = view.actors.find(
      (actor) =>
        actor.kind === clock &&
        actor.isLive(tick) &&
        actor.existsFor(seat) &&
        tick >= actor.startTick + NOTICE_TICKS[skill],
    );
    return prize ? { ...prize.at(tick) } : home;
  });
}

function nearestPlayer(view: WorldView, from: Point): Point | undefined {
  let nearest: Point | undefined;
  for (const seat of view.seats) {
    if (isOnField(seat) && (!nearest || distance(from, seat) < distance(from, nearest))) nearest = seat;
  }
  return nearest;
}
