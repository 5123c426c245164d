import type { RecordedRules } from '../sim/hash.ts';
import { campaignVersion1, campaignVersion2 } from './campaign/earlier-versions.ts';
import { classicVersion1 } from './classic/earlier-versions.ts';
import { galleryVersion1 } from './gallery/earlier-versions.ts';
import { holdonVersion1 } from './holdon/earlier-versions.ts';
import { raidVersion1 } from './raid/earlier-versions.ts';
import { allRules } from './registry.ts';
import { runnerVersion1 } from './runner/earlier-versions.ts';

/** Released versions that rooms no longer play. They stay so that their replays play, and they never change. */
export const earlierRules: readonly RecordedRules[] = [
  campaignVersion1,
  campaignVersion2,
  classicVersion1,
  raidVersion1,
  holdonVersion1,
  galleryVersion1,
  runnerVersion1,
];

export function findRulesVersion(gameId: string, rulesVersion: number): RecordedRules | undefined {
  return [...allRules, ...earlierRules].find((rules) => rules.id === gameId && rules.rulesVersion === rulesVersion);
}
