import { STAGE_IDS, type StageId } from '../../shooter/ids.ts';

/** Where a sector is. It decides the scenery, the enemies and the boss. */
export const SETTINGS: readonly SettingId[] = STAGE_IDS;
export type SettingId = StageId;

/** What makes a sector play differently. Each has a goal, and meeting it earns the sector's reward. */
export const TWISTS = ['swarm', 'convoy', 'meteors', 'darkness', 'hunt', 'goldRush', 'relay', 'canyon'] as const;
export type TwistId = (typeof TWISTS)[number];

/** `reinforced` sends more enemies, `armoured` gives them more health, and `barrage` gives them denser patterns. */
export const RISKS = ['none', 'reinforced', 'armoured', 'barrage'] as const;
export type RiskId = (typeof RISKS)[number];

/** For everyone: two `bombs`, a `life`, an extra pick in the draft (`upgrade`), or a `bounty` of points. */
export const REWARDS = ['bombs', 'life', 'upgrade', 'bounty'] as const;
export type RewardId = (typeof REWARDS)[number];

/** Clearing this sector wins the run. */
export const LAST_SECTOR = 12;
export const SECTORS_PER_BOSS = 4;

export function hasBoss(sectorNumber: number): boolean {
  return sectorNumber % SECTORS_PER_BOSS === 0;
}
