import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

export interface KeptRoomRow {
  id: string;
  /** The secret in its link. */
  link: string;
  name: string;
  /** The five-letter code under which it was last opened. That room may have closed since. */
  code: string;
  /** A `Memory`, as JSON. */
  memory: string;
  /** Rises with each write, so that a restore can tell which copy is newer. */
  revision: number;
  /** Milliseconds since 1970. */
  kept_at: number;
  used_at: number;
  /** How many rows it has in `kept_results`, and the sum of their `bytes`. */
  result_count: number;
  bytes: number;
}

export interface KeptResultRow {
  id: string;
  room_id: string;
  list: 'cups' | 'matches';
  played_at: number;
  /** Empty if it has none. The retention leaves these replays alone. */
  replay_id: string;
  /** A `PastResult`, as JSON. */
  result: string;
  /** With its replay. */
  bytes: number;
}

export interface KeptTables {
  kept_rooms: KeptRoomRow;
  kept_results: KeptResultRow;
  /** The kept rooms that were deleted, so that no backup brings them back. */
  kept_removals: { id: string };
}

/** Part of the second migration. */
export async function createKeptTables({ schema }: Kysely<unknown>): Promise<void> {
  const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
  const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  await schema
    .createTable('kept_rooms')
    .addColumn('id', 'text', key)
    .addColumn('link', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('revision', 'bigint', required)
    .addColumn('kept_at', 'bigint', required)
    .addColumn('used_at', 'bigint', required)
    .addColumn('result_count', 'integer', required)
    .addColumn('bytes', 'bigint', required)
    .addColumn('memory', 'text', required)
    .execute();
  await schema
    .createTable('kept_results')
    .addColumn('id', 'text', key)
    .addColumn('room_id', 'text', required)
    .addColumn('list', 'text', required)
    .addColumn('played_at', 'bigint', required)
    .addColumn('replay_id', 'text', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('result', 'text', required)
    .execute();
  await schema
    .createIndex('kept_results_by_room')
    .on('kept_results')
    .columns(['room_id', 'list', 'played_at'])
    .execute();
  await schema.createIndex('kept_results_by_replay').on('kept_results').column('replay_id').execute();
  await schema.createTable('kept_removals').addColumn('id', 'text', key).execute();
}
