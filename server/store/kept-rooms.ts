import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { KeptRoomSummary } from '../../shared/protocol/admin.ts';
import { MAX_KEPT_MEGABYTES, MAX_KEPT_RESULTS } from '../../shared/protocol/kept.ts';
import { applyChange, type Change, type Memory } from '../../shared/room/kept/memory.ts';
import type { StoredRoom } from '../../shared/room/kept/store.ts';
import { applyBlanks } from './blanked-names.ts';
import { addResult, deleteResults, resultRowOf } from './kept-results.ts';
import type { Database } from './tables.ts';

/** The limits on all kept rooms together. */
export interface KeptLimits {
  readonly rooms: number;
  readonly megabytes: number;
}

export const DEFAULT_KEPT_LIMITS: KeptLimits = { rooms: 5000, megabytes: 10_240 };
const MEGABYTE = 1024 * 1024;

export function randomId(): string {
  return randomBytes(16).toString('hex');
}

/** The most recently used first. */
export function listKeptRooms(db: Database): Promise<KeptRoomSummary[]> {
  return db
    .selectFrom('kept_rooms')
    .select(['id', 'name', 'kept_at as keptAtMs', 'used_at as usedAtMs', 'result_count as resultCount', 'bytes'])
    .orderBy('used_at', 'desc')
    .execute();
}

export async function readKeptRoom(
  db: Database,
  key: 'id' | 'link',
  value: string,
  limits: KeptLimits,
): Promise<StoredRoom | undefined> {
  const row = await db.selectFrom('kept_rooms').selectAll().where(key, '=', value).executeTakeFirst();
  if (!row) return undefined;
  const { id, link, name, code, kept_at: keptAtMs } = row;
  return {
    id,
    link,
    name,
    code,
    keptAtMs,
    memory: JSON.parse(row.memory) as Memory,
    limit: await limitOf(db, id, limits),
  };
}

/** Does nothing if the server has as many kept rooms as it allows, or has this one. */
export async function addKeptRoom(
  db: Database,
  { id, name, code, memory }: Pick<StoredRoom, 'id' | 'name' | 'code' | 'memory'>,
  limits: KeptLimits,
): Promise<void> {
  const { count, bytes } = await totalsOf(db);
  if (count >= limits.rooms || bytes >= limits.megabytes * MEGABYTE) return;
  const counts = { revision: 0, kept_at: Date.now(), used_at: Date.now(), result_count: 0, bytes: 0 };
  await db
    .insertInto('kept_rooms')
    .values({ id, link: randomId(), name, code, memory: JSON.stringify(memory), ...counts })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The room gets a new link if `edit` raises its `linkVersion`. */
export async function editKeptRoom(
  db: Database,
  id: string,
  limits: KeptLimits,
  edit: (room: StoredRoom) => unknown,
): Promise<StoredRoom | undefined> {
  const room = await readKeptRoom(db, 'id', id, limits);
  if (!room) return undefined;
  const { linkVersion } = room.memory;
  await edit(room);
  const link = room.memory.linkVersion === linkVersion ? room.link : randomId();
  await db
    .updateTable('kept_rooms')
    .set({ link, name: room.name, memory: JSON.stringify(room.memory), used_at: Date.now() })
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', id)
    .execute();
  return readKeptRoom(db, 'id', id, limits);
}

/** Past a limit, a result still counts in the records, but is not listed. */
export function applyChanges(
  db: Database,
  id: string,
  limits: KeptLimits,
  changes: readonly Change[],
): Promise<StoredRoom | undefined> {
  return editKeptRoom(db, id, limits, async ({ memory, limit }) => {
    for (const change of changes) {
      applyChange(memory, change);
      if (change.type !== 'result') continue;
      const hasSpace = !limit && !(await isHistoryFull(db, id));
      await addResult(db, await resultRowOf(db, id, change.evening, change.result), hasSpace);
      // The open room's copy of a result still has a name that the owner has blanked since.
      await applyBlanks(db, change.result.replayId);
    }
  });
}

/** Says that the room is now open under `code`, unless somebody else has opened it since `room` was read. */
export async function claimKeptRoom(
  db: Database,
  room: Pick<StoredRoom, 'id' | 'code'>,
  code: string,
): Promise<boolean> {
  await db.updateTable('kept_rooms').set({ code }).where('id', '=', room.id).where('code', '=', room.code).execute();
  const row = await db.selectFrom('kept_rooms').select('code').where('id', '=', room.id).executeTakeFirst();
  return row?.code === code;
}

/** Deletes a room with its history, and keeps it out from now on. Says whether it was there. */
export async function deleteKeptRoom(db: Database, id: string): Promise<boolean> {
  await db
    .insertInto('kept_removals')
    .values({ id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await deleteResults(db, id);
  return (await db.deleteFrom('kept_rooms').where('id', '=', id).returning('id').execute()).length > 0;
}

async function limitOf(db: Database, id: string, limits: KeptLimits): Promise<StoredRoom['limit']> {
  if (await isHistoryFull(db, id)) return 'historyFull';
  return (await totalsOf(db)).bytes >= limits.megabytes * MEGABYTE ? 'storageFull' : '';
}

async function isHistoryFull(db: Database, id: string): Promise<boolean> {
  const row = await db
    .selectFrom('kept_rooms')
    .select(['result_count', 'bytes'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row !== undefined && (row.result_count >= MAX_KEPT_RESULTS || row.bytes >= MAX_KEPT_MEGABYTES * MEGABYTE);
}

function totalsOf(db: Database): Promise<{ count: number; bytes: number }> {
  return db
    .selectFrom('kept_rooms')
    .select([sql<number>`count(*)`.as('count'), sql<number>`cast(coalesce(sum(bytes), 0) as bigint)`.as('bytes')])
    .executeTakeFirstOrThrow();
}
