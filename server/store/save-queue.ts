import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Saved } from '../../shared/replay/api.ts';
import type { StoredMatch } from './matches.ts';

export const MAX_WAITING_MATCHES = 2000;
export const MAX_WAITING_BYTES = 64 * 1024 * 1024;
/** The most matches in one transaction. */
const MAX_BATCH = 100;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
/** Closing gives up after this long without progress. */
const STALL_MS = 3000;

export interface SaveQueueStatus {
  /** Matches that have ended and are not yet in the database. */
  readonly waiting: number;
  /** Failed tries, each of which leaves its matches to be tried again. */
  readonly retries: number;
  /** Matches that were given up. */
  readonly lost: number;
}

/** Stores all of the matches or none, and must be idempotent. It calls `onWritten` for each, before the commit. */
export type BatchWriter = (matches: readonly StoredMatch[], onWritten: (index: number) => void) => Promise<Saved[]>;

interface Waiting {
  readonly match: StoredMatch;
  readonly onSaved: (saved: Saved) => void;
  readonly onFailed: (error: unknown) => void;
  failures: number;
  wasWritten: boolean;
}

/** Holds finished matches until the database has them. Those that wait together share a transaction, and its syncs. */
export class SaveQueue {
  private readonly waiting = new Set<Waiting>();
  private retries = 0;
  private lost = 0;
  private batchSize = MAX_BATCH;
  private pauseMs = FIRST_PAUSE_MS;
  private isWriting = false;
  private retryTimer: NodeJS.Timeout | undefined;
  private progressAtMs = 0;
  private phase: 'open' | 'closing' | 'closed' = 'open';

  constructor(
    private readonly write: BatchWriter,
    private readonly log: Logger,
  ) {}

  status(): SaveQueueStatus {
    return { waiting: this.waiting.size, retries: this.retries, lost: this.lost };
  }

  /** Rejects as soon as a try fails. The match stays in the queue, and `onLateSave` hears if it is saved after all. */
  add(match: StoredMatch, onLateSave?: (saved: Saved) => void): Promise<Saved> {
    return new Promise((resolve, reject) => {
      let onSaved: (saved: Saved) => void = resolve;
      const onFailed = (error: unknown): void => {
        onSaved = (saved): void => onLateSave?.(saved);
        reject(error);
      };
      const refusal = this.refusalOf(match);
      if (refusal) {
        this.countLost(match.row, refusal);
        return reject(refusal);
      }
      this.waiting.add({ match, onSaved: (saved) => onSaved(saved), onFailed, failures: 0, wasWritten: false });
      void this.flush();
    });
  }

  /** Logs and counts a match that will never be saved. */
  countLost({ game, score }: { game: string; score?: number }, err: unknown): void {
    this.lost++;
    this.log.error({ err, game, score }, 'A match could not be saved, and is lost.');
  }

  /** Waits for as long as saves make progress, and gives up the rest. */
  async close(): Promise<void> {
    this.phase = 'closing';
    this.progressAtMs = performance.now();
    if (this.waiting.size > 0) this.log.info({ waiting: this.waiting.size }, 'Waiting for matches to be saved.');
    void this.flush();
    while (this.waiting.size > 0 && performance.now() - this.progressAtMs < STALL_MS) await sleep(10);

    this.phase = 'closed';
    clearTimeout(this.retryTimer);
    const error = new Error('The server stopped before the database took the match.');
    for (const { match, onFailed } of this.waiting) {
      this.countLost(match.row, error);
      onFailed(error);
    }
    this.waiting.clear();
  }

  private refusalOf({ file }: StoredMatch): Error | undefined {
    if (this.phase === 'closed') return new Error('The archive has been closed.');
    const bytes = [...this.waiting].reduce((sum, { match }) => sum + match.file.length, file.length);
    const isFull = this.waiting.size >= MAX_WAITING_MATCHES || bytes > MAX_WAITING_BYTES;
    return isFull ? new Error('Too many matches are waiting for the database.') : undefined;
  }

  private async flush(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    clearTimeout(this.retryTimer);
    while (this.waiting.size > 0 && (await this.writeBatch()));
    this.isWriting = false;
    if (this.waiting.size === 0) return;
    const pauseMs = this.phase === 'open' ? this.pauseMs : FIRST_PAUSE_MS;
    this.retryTimer = setTimeout(() => this.flush(), pauseMs).unref();
    this.pauseMs = Math.min(2 * this.pauseMs, LONGEST_PAUSE_MS);
  }

  /** A failure halves the batch and sends its matches to the back, so that one bad match cannot block the others. */
  private async writeBatch(): Promise<boolean> {
    const batch = [...this.waiting].sort((a, b) => a.failures - b.failures).slice(0, this.batchSize);
    let results: Saved[];
    try {
      results = await this.write(
        batch.map(({ match }) => match),
        (index) => this.noteWritten(batch[index] as Waiting),
      );
    } catch (err) {
      this.noteFailure(batch, err);
      return false;
    }
    this.progressAtMs = performance.now();
    this.batchSize = Math.min(2 * this.batchSize, MAX_BATCH);
    this.pauseMs = FIRST_PAUSE_MS;
    for (const [index, item] of batch.entries()) if (this.waiting.delete(item)) item.onSaved(results[index] as Saved);
    return true;
  }

  /** Only the first time is progress, or a commit that always fails would keep `close` waiting. */
  private noteWritten(item: Waiting): void {
    if (!item.wasWritten) this.progressAtMs = performance.now();
    item.wasWritten = true;
  }

  private noteFailure(batch: readonly Waiting[], err: unknown): void {
    if (this.phase === 'closed') return;
    if (batch.some(({ failures }) => failures === 0)) {
      this.log.error({ err, waiting: this.waiting.size }, 'A match could not be saved yet, and will be tried again.');
    }
    this.retries++;
    this.batchSize = Math.ceil(batch.length / 2);
    for (const item of batch) item.failures++;
    for (const { onFailed } of this.waiting) onFailed(err);
  }
}
