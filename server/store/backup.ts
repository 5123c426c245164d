import { constants } from 'node:fs';
import { access, rename, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { reasonOf } from '../base/system-error.ts';
import { applyBlanks, readBlanks, recordBlank } from './blanked-names.ts';
import { addDailySecret, readDailySecretOfAnySchema } from './daily-secret.ts';
import { copyKeptRooms } from './kept-copy.ts';
import { addMatch, matchesAfter, readRemovals, recordRemoval } from './matches.ts';
import { inScratchFolder } from './scratch-folder.ts';
import { NoSqliteError, SqliteThread } from './sqlite-thread.ts';
import { databaseFile, Store } from './store.ts';

// A backup is an embedded database, whichever kind it was made from. Matches do not depend on one another, so copying
// them a few at a time is consistent, and never holds up a running server.

const BATCH_SIZE = 25;

/** A problem with the backup file, and not with the database. */
export class BackupError extends Error {}

export interface CopyCounts {
  readonly added: number;
  /** Matches of the source that were left out, since they were removed from the target. */
  readonly keptOut: number;
  /** Matches of the target that went, since they were removed from the source. */
  readonly removed: number;
  readonly keptRoomsAdded: number;
}

/** Returns how many matches it holds. The file appears only once it is complete. */
export async function backUp(source: Store, path: string, signal: AbortSignal): Promise<number> {
  const folder = dirname(resolve(path));
  if (await stat(path).catch(() => undefined)) throw new BackupError(`${path} exists already. Choose another name.`);
  return withBackup(source, folder, signal, (file) => rename(file, path).catch(unwritableIn(folder)));
}

/** Makes a backup in a hidden part of the folder, and removes whatever `use` leaves of it. Returns its count of matches. */
export async function withBackup(
  source: Store,
  folder: string,
  signal: AbortSignal,
  use: (file: string) => Promise<void>,
): Promise<number> {
  const unwritable = unwritableIn(folder);
  await access(`${folder}/`, constants.W_OK).catch(unwritable);
  return inScratchFolder(folder, async (dataDir) => {
    const target = Store.at({ dataDir });
    const write: Store['write'] = (job) => target.write(job).catch(unwritable);
    const { added } = await copy(source, { write }, signal).finally(() => target.close());
    await use(databaseFile(dataDir));
    return added;
  });
}

export function datedBackupName(): string {
  return `wingmates-${new Date().toISOString().replace(/[:.]/g, '-')}.db`;
}

function unwritableIn(folder: string): (error: unknown) => never {
  return (error) => {
    throw new BackupError(`The backup cannot be written to the folder ${folder}: ${reasonOf(error)}.`);
  };
}

/** Adds the matches that the target lacks. The backup is read in place, so an interruption leaves no file behind. */
export async function restore(path: string, target: Store, signal: AbortSignal): Promise<CopyCounts> {
  const unreadable = (error: unknown): never => {
    throw new BackupError(`${path} cannot be read: ${reasonOf(error)}.`);
  };
  const file = await stat(path).catch(() => undefined);
  if (!file) throw new BackupError(`${path} does not exist.`);
  if (file.isDirectory()) throw new BackupError(`${path} is a folder. Name the backup file itself.`);
  await access(path, constants.R_OK).catch(unreadable);
  if (!file.isFile() || !(await isOurs(resolve(path)))) {
    throw new BackupError(`${path} is not a Wingmates backup, or is damaged.`);
  }
  const source = Store.ofBackup(resolve(path));
  const read: Store['read'] = (job) => source.read(job).catch(unreadable);
  return copy({ read }, target, signal).finally(() => source.close());
}

/** A store would take an empty or foreign database for a new one. */
async function isOurs(file: string): Promise<boolean> {
  const thread = new SqliteThread(file);
  try {
    await thread.query('select id from matches, kysely_migration limit 1');
    return true;
  } catch (error) {
    if (error instanceof NoSqliteError) throw error;
    return false;
  } finally {
    await thread.close();
  }
}

async function copy(
  source: Pick<Store, 'read'>,
  target: Pick<Store, 'write'>,
  signal: AbortSignal,
): Promise<CopyCounts> {
  // First, so that the copy has every replay that a history names, and a running server's retention spares them.
  const keptRoomsAdded = await copyKeptRooms(source, target, signal);
  const counts = { added: 0, keptOut: 0, removed: 0, keptRoomsAdded };
  const dailySecret = await source.read(readDailySecretOfAnySchema);
  if (dailySecret) await target.write((db) => addDailySecret(db, dailySecret));
  const removals = await source.read(readRemovals);
  for (let first = 0; first < removals.length; first += BATCH_SIZE) {
    signal.throwIfAborted();
    counts.removed += await target.write(async (db) => {
      let removed = 0;
      for (const id of removals.slice(first, first + BATCH_SIZE)) removed += Number(await recordRemoval(db, id));
      return removed;
    });
  }
  await copyBlanks(source, target, signal);
  for (let lastId: string | undefined = ''; lastId !== undefined; ) {
    signal.throwIfAborted();
    const afterId: string = lastId;
    const batch = await source.read((db) => matchesAfter(db, afterId, BATCH_SIZE));
    const outcomes = await target.write(async (db) => {
      const results = [];
      for (const match of batch) {
        results.push(await addMatch(db, match));
        if (results.at(-1) === 'added') await applyBlanks(db, match.row.id);
      }
      return results;
    });
    counts.added += outcomes.filter((outcome) => outcome === 'added').length;
    counts.keptOut += outcomes.filter((outcome) => outcome === 'removed').length;
    lastId = batch.at(-1)?.row.id;
  }
  return counts;
}

/** The target's own are applied again too, since its kept rooms may just have gained results from the source. */
async function copyBlanks(
  source: Pick<Store, 'read'>,
  target: Pick<Store, 'write'>,
  signal: AbortSignal,
): Promise<void> {
  for (const blank of [...(await source.read(readBlanks)), ...(await target.write(readBlanks))]) {
    signal.throwIfAborted();
    await target.write(async (db) => {
      await recordBlank(db, blank);
      await applyBlanks(db, blank.id);
    });
  }
}
