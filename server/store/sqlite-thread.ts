import { once } from 'node:events';
import { createRequire } from 'node:module';
import { type MessagePort, Worker } from 'node:worker_threads';
import type Libsql from 'libsql';

export interface Request {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

type Reply = { readonly rows: unknown[] } | { readonly error: string };

/** The whole thread. It runs from its own source text, so it needs no loader or bundle, and may use only its arguments. */
function serve(port: MessagePort, Sqlite: typeof Libsql, path: string): void {
  const db = new Sqlite(path);
  // A statement's native memory is invisible to the collector, so each is prepared once.
  const statements = new Map<string, Libsql.Statement<unknown[]>>();
  port.on('message', ({ sql, parameters }: Request) => {
    try {
      // A full disk makes SQLite roll back by itself, and an error here would hide that one.
      if (sql === 'rollback' && !db.inTransaction) return port.postMessage({ rows: [] });
      const statement = statements.get(sql) ?? db.prepare(sql);
      statements.set(sql, statement);
      const values = parameters.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
      const returnsRows = statement.columns().length > 0;
      if (!returnsRows) statement.run(values);
      port.postMessage({ rows: returnsRows ? statement.all(values) : [] });
    } catch (error) {
      const { message, code } = error as Error & { code?: string };
      port.postMessage({ error: code ? `${message} (${code})` : message });
    }
  });
}

const THREAD_SOURCE = `
  const { parentPort, workerData } = require('node:worker_threads');
  let Sqlite;
  try { Sqlite = require(workerData.library); } catch (error) { throw Object.assign(error, { code: 'NO_SQLITE' }); }
  (${serve})(parentPort, Sqlite, workerData.path);`;

/** The native library could not be loaded, so no SQLite file can be opened here. */
export class NoSqliteError extends Error {
  constructor(detail: string) {
    super(
      `SQLite cannot run here: the libsql package has no build for ${process.platform} on ${process.arch}, or that ` +
        'build is not installed. Use the x64 build of Node (Windows on ARM runs it) and install again, or set ' +
        `DATABASE_URL to keep scores in PostgreSQL. Backup files need SQLite too. (${detail.split('\n')[0]})`,
    );
  }
}

/** A SQLite connection on a thread of its own, since its calls block. It takes one query at a time. */
export class SqliteThread {
  private readonly worker: Worker;
  private failure: Error | undefined;

  constructor(private readonly path: string) {
    this.worker = new Worker(THREAD_SOURCE, {
      eval: true,
      execArgv: [],
      workerData: { library: createRequire(import.meta.url).resolve('libsql'), path },
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.worker.on('error', (error: NodeJS.ErrnoException) => {
      this.failure = error.code === 'NO_SQLITE' ? new NoSqliteError(error.message) : error;
    });
  }

  async query(sql: string, parameters: readonly unknown[] = []): Promise<unknown[]> {
    if (this.failure) throw this.failure;
    this.worker.postMessage({ sql, parameters } satisfies Request);
    const [reply] = (await once(this.worker, 'message').catch(() => Promise.reject(this.failure))) as [Reply];
    if ('error' in reply) throw new Error(`${this.path}: ${reply.error}`);
    return reply.rows;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
