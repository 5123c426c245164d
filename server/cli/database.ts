import { existsSync } from 'node:fs';
import { reasonOf } from '../base/system-error.ts';
import { BackupError } from '../store/backup.ts';
import { databaseFile, Store, type StoreLocation } from '../store/store.ts';

/** A failure whose message is all that the user needs. */
export class CommandError extends Error {}

const ADVICE = 'Set DATA_DIR or DATABASE_URL as for the server.';

export interface DatabaseUse {
  /** Only `create` may make a new file, and `read` leaves an older schema as it is. */
  readonly access: 'read' | 'write' | 'create';
  /** Keeps standard output free for JSON. */
  readonly json?: boolean | undefined;
}

/** Runs a command's job on the database, having said which one that is. */
export async function withDatabase<T>(
  location: StoreLocation,
  { access, json }: DatabaseUse,
  job: (store: Store) => Promise<T>,
): Promise<T> {
  const name = nameOf(location);
  const isMissing = !location.databaseUrl && !existsSync(name);
  if (isMissing && access !== 'create') throw new CommandError(`There is no database at ${name}. ${ADVICE}`);
  console[json ? 'error' : 'log'](`Database: ${name}`);

  const store = access === 'read' ? Store.forReading(location) : Store.at(location);
  try {
    const result = await job(store);
    if (isMissing) console.log(`That database is new. Did you mean another? ${ADVICE}`);
    return result;
  } catch (error) {
    if (error instanceof CommandError || error instanceof BackupError) throw error;
    throw new CommandError(`The database cannot be used: ${reasonOf(error)}.`);
  } finally {
    await store.close();
  }
}

/** Leaves out the login and the parameters, which may hold a password. */
function nameOf({ dataDir, databaseUrl }: StoreLocation): string {
  if (!databaseUrl) return databaseFile(dataDir);
  const { protocol, host, pathname } = new URL(databaseUrl);
  return `${protocol}//${host}${pathname}`;
}
