import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { reasonOf } from '../base/system-error.ts';
import { NoSqliteError, SqliteThread } from './sqlite-thread.ts';

/** How long to wait for another process, such as the command line, to let go of the file. */
const BUSY_TIMEOUT_MS = 5000;

/**
 * The default rollback journal is kept on purpose. The database stays one file, and SQLite refuses to write to one
 * that has been deleted or replaced, where a write-ahead log would go on reporting success.
 */
export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => new ThreadDriver(path),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Another process kept the file locked for the whole wait, so a new connection would fare no better. */
export function isBusy(error: unknown): boolean {
  return String(error).includes('SQLITE_BUSY');
}

/** Makes a migration one transaction, which is also its lock against other processes. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** It is its own only connection: `Store` runs one job at a time. */
class ThreadDriver implements Driver, DatabaseConnection {
  private thread!: SqliteThread;

  constructor(private readonly path: string) {}

  init(): Promise<void> {
    return this.open().catch((error: unknown) => {
      if (error instanceof NoSqliteError) throw error;
      // For a path that it cannot use, SQLite says no more than "14".
      const reason = reasonOf(error).replace(/^ConnectionFailed.*/s, 'no permission, or it is a folder');
      throw new Error(`${this.path} cannot be opened (${reason}). Check DATA_DIR, and that this user may write there.`);
    });
  }

  private async open(): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true });
    this.thread = new SqliteThread(this.path);
    try {
      await this.thread.query(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
      // `extra` also syncs the folder, without which a power cut can undo the last commit.
      await this.thread.query('pragma synchronous = extra');
    } catch (error) {
      await this.thread.close();
      throw error;
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return { rows: (await this.thread.query(sql, parameters)) as Row[] };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }

  async beginTransaction(): Promise<void> {
    await this.thread.query('begin immediate');
  }

  async commitTransaction(): Promise<void> {
    await this.thread.query('commit');
  }

  async rollbackTransaction(): Promise<void> {
    await this.thread.query('rollback');
  }

  async releaseConnection(): Promise<void> {}

  destroy(): Promise<void> {
    return this.thread.close();
  }
}
