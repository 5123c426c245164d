import { type SelectQueryBuilder, sql } from 'kysely';
import {
  BOARD_SIZE,
  type BoardEntry,
  DAY_MS,
  dayOf,
  type Leaderboard,
  type ListedEntry,
  type Period,
} from '../../shared/replay/api.ts';
import type { GameOptions } from '../../shared/sim/game-rules.ts';
import { DAILY_PATTERN, dateOf, parseVariant, SUFFIX_START, suffixOf } from './board-variant.ts';
import type { BoardKey, Database, Tables } from './tables.ts';

// A board's best matches are copied into `entries` whenever they change. Reading merges a few hundred of those rows
// at most, however many matches are stored. Past weeks keep their rows, so the clock only picks which week to show.

export const ALL_TIME = 0;
const LISTED_DAYS = 30;
const COPIED_COLUMNS = ['id', 'game', 'rules_version', 'difficulty', 'players', 'score', 'names', 'played_at'] as const;

/** Weeks begin on Monday at 00:00 UTC. 1970 began on a Thursday. */
export function weekOf(timeMs: number): number {
  return Math.floor((timeMs / DAY_MS + 3) / 7);
}

/** What is left out is not filtered by. */
export interface BoardQuery {
  readonly game: string;
  readonly rulesVersion: number;
  readonly difficulty?: string | undefined;
  /** Boards that options choose never mix, so without this the ordinary boards are read. */
  readonly options?: GameOptions | undefined;
  readonly players?: number | undefined;
  readonly period?: Period | undefined;
}

export async function readBoard(db: Database, query: BoardQuery, nowMs: number): Promise<BoardEntry[]> {
  const { game, rulesVersion, difficulty, players, period } = query;
  const week = period === 'week' ? weekOf(nowMs) : ALL_TIME;
  const suffix = suffixOf(query.options);
  const rows = await db
    .selectFrom('entries')
    .selectAll()
    .where((row) => row.and({ week, game, rules_version: rulesVersion, players }))
    .where((row) => {
      if (difficulty !== undefined) return row('difficulty', '=', difficulty + suffix);
      return suffix ? row('difficulty', 'like', `%${suffix}`) : row('difficulty', 'not like', `%${SUFFIX_START}%`);
    })
    .$call(best)
    .execute();
  return rows.map(toEntry);
}

/** A board, with the other versions of the rules that have one. */
export async function readLeaderboard(
  db: Database,
  query: BoardQuery,
  presentVersion: number,
  nowMs: number,
): Promise<Leaderboard> {
  const stored = await db
    .selectFrom('entries')
    .select('rules_version')
    .distinct()
    .where((row) => row.and({ week: ALL_TIME, game: query.game }))
    .execute();
  const versions = new Set([presentVersion, ...stored.map((row) => row.rules_version)]);
  const day = query.options?.day;
  return {
    ...(day && { day, days: await listDays(db, query, day, nowMs) }),
    entries: await readBoard(db, query, nowMs),
    rulesVersion: query.rulesVersion,
    rulesVersions: [...versions].sort((a, b) => b - a),
  };
}

/** `shownDay` is listed even if it has no entry, so that the page can name the board that it shows. */
async function listDays(
  db: Database,
  { game, rulesVersion }: BoardQuery,
  shownDay: string,
  nowMs: number,
): Promise<string[]> {
  const boards = await db
    .selectFrom('entries')
    .select('difficulty')
    .distinct()
    .where((row) => row.and({ week: ALL_TIME, game, rules_version: rulesVersion }))
    .where('difficulty', 'like', DAILY_PATTERN)
    .execute();
  const days = boards.map(({ difficulty }) => parseVariant(difficulty).options?.day as string);
  const today = dateOf(dayOf(nowMs));
  const others = [...new Set([today, shownDay, ...days.sort().reverse()])].slice(1, LISTED_DAYS);
  return [today, ...others.sort().reverse()];
}

/** Every match that is on any board, once. */
export async function listEntries(db: Database, nowMs: number): Promise<ListedEntry[]> {
  const rows = await db
    .selectFrom('entries')
    .select(COPIED_COLUMNS)
    .distinct()
    .where('week', 'in', [ALL_TIME, weekOf(nowMs)])
    .orderBy('game')
    .orderBy('rules_version', 'desc')
    .orderBy('score', 'desc')
    .orderBy('played_at')
    .execute();
  return rows.map(toListedEntry);
}

export function toListedEntry(row: Omit<Tables['entries'], 'week'>): ListedEntry {
  return { game: row.game, rulesVersion: row.rules_version, ...toEntry(row) };
}

/** Copies a board's best matches afresh, for all time and for one week. */
export async function refillBoard(db: Database, key: BoardKey, weekOfMatch: number): Promise<void> {
  const { game, rules_version, difficulty, players } = key;
  const board = { game, rules_version, difficulty, players };
  for (const week of [ALL_TIME, weekOfMatch]) {
    await db
      .deleteFrom('entries')
      .where((row) => row.and({ ...board, week }))
      .execute();
    const matches = db
      .selectFrom('matches')
      .select([...COPIED_COLUMNS, sql<number>`cast(${week} as integer)`.as('period')])
      .where((row) => row.and({ ranked: 1, ...board, week: week === ALL_TIME ? undefined : week }))
      .$call(best);
    await db
      .insertInto('entries')
      .columns([...COPIED_COLUMNS, 'week'])
      .expression(matches)
      .execute();
  }
}

/** Of equal scores, the earlier stands higher. */
function best<Table extends 'entries' | 'matches', Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
): SelectQueryBuilder<Tables, Table, Row> {
  return query.orderBy(sql.ref('score'), 'desc').orderBy(sql.ref('played_at')).orderBy(sql.ref('id')).limit(BOARD_SIZE);
}

function toEntry({ names, score, id, players, difficulty, played_at }: Omit<Tables['entries'], 'week'>): BoardEntry {
  const playedAt = new Date(played_at).toISOString();
  return { names: JSON.parse(names) as string[], score, replayId: id, players, ...parseVariant(difficulty), playedAt };
}
