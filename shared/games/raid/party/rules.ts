import { squadronAwards, starPickup } from '../../../shooter/party/squadron.ts';
import type { RulesVariant } from '../../../sim/game-rules.ts';
import { bomber, diver, FIELD, gun, PLANE, type RaidBody, spinner, upgrade } from '../entities.ts';
import { bot } from './bot.ts';
import { cow, hose } from './entities.ts';
import { PartyRaidLogic } from './logic.ts';

const START_SPACING = 64;
const START_TOP = FIELD.height - 100;

/** Six waves, with stars, near misses and streaks. Whoever falls comes back. */
export function partyRules(twist: string | undefined): RulesVariant<RaidBody> {
  const partyGun = twist === 'hose' ? hose : gun;
  return {
    kinds: [bomber, spinner, diver, upgrade, starPickup, cow],
    // A plane's centre lies on half pixels.
    startPoint: (seatIndex, seatCount) => ({
      x: FIELD.width / 2 + (seatIndex - (seatCount - 1) / 2) * START_SPACING + 0.5,
      y: START_TOP + PLANE.halfHeight,
    }),
    gun: partyGun,
    start: (world) => new PartyRaidLogic(world, partyGun, twist === 'cows'),
    bot,
    awards: squadronAwards,
  };
}
