import { declareMatchState, declareSeatState, integer } from '../../sim/game-state.ts';

export const continueState = declareMatchState({
  /** When the offer to continue runs out. */
  offerEndTick: integer,
  continues: integer,
});

/** How a player's last stage went. `stageScore` includes `stageBonus`. */
export const breakdownState = declareSeatState({
  stageKills: integer,
  stageGraze: integer,
  stageCaptures: integer,
  stageRescues: integer,
  stageDeaths: integer,
  stageBonus: integer,
  stageScore: integer,
});

export const CampaignEvent = {
  /** A stage begins. `value` is its number. */
  stage: 'stage',
  /** The team took a continue. */
  continue: 'continue',
} as const;
