import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export interface SqlRequest {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

type Reply = { readonly rows: unknown[] } | { readonly error: string };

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
    // The build keeps this file beside the bundle.
    this.worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      execArgv: [],
      workerData: path,
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.worker.on('error', (error: NodeJS.ErrnoException) => {
      this.failure = error.code === 'NO_SQLITE' ? new NoSqliteError(error.message) : error;
    });
  }

  async query(sql: string, parameters: readonly unknown[] = []): Promise<unknown[]> {
    if (this.failure) throw this.failure;
    this.worker.postMessage({ sql, parameters } satisfies SqlRequest);
    const [reply] = (await once(this.worker, 'message').catch(() => Promise.reject(this.failure))) as [Reply];
    if ('error' in reply) throw new Error(`${this.path}: ${reply.error}`);
    return reply.rows;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
