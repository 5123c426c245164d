// @ts-check
// The thread behind `SqliteThread`. It is JavaScript so that Node starts it as it is, from the sources too.
import { parentPort, workerData } from 'node:worker_threads';

const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
const { default: Sqlite } = await import('libsql').catch((error) => {
  throw Object.assign(new Error(error.message), { code: 'NO_SQLITE' });
});
const db = new Sqlite(workerData);

/**
 * A statement's native memory is invisible to the collector, so each is prepared once.
 * @type {Map<string, { statement: import('libsql').Statement<unknown[]>, givesRows: boolean }>}
 */
const statements = new Map();

/** @param {string} sql */
function prepare(sql) {
  const statement = db.prepare(sql);
  const prepared = { statement, givesRows: statement.columns().length > 0 };
  statements.set(sql, prepared);
  return prepared;
}

/**
 * @param {import('./sqlite-thread.ts').SqlRequest} request
 * @returns {unknown[]}
 */
function run({ sql, parameters }) {
  // A full disk makes SQLite roll back by itself, and an error here would hide that one.
  if (sql === 'rollback' && !db.inTransaction) return [];
  const { statement, givesRows } = statements.get(sql) ?? prepare(sql);
  const values = parameters.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
  if (givesRows) return statement.all(values);
  statement.run(values);
  return [];
}

port.on('message', (request) => {
  try {
    port.postMessage({ rows: run(request) });
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    port.postMessage({ error: code ? `${message} (${code})` : message });
  }
});
