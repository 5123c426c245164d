import { readBoard, refillBoard } from './boards.ts';
import type { Database, MatchRow } from './tables.ts';

export interface StoredMatch {
  readonly row: MatchRow;
  readonly file: Uint8Array;
}

/** Says whether it was new. A match that is already there is left as it is. */
export async function addMatch(db: Database, { row, file }: StoredMatch): Promise<boolean> {
  if (await db.selectFrom('matches').select('id').where('id', '=', row.id).executeTakeFirst()) return false;
  await db.insertInto('matches').values(row).execute();
  await db.insertInto('replays').values({ id: row.id, file }).execute();
  await countBytes(db, row.bytes);
  if (row.ranked) await refillBoard(db, row, row.week);
  return true;
}

/** Its place on the all-time board of its own difficulty and team size, from 1, or 0 if it has none. */
export async function rankOf(db: Database, row: MatchRow): Promise<number> {
  const { game, rules_version: rulesVersion, difficulty, players } = row;
  const board = await readBoard(db, { game, rulesVersion, difficulty, players }, row.played_at);
  return 1 + board.findIndex(({ replayId }) => replayId === row.id);
}

export async function readReplay(db: Database, id: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('replays').select('file').where('id', '=', id).executeTakeFirst();
  return row && Buffer.from(row.file);
}

/** Removes a match with its replay, and lets the next best move up. Says whether there was one. */
export async function removeMatch(db: Database, id: string): Promise<boolean> {
  const row = await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return false;
  await deleteRows(db, row);
  await refillBoard(db, row, row.week);
  return true;
}

/** A score and its replay always go together, so no entry is ever without its proof. */
export async function deleteRows(db: Database, { id, bytes }: Pick<MatchRow, 'id' | 'bytes'>): Promise<void> {
  await db.deleteFrom('matches').where('id', '=', id).execute();
  await db.deleteFrom('replays').where('id', '=', id).execute();
  await countBytes(db, -bytes);
}

/** Pages through all matches in the order of their ids. */
export async function matchesAfter(db: Database, id: string, count: number): Promise<StoredMatch[]> {
  const rows = await db
    .selectFrom('matches')
    .innerJoin('replays', 'replays.id', 'matches.id')
    .selectAll('matches')
    .select('file')
    .where('matches.id', '>', id)
    .orderBy('matches.id')
    .limit(count)
    .execute();
  return rows.map(({ file, ...row }) => ({ row, file: Buffer.from(file) }));
}

async function countBytes(db: Database, change: number): Promise<void> {
  await db
    .updateTable('usage')
    .set((row) => ({ bytes: row('bytes', '+', change) }))
    .execute();
}
