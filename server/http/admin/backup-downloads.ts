import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { Logger } from 'pino';
import { UNREAD_TIMEOUT_MS } from '../../limits/per-address.ts';
import { datedBackupName, withBackup } from '../../store/backup.ts';
import type { Store, StoreLocation } from '../../store/store.ts';
import { AdminError } from './error.ts';

/** Makes a backup on disk, streams it and removes it. It does one at a time, since each is as large as the database. */
export class BackupDownloads {
  private readonly folder: string;
  private running: { controller: AbortController; done: Promise<unknown> } | undefined;

  constructor(
    private readonly store: Store,
    { dataDir, databaseUrl }: StoreLocation,
    private readonly log: Logger,
  ) {
    // The system's temporary folder may be in memory, but with PostgreSQL there may be no other.
    this.folder = databaseUrl ? tmpdir() : dataDir;
  }

  async send(response: Response): Promise<void> {
    // One whose response has closed is only clearing up.
    if (this.running?.controller.signal.aborted) await this.running.done;
    if (this.running) throw new AdminError('backupRunning');
    if (response.closed) return;
    const controller = new AbortController();
    response.once('close', () => controller.abort());
    const sending = this.makeAndSend(response, controller.signal).finally(() => {
      this.running = undefined;
    });
    this.running = { controller, done: sending.catch(() => {}) };
    return sending;
  }

  /** Ends a download that is under way, and waits until its file is gone. */
  async stop(): Promise<void> {
    this.running?.controller.abort();
    await this.running?.done;
  }

  private async makeAndSend(response: Response, signal: AbortSignal): Promise<void> {
    // Nothing is sent while the backup is made, however long that takes.
    response.setTimeout(0);
    try {
      const matches = await withBackup(this.store, this.folder, signal, async (file) => {
        const { size } = await stat(file);
        response.setTimeout(UNREAD_TIMEOUT_MS).attachment(datedBackupName()).type('bin');
        await pipeline(createReadStream(file), response.set('Content-Length', String(size)), { signal });
      });
      this.log.info({ matches }, 'the owner downloaded a backup');
    } catch (err) {
      if (signal.aborted || response.headersSent) return void response.destroy();
      this.log.error({ err }, 'a backup could not be made');
      throw new AdminError('backupFailed');
    }
  }
}
