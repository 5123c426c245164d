import { type Kysely, sql } from 'kysely';

/** A process that runs rooms, or did. */
export interface OwnerRow {
  id: string;
  /** Stands for its machine and port. */
  place: string;
  /** Rises with each of its writes. */
  heartbeat: number;
  /** 1 once it has given up its rooms, else 0. */
  stopped: number;
}

export interface RoomRow {
  code: string;
  /** Only this process may run the room, or write its journal. */
  owner: string;
  /** A `RoomSnapshot` as JSON. Empty for a room that has closed, and still has matches to save. */
  snapshot: string;
  /** How many processes in a row have died while bringing it back. */
  attempts: number;
}

export interface JournalTables {
  /** `written_at` is the time of the last heartbeat by its own clock, in milliseconds since 1970. */
  journal_owners: OwnerRow & { written_at: number };
  journal_rooms: RoomRow;
  /** A match that is running, or not saved yet. `id` is its replay's, and `details` is JSON. */
  journal_matches: { id: string; code: string; details: string };
  /** Its input log, in order of `position`. */
  journal_chunks: { id: string; position: number; bytes: Uint8Array };
}

export async function createJournalTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('journal_owners')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('place', 'text', (column) => column.notNull())
    .addColumn('heartbeat', 'bigint', (column) => column.notNull())
    .addColumn('stopped', 'integer', (column) => column.notNull())
    .addColumn('written_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('journal_rooms')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('owner', 'text', (column) => column.notNull())
    .addColumn('attempts', 'integer', (column) => column.notNull())
    .addColumn('snapshot', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('journal_matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('code', 'text', (column) => column.notNull())
    .addColumn('details', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('journal_chunks')
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('bytes', sql`bytea`, (column) => column.notNull())
    .addPrimaryKeyConstraint('journal_chunks_key', ['id', 'position'])
    .execute();
}
