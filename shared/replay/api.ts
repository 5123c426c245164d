/** What the server and the page agree on about boards and replays. Paths are relative to the page. */

export const REPLAY_EXTENSION = '.wmreplay';
export const REPLAY_ID = /^[0-9a-f]{32}$/;
export const BOARD_SIZE = 10;
export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

export const DAY_MS = 86_400_000;

/** Days are counted from 1970, and begin at 00:00 UTC. */
export function dayOf(timeMs: number): number {
  return Math.floor(timeMs / DAY_MS);
}

export interface BoardEntry {
  /** The whole team in co-op, and otherwise whoever won. */
  readonly names: readonly string[];
  readonly score: number;
  readonly replayId: string;
  readonly players: number;
  /** Empty for a game that has none. */
  readonly difficulty: string;
  /** The options that chose its board, such as `ruleset`. Missing on a game's ordinary boards. */
  readonly options?: Readonly<Record<string, string>>;
  /** ISO 8601. */
  readonly playedAt: string;
}

/** An entry in a list that spans the boards. */
export interface ListedEntry extends BoardEntry {
  readonly game: string;
  readonly rulesVersion: number;
}

export interface Leaderboard {
  /** Best first. */
  readonly entries: readonly BoardEntry[];
  /** The version of the rules that began this board: see `GameRules.boardVersion`. */
  readonly rulesVersion: number;
  /** That of today's boards and of all others, newest first. */
  readonly rulesVersions: readonly number[];
  /** For a daily board: its day, as YYYY-MM-DD. */
  readonly day?: string;
  /** For a daily board: today, and then its own day and the latest others that have one, newest first. */
  readonly days?: readonly string[];
}

/** A match that is in the database. `difficulty` and `players` name the all-time board that `rank` is on. */
export interface Saved extends Pick<BoardEntry, 'replayId' | 'difficulty' | 'players'> {
  /** From 1, or 0 if it has no place there. */
  readonly rank: number;
}

export function replayPath(replayId: string): string {
  return `api/replays/${encodeURIComponent(replayId)}`;
}
