import type { Memory } from '../../shared/room/kept/memory.ts';
import { addResult } from './kept-results.ts';
import { deleteKeptRoom } from './kept-rooms.ts';
import type { KeptRoomRow } from './kept-tables.ts';
import { schemaVersion } from './migrations.ts';
import type { Store } from './store.ts';
import type { Database } from './tables.ts';

const BATCH_SIZE = 200;

/**
 * Copies the kept rooms for a backup or a restore, and returns how many the target gained. Of a room that both have,
 * the copy with more writes wins. A deleted room stays deleted, and a replaced link stays replaced. The limits do not
 * apply, so that a restore drops nothing.
 */
export async function copyKeptRooms(
  source: Pick<Store, 'read'>,
  target: Pick<Store, 'write'>,
  signal: AbortSignal,
): Promise<number> {
  if ((await source.read(schemaVersion)) < 2) return 0;
  const idsIn = (table: 'kept_rooms' | 'kept_removals'): Promise<{ id: string }[]> =>
    source.read((db) => db.selectFrom(table).select('id').execute());
  const removals = await idsIn('kept_removals');
  for (let first = 0; first < removals.length; first += BATCH_SIZE) {
    signal.throwIfAborted();
    await target.write(async (db) => {
      for (const { id } of removals.slice(first, first + BATCH_SIZE)) await deleteKeptRoom(db, id);
    });
  }
  let added = 0;
  for (const { id } of await idsIn('kept_rooms')) {
    signal.throwIfAborted();
    const row = await source.read((db) => readRow(db, id));
    const outcome = row ? await target.write((db) => mergeRoom(db, row)) : 'removed';
    if (outcome === 'added') added++;
    if (outcome !== 'removed') await copyResults(source, target, id, signal);
  }
  return added;
}

function readRow(db: Database, id: string): Promise<KeptRoomRow | undefined> {
  return db.selectFrom('kept_rooms').selectAll().where('id', '=', id).executeTakeFirst();
}

async function mergeRoom(db: Database, theirs: KeptRoomRow): Promise<'added' | 'present' | 'removed'> {
  const { id } = theirs;
  if (await db.selectFrom('kept_removals').select('id').where('id', '=', id).executeTakeFirst()) return 'removed';
  const ours = await readRow(db, id);
  if (!ours) {
    await db
      .insertInto('kept_rooms')
      .values({ ...theirs, code: '', result_count: 0, bytes: 0 })
      .execute();
    return 'added';
  }
  const linkVersionOf = ({ memory }: KeptRoomRow): number => (JSON.parse(memory) as Memory).linkVersion;
  if ((linkVersionOf(theirs) - linkVersionOf(ours) || theirs.revision - ours.revision) > 0) {
    const { link, name, memory, revision, used_at } = theirs;
    await db.updateTable('kept_rooms').set({ link, name, memory, revision, used_at }).where('id', '=', id).execute();
  }
  return 'present';
}

async function copyResults(
  source: Pick<Store, 'read'>,
  target: Pick<Store, 'write'>,
  roomId: string,
  signal: AbortSignal,
): Promise<void> {
  for (let afterId = ''; ; ) {
    signal.throwIfAborted();
    const rows = await source.read((db) =>
      db
        .selectFrom('kept_results')
        .selectAll()
        .where('room_id', '=', roomId)
        .where('id', '>', afterId)
        .orderBy('id')
        .limit(BATCH_SIZE)
        .execute(),
    );
    const last = rows.at(-1);
    if (!last) return;
    await target.write(async (db) => {
      if (await readRow(db, roomId)) for (const row of rows) await addResult(db, row, true);
    });
    afterId = last.id;
  }
}
