import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { PastResult } from '../../shared/protocol/kept.ts';
import { BLANK_NAME } from '../../shared/protocol/names.ts';
import { decodeReplay, encodeReplay, type Replay } from '../../shared/replay/file.ts';
import type { RecordedPlayer } from '../../shared/replay/header.ts';
import { renamedSegments } from '../../shared/replay/rename.ts';
import { readReplay } from './matches.ts';
import { schemaVersion } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

// A blanked name is overwritten wherever its match is stored. The database also remembers the seat, though not the
// name, so that it can blank the copy in an older backup again.

export type Blank = Tables['blanked_names'];

const deflate = promisify(deflateRaw);

/** Blanks one name in one match. Says whether the match had it. */
export async function blankName(db: Database, id: string, name: string): Promise<boolean> {
  const file = await readReplay(db, id);
  const players = file ? decodeReplay(file).header.players : [];
  const blanks = players.flatMap((player, seat) => (player.name === name ? [{ id, seat }] : []));
  for (const blank of blanks) await recordBlank(db, blank);
  await applyBlanks(db, id);
  return blanks.length > 0;
}

export async function recordBlank(db: Database, blank: Blank): Promise<void> {
  await db
    .insertInto('blanked_names')
    .values(blank)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Works on every schema version. */
export async function readBlanks(db: Database): Promise<Blank[]> {
  return (await schemaVersion(db)) < 2 ? [] : db.selectFrom('blanked_names').selectAll().execute();
}

/** Overwrites the recorded seats' names in a match's replay, its board entries and a kept room's history. */
export async function applyBlanks(db: Database, id: string): Promise<void> {
  const blanks = await db.selectFrom('blanked_names').select('seat').where('id', '=', id).execute();
  const file = blanks.length > 0 ? await readReplay(db, id) : undefined;
  if (!file) return;
  const replay = decodeReplay(file);
  const players = replay.header.players.map((player, index) =>
    blanks.some(({ seat }) => seat === index) ? { ...player, name: BLANK_NAME } : player,
  );
  const shown = (name: string): string => (players.some((player) => player.name === name) ? name : BLANK_NAME);

  if (replay.header.players.some(({ name }, seat) => name !== players[seat]?.name)) {
    await db
      .updateTable('replays')
      .set({ file: await renamedFile(replay, players) })
      .where('id', '=', id)
      .execute();
    const row = await db.selectFrom('matches').select('names').where('id', '=', id).executeTakeFirstOrThrow();
    const names = JSON.stringify((JSON.parse(row.names) as string[]).map(shown));
    await db.updateTable('matches').set({ names }).where('id', '=', id).execute();
    await db.updateTable('entries').set({ names }).where('id', '=', id).execute();
  }
  for (const row of await db
    .selectFrom('kept_results')
    .select(['id', 'result'])
    .where('replay_id', '=', id)
    .execute()) {
    const past = JSON.parse(row.result) as PastResult;
    const result = JSON.stringify({
      ...past,
      players: past.players.map((player) => ({ ...player, name: shown(player.name) })),
    });
    await db.updateTable('kept_results').set({ result }).where('id', '=', row.id).execute();
  }
}

/** Waiting for each segment lets the rooms tick in between. */
async function renamedFile(replay: Replay, players: RecordedPlayer[]): Promise<Uint8Array> {
  const segments: Uint8Array[] = [];
  for (const segment of renamedSegments(replay, players)) segments.push(await deflate(segment));
  return encodeReplay({ header: { ...replay.header, players }, segments });
}
