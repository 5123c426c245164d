/** The stages in order. A stage's first attack is its mid-boss's, and the rest are its boss's. */
export const ATTACKS_BY_STAGE = {
  dawn: ['barrel-roll', 'sunrise', 'crossfire', 'propellers', 'carpet-run', 'last-light'],
  city: ['chaser-lights', 'searchlights', 'neon-signs', 'gridlock', 'duet', 'mirror-ball'],
  glacier: ['icefall', 'snowflake', 'crevasse', 'deep-freeze', 'refraction', 'avalanche'],
  thunder: ['wingbeat', 'whirlwind', 'squall', 'forked-lightning', 'twin-coils', 'storm'],
  orbit: ['lockdown', 'broadside', 'orrery', 'event-horizon', 'pincer', 'supernova'],
} as const;

export type StageId = keyof typeof ATTACKS_BY_STAGE;
/** Attacks that need the team to act together. Any boss can use them. */
export const TEAM_ATTACK_IDS = [
  'huddle',
  'scatter',
  'twin-locks',
  'relay',
  'roll-call',
  'lightning-rod',
  'trawl',
] as const;
export type TeamAttackId = (typeof TEAM_ATTACK_IDS)[number];
export type AttackId = (typeof ATTACKS_BY_STAGE)[StageId][number] | TeamAttackId;

export const STAGE_IDS = Object.keys(ATTACKS_BY_STAGE) as readonly StageId[];
export const ATTACK_IDS: readonly AttackId[] = Object.values(ATTACKS_BY_STAGE).flat();

export const HINTS = ['move', 'ship', 'power', 'focus', 'graze', 'bomb', 'revive', 'parts', 'split'] as const;
export type HintId = (typeof HINTS)[number];
