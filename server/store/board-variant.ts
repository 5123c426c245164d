import { DAY_MS } from '../../shared/replay/api.ts';
import type { GameOptions } from '../../shared/sim/game-rules.ts';

// The `difficulty` column tells a game's boards apart. It holds the difficulty, and for a board that other options
// choose, such as that of the party rules, a suffix: `|ruleset=party`. A daily board's suffix starts with its
// day: `|day=2027-01-01&route=daily`.

export const SUFFIX_START = '|';

export const DAILY_PATTERN = `%${SUFFIX_START}day=%`;

/** As YYYY-MM-DD. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export interface BoardVariant {
  readonly difficulty: string;
  /** Missing for the game's ordinary boards. */
  readonly options?: GameOptions;
}

export function suffixOf(options: GameOptions = {}): string {
  const query = new URLSearchParams(options);
  query.sort();
  return query.size > 0 ? `${SUFFIX_START}${query}` : '';
}

export function parseVariant(column: string): BoardVariant {
  const [difficulty = '', query] = column.split(SUFFIX_START);
  return query ? { difficulty, options: Object.fromEntries(new URLSearchParams(query)) } : { difficulty };
}
