import { schemaVersion } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

export type DailySecret = Tables['daily_secrets'];

/** The oldest is the one in force. So a backup's secret replaces the one that a new database drew before the restore. */
export function readDailySecret(db: Database): Promise<DailySecret | undefined> {
  return db.selectFrom('daily_secrets').selectAll().orderBy('drawn_at').orderBy('secret').executeTakeFirst();
}

/** The same for any schema version. Finding the version lists every table, which is too slow to poll. */
export async function readDailySecretOfAnySchema(db: Database): Promise<DailySecret | undefined> {
  return (await schemaVersion(db)) < 3 ? undefined : readDailySecret(db);
}

export async function addDailySecret(db: Database, secret: DailySecret): Promise<void> {
  await db
    .insertInto('daily_secrets')
    .values(secret)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
