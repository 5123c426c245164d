import { type CreateTableBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Database } from './tables.ts';

const BOARD_COLUMNS = ['game', 'rules_version', 'difficulty', 'players'];
const BEST_FIRST = ['score desc', 'played_at', 'id'];

/** Applied in the order of their names. A released one never changes. */
const migrations: Record<string, Migration> = {
  '001-matches': {
    async up(db: Kysely<{ usage: { bytes: number } }>): Promise<void> {
      const scoreTable = (name: string): CreateTableBuilder<string, string> =>
        db.schema
          .createTable(name)
          .addColumn('id', 'text', (column) => column.notNull())
          .addColumn('game', 'text', (column) => column.notNull())
          .addColumn('rules_version', 'integer', (column) => column.notNull())
          .addColumn('difficulty', 'text', (column) => column.notNull())
          .addColumn('players', 'integer', (column) => column.notNull())
          .addColumn('score', 'double precision', (column) => column.notNull())
          .addColumn('names', 'text', (column) => column.notNull())
          .addColumn('played_at', 'bigint', (column) => column.notNull())
          .addColumn('week', 'integer', (column) => column.notNull());
      const index = (name: string, table: string, columns: string[]): Promise<void> =>
        db.schema.createIndex(name).on(table).columns(columns).execute();

      await scoreTable('matches')
        .addColumn('ranked', 'integer', (column) => column.notNull())
        .addColumn('bytes', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('matches_key', ['id'])
        .execute();
      await index('matches_by_age', 'matches', ['played_at']);
      await index('matches_of_all_time', 'matches', ['ranked', ...BOARD_COLUMNS, ...BEST_FIRST]);
      await index('matches_of_week', 'matches', ['ranked', ...BOARD_COLUMNS, 'week', ...BEST_FIRST]);

      await scoreTable('entries').addPrimaryKeyConstraint('entries_key', ['id', 'week']).execute();
      await index('entries_by_board', 'entries', ['week', ...BOARD_COLUMNS]);

      await db.schema
        .createTable('replays')
        .addColumn('id', 'text', (column) => column.primaryKey())
        // SQLite takes any type name, and stores bytes as they are.
        .addColumn('file', sql`bytea`, (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('usage')
        .addColumn('bytes', 'bigint', (column) => column.notNull())
        .execute();
      await db.insertInto('usage').values({ bytes: 0 }).execute();
    },
  },
};

/** Several processes may call this at once: Kysely migrates in one transaction, under a lock. */
export async function migrate(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const hasRecord = tables.some(({ name }) => name === 'kysely_migration');
  // An up-to-date database is only read, so that it opens on a full or read-only disk too.
  if (hasRecord && (await checkMigrations(db)) === Object.keys(migrations).length) return;
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}

/** Counts the migrations that have run, and throws if one of them is unknown here. */
export async function checkMigrations(db: Database): Promise<number> {
  const applied = await db.selectFrom('kysely_migration').select('name').execute();
  if (applied.some(({ name }) => !Object.hasOwn(migrations, name))) {
    throw new Error('The database comes from a newer release of Wingmates, and was left untouched. Upgrade to use it.');
  }
  return applied.length;
}
