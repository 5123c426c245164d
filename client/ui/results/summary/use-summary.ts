import { useEffect, useState } from 'preact/hooks';
import type { MatchState } from '../../../../shared/protocol/match-state.ts';
import { gameText } from '../../../i18n/index.ts';
import type { GamePresentation } from '../../../presentation/game-presentation.ts';
import type { Summary, SummaryModule } from '../../../presentation/summary.ts';

type Parts = typeof import('./summary.tsx');

/** A game's summary and the parts that show it, once they are downloaded. The result can do without them. */
export function useSummary(game: GamePresentation, state: MatchState): (Parts & { summary: Summary }) | undefined {
  const [loaded, setLoaded] = useState<[SummaryModule, Parts] | undefined>(undefined);
  useEffect(() => {
    if (game.loadSummary) Promise.all([game.loadSummary(), import('./summary.tsx')]).then(setLoaded, console.error);
    return () => setLoaded(undefined);
  }, [game]);
  return loaded && { ...loaded[1], summary: loaded[0].summaryOf(state, (key, values) => gameText(game, key, values)) };
}
