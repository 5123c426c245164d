/** The stages in order. A stage's first attack is its mid-boss's, and the rest are its boss's. */
export const OUTLINE = {
  dawn: ['barrel-roll', 'sunrise', 'crossfire', 'propellers', 'carpet-run', 'last-light'],
  city: ['chaser-lights', 'searchlights', 'neon-signs', 'gridlock', 'duet', 'mirror-ball'],
  glacier: ['icefall', 'snowflake', 'crevasse', 'deep-freeze', 'refraction', 'avalanche'],
  thunder: ['wingbeat', 'whirlwind', 'squall', 'forked-lightning', 'twin-coils', 'storm'],
  orbit: ['lockdown', 'broadside', 'orrery', 'event-horizon', 'pincer', 'supernova'],
} as const;

export type StageId = keyof typeof OUTLINE;
export type AttackId = (typeof OUTLINE)[StageId][number];

export const STAGE_IDS = Object.keys(OUTLINE) as readonly StageId[];
export const ATTACK_IDS: readonly AttackId[] = Object.values(OUTLINE).flat();

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const HINTS = ['move', 'ship', 'power', 'focus', 'graze', 'bomb', 'revive', 'parts', 'split'] as const;
export type Hint = (typeof HINTS)[number];
