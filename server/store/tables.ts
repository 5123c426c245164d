import type { Generated, Kysely } from 'kysely';
import type { JournalTables } from './journal-tables.ts';
import type { KeptTables } from './kept-tables.ts';

/** Identifies one stored board. A board with fewer filters is read by merging several of these. */
export interface BoardKey {
  game: string;
  /** The `boardVersion` of the rules that played the match. */
  rules_version: number;
  /** Empty for a game that has none. */
  difficulty: string;
  players: number;
}

interface Score extends BoardKey {
  /** The replay's id. */
  id: string;
  score: number;
  /** A JSON array. */
  names: string;
  /** Milliseconds since 1970. */
  played_at: number;
  /** See `weekOf`. */
  week: number;
}

export interface MatchRow extends Score {
  /** 1 if it may be on a board, else 0. */
  ranked: number;
  /** What it counts for against the retention's size. */
  bytes: number;
}

export interface Tables extends KeptTables, JournalTables {
  /** `serial` counts up as this database saves matches. It is 0 for those that were restored or migrated. */
  matches: MatchRow & { serial: Generated<number> };
  replays: { id: string; file: Uint8Array };
  /** Copies of the best matches of each board in each week, with `ALL_TIME` as the week of the all-time ones. */
  entries: Score;
  /** The matches that the owner removed, so that no backup brings them back. */
  removals: { id: string };
  /** The seats of matches whose names the owner blanked. */
  blanked_names: { id: string; seat: number };
  /** What the daily seeds are drawn from. There is more than one only after a restore. */
  daily_secrets: { secret: string; drawn_at: number };
  /** One row: the sum of `matches.bytes`. */
  usage: { bytes: number };
  /** Kysely's own record. */
  kysely_migration: { name: string };
}

export type Database = Kysely<Tables>;
