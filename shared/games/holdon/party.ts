import type { GameOptions, RulesVariant } from '../../sim/game-rules.ts';
import { ghostAwards, hasVictim, isGhost, RETURN_SHIELD_TICKS } from '../../sim/ghosts.ts';
import { isOnField } from '../../sim/world-view.ts';
import { partyBot } from './party-bot.ts';
import { PARTY_KINDS, REWIND_KINDS } from './party-entities.ts';
import { PartyLogic } from './party-logic.ts';

/** A touch makes you a ghost for some seconds, and the most time wins. */
export function partyRules({ twist }: GameOptions): RulesVariant {
  return {
    awayIsOut: false,
    protection: { onJoinTicks: RETURN_SHIELD_TICKS },
    kinds: twist === 'rewind' ? REWIND_KINDS : PARTY_KINDS,
    start: (world) => new PartyLogic(world),
    bot: partyBot,
    awards: ghostAwards,
    isIdle: (view, seat) => !isOnField(seat) && !(isGhost(seat) && hasVictim(view)),
  };
}
