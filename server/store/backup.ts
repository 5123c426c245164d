import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { addMatch, matchesAfter } from './matches.ts';
import { SqliteThread } from './sqlite-thread.ts';
import { databaseFile, Store } from './store.ts';

// A backup is an embedded database, whichever kind it was made from. Matches never change, so copying them a few at a
// time is consistent, and never holds up a running server.

const BATCH_SIZE = 25;

/** Returns how many matches it holds. The file appears only once it is complete. */
export async function backUp(source: Store, path: string): Promise<number> {
  if (existsSync(path)) throw new Error(`${path} exists already. Choose another name.`);
  if (!existsSync(dirname(path))) throw new Error(`The folder ${dirname(path)} does not exist.`);
  return inScratchFolder(dirname(path), async (dataDir) => {
    const target = Store.at({ dataDir });
    const count = await copyMatches(source, target).finally(() => target.close());
    await rename(databaseFile(dataDir), path);
    return count;
  });
}

/** Adds the matches that the target lacks, and returns how many. It reads a copy, since opening migrates. */
export async function restore(path: string, target: Store): Promise<number> {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  return inScratchFolder(tmpdir(), async (dataDir) => {
    await copyFile(path, databaseFile(dataDir));
    await chmod(databaseFile(dataDir), 0o600);
    if (!(await isOurs(databaseFile(dataDir)))) throw new Error(`${path} is not a Wingmates backup.`);
    const source = Store.at({ dataDir });
    return copyMatches(source, target).finally(() => source.close());
  });
}

/** A store would take an empty or foreign database for a new one. */
function isOurs(file: string): Promise<boolean> {
  const thread = new SqliteThread(file);
  return thread
    .query('select id from matches limit 1')
    .then(
      () => true,
      () => false,
    )
    .finally(() => thread.close());
}

async function copyMatches(source: Store, target: Store): Promise<number> {
  let count = 0;
  for (let lastId: string | undefined = ''; lastId !== undefined; ) {
    const afterId: string = lastId;
    const batch = await source.read((db) => matchesAfter(db, afterId, BATCH_SIZE));
    count += await target.write(async (db) => {
      let added = 0;
      for (const match of batch) added += Number(await addMatch(db, match));
      return added;
    });
    lastId = batch.at(-1)?.row.id;
  }
  return count;
}

async function inScratchFolder<T>(parent: string, job: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parent, '.wingmates-'));
  return job(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
