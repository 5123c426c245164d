import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteThread } from './sqlite-thread.ts';

// A scratch folder's owner holds a file lock in it, which the system releases however the owner ends. A process id
// would not do, since containers that share a volume each count their own.

const PREFIX = '.wingmates-';
const FOLDER_NAME = /^\.wingmates-[A-Za-z0-9]{6}$/;
const OWN_FILE = /^(lock|wingmates\.db)(-journal)?$/;
/** How long the owner of a new folder may take to lock it. */
const LOCK_WAIT_MS = 2000;

/** Runs a job in a hidden folder, and removes that afterwards. First it removes those that killed processes left. */
export async function inScratchFolder<T>(parent: string, job: (folder: string) => Promise<T>): Promise<T> {
  for (const name of await readdir(parent)) {
    // One that cannot be examined or removed is another user's.
    if (FOLDER_NAME.test(name)) await removeIfAbandoned(join(parent, name)).catch(() => {});
  }
  const folder = await mkdtemp(join(parent, PREFIX));
  try {
    return await whileLocked(folder, () => job(folder));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function removeIfAbandoned(folder: string): Promise<void> {
  if (!(await readdir(folder)).every((name) => OWN_FILE.test(name))) return;
  const ageMs = Date.now() - (await stat(folder)).mtimeMs;
  if (ageMs < LOCK_WAIT_MS) await sleep(LOCK_WAIT_MS - Math.max(0, ageMs));
  await whileLocked(folder, async () => {});
  await rm(folder, { recursive: true, force: true });
}

/** Throws if somebody else has the lock. */
async function whileLocked<T>(folder: string, job: () => Promise<T>): Promise<T> {
  const lock = new SqliteThread(join(folder, 'lock'));
  try {
    await lock.query('begin exclusive');
    return await job();
  } finally {
    await lock.close();
  }
}
