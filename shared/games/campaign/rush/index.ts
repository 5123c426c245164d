import { SeatStatus } from '../../../protocol/match-state.ts';
import { patternsOf } from '../../../shooter/stages/index.ts';
import type { RulesVariant } from '../../../sim/game-rules.ts';
import type { CampaignVersion } from '../rules/context.ts';
import { rushBot } from './bot.ts';
import { startRush } from './start.ts';
import { GRUDGE_VOLLEY } from './twists.ts';

/** The Campaign's round of the party cup: three bosses, and everyone plays for their own points. */
export function bossRush(version: CampaignVersion): RulesVariant {
  return {
    scoring: 'individual',
    patterns: [...patternsOf(version.stages), GRUDGE_VOLLEY],
    // The round's ship is not the player's choice, and its stages are not reached.
    loadoutOf: undefined,
    unlocks: undefined,
    start: (world) => startRush(world, version),
    bot: rushBot,
    isIdle: (_view, seat) => seat.status !== SeatStatus.playing,
  };
}
