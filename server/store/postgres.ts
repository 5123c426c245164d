import { type Dialect, PostgresDialect } from 'kysely';

const CONNECT_TIMEOUT_MS = 3000;
const QUERY_TIMEOUT_MS = 5000;

export function postgresDialect(connectionString: string, queryTimeoutMs: number = QUERY_TIMEOUT_MS): Dialect {
  return new PostgresDialect({
    async pool() {
      const { default: pg } = await import('pg');
      const types = new pg.TypeOverrides();
      // Times and sizes are `bigint`, which pg gives as strings. They all fit in a number.
      types.setTypeParser(pg.types.builtins.INT8, Number);
      const pool = new pg.Pool({
        connectionString,
        types,
        max: 1,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
        query_timeout: queryTimeoutMs,
        // A process that freezes in a transaction must not hold the others' lock for good.
        idle_in_transaction_session_timeout: 2 * QUERY_TIMEOUT_MS,
      });
      // Without a listener, a lost connection would crash the process. The next query reports it.
      pool.on('error', () => {});
      pool.on('connect', (client) => client.on('error', () => {}));
      return pool;
    },
  });
}
