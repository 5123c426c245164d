import { ALL_TIME, DAY_MS, isOnBoard, weekOf } from './boards.ts';
import { deleteRows } from './matches.ts';
import type { Database } from './tables.ts';

/** The limits on matches that are on no board. */
export interface Retention {
  /** Without it nothing goes by age, so a wrong clock cannot delete anything. */
  readonly days: number | undefined;
  readonly megabytes: number;
}

export const DEFAULT_RETENTION = { days: 30, megabytes: 1024 } satisfies Retention;

/** Keeps a transaction short. */
const BATCH_SIZE = 100;

/** Removes one batch of the oldest matches that are past a limit, and says whether more may be due. */
export async function prune(db: Database, { days, megabytes }: Retention, nowMs: number): Promise<boolean> {
  await db.deleteFrom('entries').where('week', '>', ALL_TIME).where('week', '<', weekOf(nowMs)).execute();

  let excessBytes = await bytesOver(db, megabytes * 1024 * 1024);
  const expiryMs = days === undefined ? 0 : Math.round(nowMs - days * DAY_MS);
  const oldest = await db
    .selectFrom('matches')
    .select(['id', 'bytes', 'played_at'])
    .where((row) => row.not(isOnBoard(row)))
    .$if(excessBytes <= 0, (query) => query.where('played_at', '<', expiryMs))
    .orderBy('played_at')
    .limit(BATCH_SIZE)
    .execute();
  for (const match of oldest) {
    if (excessBytes <= 0 && match.played_at >= expiryMs) return false;
    await deleteRows(db, match);
    excessBytes -= match.bytes;
  }
  return oldest.length === BATCH_SIZE;
}

/** The boards' own replays do not count, or full boards could leave no room for the match that has just ended. */
async function bytesOver(db: Database, limitBytes: number): Promise<number> {
  const { bytes } = await db.selectFrom('usage').select('bytes').executeTakeFirstOrThrow();
  if (bytes <= limitBytes) return 0;
  const { keptBytes } = await db
    .selectFrom('matches')
    .select((row) => row.fn.sum<number | null>('bytes').as('keptBytes'))
    .where('id', 'in', db.selectFrom('entries').select('id'))
    .executeTakeFirstOrThrow();
  return bytes - (keptBytes ?? 0) - limitBytes;
}
