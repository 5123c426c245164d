import type { SelectQueryBuilder } from 'kysely';
import { DAY_MS } from '../../shared/replay/api.ts';
import { DAILY_PATTERN } from './board-variant.ts';
import { ALL_TIME, weekOf } from './boards.ts';
import { deleteMatch } from './matches.ts';
import type { Database, MatchRow, Tables } from './tables.ts';

/** The limits on matches that are on no board, and in no kept room's history. */
export interface Retention {
  /** Without it nothing goes by age, so a wrong clock cannot delete anything. */
  readonly days: number | undefined;
  readonly megabytes: number;
}

export const DEFAULT_RETENTION: Retention = { days: undefined, megabytes: 1024 };

/** Keeps a transaction short. */
const BATCH_SIZE = 100;

/** Removes one batch of the matches that are past each limit, and says whether more may be due. */
export async function prune(db: Database, { days, megabytes }: Retention, nowMs: number): Promise<boolean> {
  const hasMoreExpired = days !== undefined && (await pruneByAge(db, days, nowMs));
  return (await pruneBySize(db, megabytes * 1024 * 1024, nowMs)) || hasMoreExpired;
}

async function pruneByAge(db: Database, days: number, nowMs: number): Promise<boolean> {
  const expired = await offBoards(db, weekOf(nowMs))
    .where('played_at', '<', Math.round(nowMs - days * DAY_MS))
    .orderBy('played_at')
    .execute();
  for (const match of expired) await deleteMatch(db, match);
  return expired.length === BATCH_SIZE;
}

/** The replays of boards and kept rooms do not count, or they could leave no room for the match that has just ended. */
async function pruneBySize(db: Database, limitBytes: number, nowMs: number): Promise<boolean> {
  const { bytes } = await db.selectFrom('usage').select('bytes').executeTakeFirstOrThrow();
  if (bytes <= limitBytes) return false;
  const firstWeek = await firstKeptWeek(db, nowMs);
  const { keptBytes } = await db
    .selectFrom('matches')
    .select((row) => row.fn.sum<number | null>('bytes').as('keptBytes'))
    .where('id', 'in', boardIds(db, firstWeek).union(db.selectFrom('kept_results').select('replay_id as id')))
    .executeTakeFirstOrThrow();

  let excessBytes = bytes - (keptBytes ?? 0) - limitBytes;
  if (excessBytes <= 0) return false;
  const oldest = await offBoards(db, firstWeek).orderBy('serial').orderBy('played_at').execute();
  for (const match of oldest) {
    await deleteMatch(db, match);
    excessBytes -= match.bytes;
    if (excessBytes <= 0) return false;
  }
  return oldest.length === BATCH_SIZE;
}

/** The last week with a board before this one. If the clock is fast, that is the true present week. */
async function firstKeptWeek(db: Database, nowMs: number): Promise<number> {
  const { week } = await db
    .selectFrom('entries')
    .select((row) => row.fn.max<number | null>('week').as('week'))
    .where('week', '>', ALL_TIME)
    .where('week', '<', weekOf(nowMs))
    .executeTakeFirstOrThrow();
  return week ?? weekOf(nowMs);
}

/**
 * The matches on an all-time board, or on that of a week from `firstWeek` on. Daily boards are kept only as the weekly
 * ones are, since there is no end to their number.
 */
function boardIds(db: Database, firstWeek: number): SelectQueryBuilder<Tables, 'entries', { id: string }> {
  return db
    .selectFrom('entries')
    .select('entries.id')
    .where((row) =>
      row.or([
        row('entries.week', '=', ALL_TIME).and('entries.difficulty', 'not like', DAILY_PATTERN),
        row('entries.week', '>=', firstWeek),
      ]),
    );
}

function offBoards(db: Database, firstWeek: number): SelectQueryBuilder<Tables, 'matches', MatchRow> {
  return db
    .selectFrom('matches')
    .selectAll()
    .where('id', 'not in', boardIds(db, firstWeek))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('kept_results').select('replay_id').whereRef('replay_id', '=', 'matches.id'))),
    )
    .limit(BATCH_SIZE);
}
