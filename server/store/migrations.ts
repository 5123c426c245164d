import { type CreateTableBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import { createJournalTables } from './journal-tables.ts';
import { createKeptTables } from './kept-tables.ts';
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
  '002-removals-and-weeks': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('removals')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .execute();
      await db.schema
        .createTable('blanked_names')
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('seat', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('blanked_names_key', ['id', 'seat'])
        .execute();
      await db.schema
        .alterTable('matches')
        .addColumn('serial', 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
      await db.schema.createIndex('matches_by_serial').on('matches').columns(['serial', 'played_at']).execute();

      // The first schema dropped a week's entries as soon as the clock had passed it.
      const columns = sql.raw(['id', ...BOARD_COLUMNS, 'score', 'names', 'played_at', 'week'].join());
      await sql`delete from entries where week <> 0`.execute(db);
      await sql`insert into entries (${columns})
        select ${columns} from (
          select ${columns}, row_number() over (
            partition by ${sql.raw(BOARD_COLUMNS.join())}, week order by ${sql.raw(BEST_FIRST.join())}) as place
          from matches where ranked = 1 and week <> 0) as placed
        where place <= 10`.execute(db);

      await createKeptTables(db);
      await createJournalTables(db);
    },
  },
  '003-daily-secrets': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('daily_secrets')
        .addColumn('secret', 'text', (column) => column.primaryKey())
        .addColumn('drawn_at', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
};

export const LATEST_SCHEMA: number = Object.keys(migrations).length;

/** Several processes may call this at once: Kysely migrates in one transaction, under a lock. */
export async function migrate(db: Database, last = Object.keys(migrations).at(-1) as string): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateTo(last);
  if (error) throw error;
}

/** How many migrations have run, which is 0 in an empty database. */
export async function schemaVersion(db: Database): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  return tables.some(({ name }) => name === 'kysely_migration') ? checkMigrations(db) : 0;
}

/** Counts the migrations that have run, and throws if one of them is unknown here. */
export async function checkMigrations(db: Database): Promise<number> {
  const applied = await db.selectFrom('kysely_migration').select('name').execute();
  if (applied.some(({ name }) => !Object.hasOwn(migrations, name))) {
    throw new Error('The database comes from a newer release of Wingmates, and was left untouched. Upgrade to use it.');
  }
  return applied.length;
}
