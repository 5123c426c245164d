import { parseVariant } from './board-variant.ts';
import { readBoard, refillBoard } from './boards.ts';
import { schemaVersion } from './migrations.ts';
import type { Database, MatchRow } from './tables.ts';

export interface StoredMatch {
  readonly row: MatchRow;
  readonly file: Uint8Array;
  /** Asked before each try. False if the match is now another process's to finish. */
  maySave?(): Promise<boolean>;
}

/**
 * A match that is already there is left as it is, and one that the owner removed stays out. `serial` is for a match
 * that has just ended: see `nextSerial`.
 */
export async function addMatch(
  db: Database,
  { row, file }: StoredMatch,
  serial = 0,
): Promise<'added' | 'present' | 'removed'> {
  if (await has(db, 'matches', row.id)) return 'present';
  if (await has(db, 'removals', row.id)) return 'removed';
  await db
    .insertInto('matches')
    .values({ ...row, serial })
    .execute();
  await db.insertInto('replays').values({ id: row.id, file }).execute();
  await countBytes(db, row.bytes);
  if (row.ranked) await refillBoard(db, row, row.week);
  return 'added';
}

/** Numbers matches as they are saved, so that the retention knows the oldest whatever the clock said. */
export async function nextSerial(db: Database): Promise<number> {
  const last = await db.selectFrom('matches').select('serial').orderBy('serial', 'desc').limit(1).executeTakeFirst();
  return (last?.serial ?? 0) + 1;
}

/** Its place on the all-time board of its own difficulty and team size, from 1, or 0 if it has none. */
export async function rankOf(db: Database, row: MatchRow): Promise<number> {
  if (!row.ranked) return 0;
  const { game, rules_version: rulesVersion, difficulty, players } = row;
  const board = await readBoard(db, { game, rulesVersion, ...parseVariant(difficulty), players }, row.played_at);
  return 1 + board.findIndex(({ replayId }) => replayId === row.id);
}

export async function readReplay(db: Database, id: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('replays').select('file').where('id', '=', id).executeTakeFirst();
  return row && Buffer.from(row.file);
}

/** Removes a match permanently, for `wingmates scores remove`. */
export async function removeMatch(db: Database, id: string): Promise<'removed' | 'already-removed' | 'unknown'> {
  if (!(await has(db, 'matches', id))) return (await has(db, 'removals', id)) ? 'already-removed' : 'unknown';
  await recordRemoval(db, id);
  return 'removed';
}

/** Keeps a match out from now on, and says whether it was there. */
export async function recordRemoval(db: Database, id: string): Promise<boolean> {
  await db
    .insertInto('removals')
    .values({ id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  if (row) await deleteMatch(db, row);
  return row !== undefined;
}

/** Works on every schema version, as `matchesAfter` does. Version 1 had no `removals` table. */
export async function readRemovals(db: Database): Promise<string[]> {
  if ((await schemaVersion(db)) < 2) return [];
  return (await db.selectFrom('removals').select('id').execute()).map(({ id }) => id);
}

/** A score and its replay always go together, so every entry can be verified. The next best score moves up. */
export async function deleteMatch(db: Database, row: MatchRow): Promise<void> {
  await db.deleteFrom('matches').where('id', '=', row.id).execute();
  await db.deleteFrom('replays').where('id', '=', row.id).execute();
  await countBytes(db, -row.bytes);
  if (await has(db, 'entries', row.id)) await refillBoard(db, row, row.week);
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

async function has(db: Database, table: 'matches' | 'entries' | 'removals', id: string): Promise<boolean> {
  return (await db.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst()) !== undefined;
}

async function countBytes(db: Database, change: number): Promise<void> {
  await db
    .updateTable('usage')
    .set((row) => ({ bytes: row('bytes', '+', change) }))
    .execute();
}
