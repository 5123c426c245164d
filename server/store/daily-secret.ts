import { schemaVersion } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

export type DailySecret = Tables['daily_secrets'];

/**
 * The oldest is the one in force. So a backup's secret replaces the one that a new database drew before the restore.
 * Works on every schema version.
 */
export async function readDailySecret(db: Database): Promise<DailySecret | undefined> {
  if ((await schemaVersion(db)) < 3) return undefined;
  return db.selectFrom('daily_secrets').selectAll().orderBy('drawn_at').orderBy('secret').executeTakeFirst();
}

export async function addDailySecret(db: Database, secret: DailySecret): Promise<void> {
  await db
    .insertInto('daily_secrets')
    .values(secret)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
