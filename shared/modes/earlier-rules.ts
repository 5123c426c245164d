import type { StateHash } from '../sim/hash.ts';
import type { Mode } from '../sim/mode.ts';
import { campaignVersion1 } from './campaign/earlier-versions.ts';
import { classic } from './classic/index.ts';
import { gallery } from './gallery/index.ts';
import { holdon } from './holdon/index.ts';
import { raid } from './raid/index.ts';
import { modes } from './registry.ts';
import { runner } from './runner/index.ts';
import { hashVersion1 } from './version-1.ts';

/** A version of a game's rules that a replay can name. */
export interface RecordedRules extends Mode {
  /** Only for a version whose replays were not hashed with `hashScene`. */
  readonly hash?: StateHash;
}

/** Released versions that rooms no longer play. They stay so that their replays play, and they never change. */
export const earlierRules: readonly RecordedRules[] = [campaignVersion1, classic, raid, holdon, gallery, runner].map(
  (mode) => ({
    ...mode,
    rulesVersion: 1,
    hash: hashVersion1,
  }),
);

export function findRules(gameId: string, rulesVersion: number): RecordedRules | undefined {
  return [...modes, ...earlierRules].find((mode) => mode.id === gameId && mode.rulesVersion === rulesVersion);
}
