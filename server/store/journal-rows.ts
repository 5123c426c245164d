import type { JournalTables, OwnerRow, RoomRow } from './journal-tables.ts';
import type { Database } from './tables.ts';

// The queries on the journal. `Store.write` lets one process write at a time, so a check of a room's owner holds until
// the commit.

export type ChunkRow = JournalTables['journal_chunks'];

/** What is new in one room. Writing it twice does no harm. */
export interface RoomChange {
  readonly code: string;
  /** No write of this room is known to have succeeded. */
  readonly isNew: boolean;
  readonly snapshot: string;
  readonly attempts: number;
  /** Whether the two above differ from what was last written. */
  readonly isRowChanged: boolean;
  readonly matches: readonly { readonly id: string; readonly details: string }[];
  readonly chunks: readonly ChunkRow[];
  readonly droppedMatchIds: readonly string[];
  /** The room has closed, and nothing of it is needed any more. */
  readonly isDeleted: boolean;
}

export interface StoredJournal extends RoomRow {
  readonly matches: readonly { readonly id: string; readonly details: string; readonly chunks: Uint8Array[] }[];
}

export interface JournalIndex {
  readonly owners: JournalTables['journal_owners'][];
  readonly rooms: Omit<RoomRow, 'snapshot'>[];
}

/** SQLite keeps every different statement, so rows are inserted in batches of these sizes only. */
const BATCH_SIZES = [64, 16, 4, 1];

/**
 * Writes the owner's heartbeat and the changes, and returns the codes of all the rooms that it still owns.
 * `confirmedHeartbeat` is the last that is known to have been written.
 */
export async function writeJournal(
  db: Database,
  owner: OwnerRow,
  confirmedHeartbeat: number,
  changes: readonly RoomChange[],
): Promise<{ owned: Set<string>; wasReplaced: boolean }> {
  const before = await db
    .selectFrom('journal_owners')
    .select('heartbeat')
    .where('id', '=', owner.id)
    .executeTakeFirst();
  // The database has been replaced, so a missing room was not closed by another process.
  const wasReplaced = (before?.heartbeat ?? 0) < confirmedHeartbeat;
  const row = { ...owner, written_at: Date.now() };
  await db
    .insertInto('journal_owners')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  for (const { code, snapshot, attempts } of changes.filter(({ isNew }) => isNew || wasReplaced)) {
    await db
      .insertInto('journal_rooms')
      .values({ code, snapshot, attempts, owner: owner.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  const rows = await db.selectFrom('journal_rooms').select('code').where('owner', '=', owner.id).execute();
  const owned = new Set(rows.map(({ code }) => code));
  const allowed = changes.filter(({ code }) => owned.has(code));
  await addChunks(
    db,
    allowed.flatMap(({ chunks }) => chunks),
  );
  for (const change of allowed) await (change.isDeleted ? deleteRoom(db, change.code) : updateRoom(db, change));
  return { owned, wasReplaced };
}

export async function readIndex(db: Database): Promise<JournalIndex> {
  // Rooms first, so that the owner of each is in the list.
  const rooms = await db.selectFrom('journal_rooms').select(['code', 'owner', 'attempts']).execute();
  return { rooms, owners: await db.selectFrom('journal_owners').selectAll().execute() };
}

export async function readSnapshot(db: Database, code: string): Promise<string | undefined> {
  const row = await db.selectFrom('journal_rooms').select('snapshot').where('code', '=', code).executeTakeFirst();
  return row?.snapshot;
}

/** Makes `newOwner` the owner of a room, unless its owner has changed or has written since it was seen. */
export async function takeRoom(
  db: Database,
  { code, owner, attempts }: Omit<RoomRow, 'snapshot'>,
  seenHeartbeat: number | undefined,
  newOwner: string,
): Promise<boolean> {
  const now = await db
    .selectFrom('journal_rooms')
    .leftJoin('journal_owners', 'id', 'owner')
    .select(['owner', 'heartbeat'])
    .where('code', '=', code)
    .executeTakeFirst();
  const isFree = now?.owner === owner && (now.heartbeat ?? undefined) === seenHeartbeat;
  if (!isFree && now?.owner !== newOwner) return false;
  await db
    .updateTable('journal_rooms')
    .set({ owner: newOwner, attempts: owner === newOwner ? attempts : attempts + 1 })
    .where('code', '=', code)
    .execute();
  return true;
}

export async function readRoom(db: Database, code: string, withMatches: boolean): Promise<StoredJournal | undefined> {
  const room = await db.selectFrom('journal_rooms').selectAll().where('code', '=', code).executeTakeFirst();
  const matches = [];
  for (const { id, details } of await db.selectFrom('journal_matches').selectAll().where('code', '=', code).execute()) {
    const query = db.selectFrom('journal_chunks').select('bytes').where('id', '=', id).orderBy('position');
    const rows = withMatches ? await query.execute() : [];
    matches.push({ id, details, chunks: rows.map(({ bytes }) => new Uint8Array(bytes)) });
  }
  return room && { ...room, matches };
}

export async function forgetOwner(db: Database, id: string): Promise<void> {
  await db
    .deleteFrom('journal_owners')
    .where('id', '=', id)
    .where('id', 'not in', db.selectFrom('journal_rooms').select('owner'))
    .execute();
}

export async function deleteJournaledMatch(db: Database, id: string): Promise<void> {
  await db.deleteFrom('journal_chunks').where('id', '=', id).execute();
  await db.deleteFrom('journal_matches').where('id', '=', id).execute();
}

async function updateRoom(db: Database, change: RoomChange): Promise<void> {
  const { code, snapshot, attempts } = change;
  if (change.isRowChanged) {
    await db.updateTable('journal_rooms').set({ snapshot, attempts }).where('code', '=', code).execute();
  }
  for (const { id, details } of change.matches) {
    await db
      .insertInto('journal_matches')
      .values({ id, code, details })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ details }))
      .execute();
  }
  for (const id of change.droppedMatchIds) await deleteJournaledMatch(db, id);
}

async function deleteRoom(db: Database, code: string): Promise<void> {
  const matches = await db.selectFrom('journal_matches').select('id').where('code', '=', code).execute();
  for (const { id } of matches) await deleteJournaledMatch(db, id);
  await db.deleteFrom('journal_rooms').where('code', '=', code).execute();
}

async function addChunks(db: Database, chunks: ChunkRow[]): Promise<void> {
  for (const size of BATCH_SIZES) {
    while (chunks.length >= size) {
      await db
        .insertInto('journal_chunks')
        .values(chunks.splice(0, size))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}
