import { sql } from 'kysely';
import { HISTORY_PAGE_SIZE, type PastResult, type ResultPage } from '../../shared/protocol/kept.ts';
import type { RoomResult } from '../../shared/room/tally.ts';
import type { KeptResultRow } from './kept-tables.ts';
import type { Database } from './tables.ts';

/** A result's row, without anything that says who a player is. */
export async function resultRowOf(
  db: Database,
  roomId: string,
  evening: string,
  { number, players, ...facts }: RoomResult,
): Promise<KeptResultRow> {
  const { replayId, kind, playedAtMs } = facts;
  const past: PastResult = { ...facts, players: players.map(({ device: _device, ...player }) => player) };
  const result = JSON.stringify(past);
  const match = await db.selectFrom('matches').select('bytes').where('id', '=', replayId).executeTakeFirst();
  return {
    id: `${evening}-${String(number).padStart(6, '0')}`,
    room_id: roomId,
    list: kind === 'cup' ? 'cups' : 'matches',
    played_at: playedAtMs,
    replay_id: replayId,
    result,
    bytes: Buffer.byteLength(result) + (match?.bytes ?? 0),
  };
}

/** A result that is listed already only gains its replay. A new one is listed if `hasSpace`. */
export async function addResult(db: Database, row: KeptResultRow, hasSpace: boolean): Promise<void> {
  const old = await db.selectFrom('kept_results').selectAll().where('id', '=', row.id).executeTakeFirst();
  if (old ? !row.replay_id || old.replay_id === row.replay_id : !hasSpace) return;
  if (old) await db.updateTable('kept_results').set(row).where('id', '=', row.id).execute();
  else await db.insertInto('kept_results').values(row).execute();
  await db
    .updateTable('kept_rooms')
    .set((room) => ({
      result_count: room('result_count', '+', old ? 0 : 1),
      bytes: room('bytes', '+', row.bytes - (old?.bytes ?? 0)),
    }))
    .where('id', '=', row.room_id)
    .execute();
}

/** A replay that the server's owner removed is not offered. */
export async function readResults(
  db: Database,
  roomId: string,
  list: KeptResultRow['list'],
  skip: number,
): Promise<ResultPage> {
  const rows = await db
    .selectFrom('kept_results')
    .leftJoin('matches', 'matches.id', 'replay_id')
    .select(['kept_results.id', 'result', 'matches.id as replayId'])
    .where('room_id', '=', roomId)
    .where('list', '=', list)
    .orderBy('kept_results.played_at', 'desc')
    .orderBy('kept_results.id', 'desc')
    .limit(HISTORY_PAGE_SIZE + 1)
    .offset(skip)
    .execute();
  const results = rows
    .slice(0, HISTORY_PAGE_SIZE)
    .map(({ id, result, replayId }) => ({ ...(JSON.parse(result) as PastResult), id, replayId: replayId ?? '' }));
  return { results, hasMore: rows.length > HISTORY_PAGE_SIZE };
}

/** Takes the older half of a room's matches off its list, which leaves their replays to the retention. */
export async function dropOlderHalf(db: Database, roomId: string): Promise<void> {
  const matches = db.selectFrom('kept_results').where('room_id', '=', roomId).where('list', '=', 'matches');
  const { count } = await matches.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow();
  const older = matches
    .select('id')
    .orderBy('played_at')
    .limit(Math.ceil(count / 2));
  await db.deleteFrom('kept_results').where('id', 'in', older).execute();
  const left = await db
    .selectFrom('kept_results')
    .select([sql<number>`count(*)`.as('result_count'), sql<number>`coalesce(sum(bytes), 0)`.as('bytes')])
    .where('room_id', '=', roomId)
    .executeTakeFirstOrThrow();
  await db
    .updateTable('kept_rooms')
    .set((room) => ({ ...left, revision: room('revision', '+', 1) }))
    .where('id', '=', roomId)
    .execute();
}

/** Deletes a room's results for good, with their replays. A match stays if a board or another room lists it. */
export async function deleteResults(db: Database, roomId: string): Promise<void> {
  const ids = db
    .selectFrom('kept_results')
    .select('replay_id')
    .where('room_id', '=', roomId)
    .where('replay_id', '<>', '')
    .where('replay_id', 'not in', db.selectFrom('entries').select('id'))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('kept_results as other')
            .select('other.id')
            .whereRef('other.replay_id', '=', 'kept_results.replay_id')
            .where('other.room_id', '<>', roomId),
        ),
      ),
    );
  const freed = db
    .selectFrom('matches')
    .select(sql<number>`coalesce(sum(bytes), 0)`.as('bytes'))
    .where('id', 'in', ids);
  await db
    .updateTable('usage')
    .set({ bytes: sql`bytes - ${freed}` })
    .execute();
  await db
    .insertInto('removals')
    .columns(['id'])
    .expression(ids)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db.deleteFrom('replays').where('id', 'in', ids).execute();
  await db.deleteFrom('matches').where('id', 'in', ids).execute();
  await db.deleteFrom('kept_results').where('room_id', '=', roomId).execute();
}
