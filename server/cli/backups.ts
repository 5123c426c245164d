import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { backUp, datedBackupName, restore } from '../store/backup.ts';
import type { StoreLocation } from '../store/store.ts';
import { CommandError, withDatabase } from './database.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function backUpTo(location: StoreLocation, fileOrFolder: string): Promise<void> {
  const isFolder = /[/\\]$/.test(fileOrFolder) || (await stat(fileOrFolder).catch(() => undefined))?.isDirectory();
  const path = isFolder ? join(fileOrFolder, datedBackupName()) : fileOrFolder;
  const count = await interruptible('Interrupted. No backup was made.', (signal) =>
    withDatabase(location, { access: 'read' }, (store) => backUp(store, path, signal)),
  );
  console.log(`Matches backed up to ${resolve(path)}: ${count}`);
}

export function restoreFrom(location: StoreLocation, path: string): Promise<void> {
  return interruptible('Interrupted. Run the same command again to add the remaining matches.', (signal) =>
    withDatabase(location, { access: 'create' }, async (store) => {
      const { added, keptOut, removed, keptRoomsAdded } = await restore(path, store, signal);
      console.log(`Matches added: ${added}`);
      if (keptRoomsAdded > 0) console.log(`Kept rooms added: ${keptRoomsAdded}`);
      if (keptOut > 0) console.log(`Left out, since they were removed from this database: ${keptOut}`);
      if (removed > 0) console.log(`Removed, since the backup records their removal: ${removed}`);
    }),
  );
}

/** A signal asks the job to stop, so that it can clean up. A second changes nothing: npm passes on each Ctrl+C. */
async function interruptible<T>(message: string, job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new CommandError(message));
  for (const name of STOP_SIGNALS) process.on(name, abort);
  try {
    return await job(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort);
  }
}
