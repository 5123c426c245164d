export const SKILLS = ['novice', 'average', 'ace'] as const;
export type BotSkill = (typeof SKILLS)[number];
