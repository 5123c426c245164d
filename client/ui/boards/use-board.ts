import { useEffect, useState } from 'preact/hooks';
import type { Leaderboard, Period } from '../../../shared/replay/api.ts';
import type { GameOptions } from '../../../shared/sim/game-rules.ts';
import { requestJson } from '../state/request.ts';

/** As the API takes them: an empty value is no filter. */
export interface Filters {
  readonly game: string;
  readonly difficulty: string;
  /** Those that choose a board, such as the ruleset. */
  readonly options: GameOptions;
  readonly players: string;
  readonly period: Period;
  /** Of a daily board, as YYYY-MM-DD. */
  readonly day: string;
  readonly rules: string;
}

export interface BoardAnswer {
  /** What was asked. It differs from the chosen filters until their own answer comes. */
  readonly filters: Filters;
  /** Missing if it could not be fetched. */
  readonly board?: Leaderboard;
}

/** Fetches again whenever `filters` is another object, or `revision` changes. */
export function useBoard(filters: Filters, revision: string | undefined): BoardAnswer | undefined {
  const [answer, setAnswer] = useState<BoardAnswer>();
  useEffect(() => {
    let isWanted = true;
    const { game, options, ...query } = filters;
    void requestJson<Leaderboard>(`api/leaderboard/${game}?${new URLSearchParams({ ...query, ...options })}`).then(
      (board) => isWanted && setAnswer({ filters, board }),
    );
    return () => {
      isWanted = false;
    };
  }, [filters, revision]);
  return answer;
}
