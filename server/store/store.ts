import { join } from 'node:path';
import { type Dialect, Kysely, sql } from 'kysely';
import { pendingJobs } from '../base/pending-jobs.ts';
import { checkMigrations, LATEST_SCHEMA, migrate, schemaVersion } from './migrations.ts';
import { postgresDialect } from './postgres.ts';
import { isBusy, sqliteDialect } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

export interface StoreLocation {
  readonly dataDir: string;
  /** PostgreSQL, in place of the embedded database. */
  readonly databaseUrl?: string | undefined;
}

/** From asking to the answer, waiting included. */
const JOB_LIMIT_MS = 15_000;
/** Beyond this many waiting jobs reads are refused, so that a flood of them cannot crowd out a save. */
const MAX_JOBS_FOR_READS = 200;
/** Connecting is costly, so after a failure only writes try again this soon. */
const RECONNECT_DELAY_MS = 1000;
/** A migration's queries may cover every stored match. */
const MIGRATION_QUERY_MS = 600_000;

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'wingmates.db');
}

type Job<T> = (db: Database) => Promise<T>;
type RetryListener = (cause: unknown) => void;
type DialectFactory = (queryTimeoutMs?: number) => Dialect;

function dialectAt({ dataDir, databaseUrl }: StoreLocation): DialectFactory {
  return (timeoutMs) => (databaseUrl ? postgresDialect(databaseUrl, timeoutMs) : sqliteDialect(databaseFile(dataDir)));
}

/**
 * Runs jobs one at a time on one connection. It connects and migrates on first use and again after any failure, so it
 * recovers by itself when a disk or a server comes back.
 */
export class Store {
  private db: Database | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private jobCount = 0;
  private lastFailure: { error: unknown; atMs: number } | undefined;
  private isClosed = false;

  private constructor(
    private readonly dialect: DialectFactory,
    /** A database with an older schema is migrated. */
    private readonly neededSchema: number,
    private readonly onRetry?: RetryListener,
  ) {}

  static at(location: StoreLocation, onRetry?: RetryListener): Store {
    return new Store(dialectAt(location), LATEST_SCHEMA, onRetry);
  }

  /** Leaves an older schema as it is, since the release that made it may still be running. */
  static forReading(location: StoreLocation): Store {
    return new Store(dialectAt(location), 1);
  }

  /** Never migrates. */
  static ofBackup(file: string): Store {
    return new Store(() => sqliteDialect(file), 0);
  }

  read<T>(job: Job<T>): Promise<T> {
    if (this.jobCount >= MAX_JOBS_FOR_READS) return Promise.reject(new Error('The database is too busy.'));
    return this.enqueue(async () => {
      const { db, lastFailure } = this;
      if (!db && lastFailure && performance.now() - lastFailure.atMs < RECONNECT_DELAY_MS) throw lastFailure.error;
      return this.attempt(job);
    });
  }

  /** One transaction, alone among the writers of every process. The job may be tried twice, so it must be idempotent. */
  write<T>(job: Job<T>): Promise<T> {
    const inTransaction: Job<T> = (db) =>
      db.transaction().execute(async (transaction) => {
        // A newer process may have migrated since this one connected.
        await checkMigrations(transaction);
        // This row is the lock in PostgreSQL.
        await transaction.updateTable('usage').set({ bytes: sql`bytes` }).execute();
        return job(transaction);
      });
    return this.enqueue(() => this.attempt(inTransaction));
  }

  /** Finishes the jobs that were already asked for. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue;
    await this.disconnect();
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    if (this.isClosed) return Promise.reject(new Error('The database has been closed.'));
    this.jobCount++;
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new Error(`The database did not answer within ${JOB_LIMIT_MS / 1000} s.`));
      }, JOB_LIMIT_MS);
      this.queue = this.queue.then(async () => {
        if (!isLate) await pendingJobs.track(work()).then(resolve, reject);
        clearTimeout(timer);
        this.jobCount--;
      });
    });
  }

  /** A connection may have gone stale since its last use, so a job that fails on it is retried once on a new one. */
  private async attempt<T>(job: Job<T>): Promise<T> {
    const isFresh = !this.db;
    try {
      if (!this.db) {
        this.db = new Kysely<Tables>({ dialect: this.dialect() });
        // An up-to-date database is only read, so that it opens on a full or read-only disk too.
        if ((await schemaVersion(this.db)) < this.neededSchema) await this.upgrade();
      }
      return await job(this.db);
    } catch (error) {
      await this.disconnect();
      if (isFresh || isBusy(error)) {
        this.lastFailure = { error, atMs: performance.now() };
        throw error;
      }
      this.onRetry?.(error);
      return this.attempt(job);
    }
  }

  private async upgrade(): Promise<void> {
    const db = new Kysely<Tables>({ dialect: this.dialect(MIGRATION_QUERY_MS) });
    await migrate(db).finally(() => db.destroy());
  }

  private async disconnect(): Promise<void> {
    const { db } = this;
    this.db = undefined;
    await db?.destroy();
  }
}
