import { LAST_SECTOR } from '../../../shared/games/expedition/ids.ts';
import { runState } from '../../../shared/games/expedition/state.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import type { Phrase } from '../../presentation/game-presentation.ts';
import { sectorNameKey } from './sector-words.ts';

/** How far the team got. */
export function progressOf(state: MatchState): Phrase[] {
  const { sectorNumber: number, sector, wonTick } = runState.of(state);
  if (!sector) return [];
  const values = { number, count: LAST_SECTOR, sector: { key: sectorNameKey(sector) } };
  if (wonTick === 0) return [{ key: 'progress.reached', values }];
  return [{ key: number > LAST_SECTOR ? 'progress.beyond' : 'progress.won', values }];
}
