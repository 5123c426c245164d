import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { openArchive } from '../../server/store/archive.ts';
import { backUp, restore } from '../../server/store/backup.ts';
import { blankName } from '../../server/store/blanked-names.ts';
import { DEFAULT_KEPT_LIMITS } from '../../server/store/kept-rooms.ts';
import { KeptRoomStore } from '../../server/store/kept-store.ts';
import { deleteMatch, readReplay } from '../../server/store/matches.ts';
import { BLANK_NAME } from '../../shared/protocol/names.ts';
import { decodeReplay, encodeReplay } from '../../shared/replay/file.ts';
import { renamedSegments } from '../../shared/replay/rename.ts';
import { emptyMemory } from '../../shared/room/kept/memory.ts';
import { verifiedNames } from '../support/admin.ts';
import { playAndSave } from './play.ts';
import { newEmbedded, onBothDatabases, openStore, scratchFolder } from './support.ts';

const { signal } = new AbortController();
const log = pino({ level: 'silent' });
const RUDE = 'Rüde 😈';

function renamed({ header, segments }) {
  const players = header.players.map((player, seat) => ({ ...player, name: `Seat ${seat}` }));
  const rewritten = Array.from(renamedSegments({ header, segments }, players), (segment) => deflateRawSync(segment));
  return encodeReplay({ header: { ...header, players }, segments: rewritten });
}

it.each(['test/fixtures/format-1.wmreplay', 'test/replay/goldens/classic/crowd.wmreplay'])(
  '%s verifies under other names',
  (path) => {
    const replay = decodeReplay(readFileSync(path));
    expect(verifiedNames(renamed(replay))).toEqual(replay.header.players.map((_, seat) => `Seat ${seat}`));
  },
);

it('renaming does not make an edited replay verify', () => {
  const replay = decodeReplay(readFileSync('test/fixtures/format-1.wmreplay'));
  replay.header.players[0].name = 'Impostor';
  expect(() => verifiedNames(renamed(replay))).toThrow(/another way/);
});

onBothDatabases((newLocation) => {
  it('a blanked name is gone from every table, and no backup brings it back', async () => {
    const location = await newLocation();
    const archive = openArchive({ ...location, log, release: 'test' });
    const { replayId } = await playAndSave(archive, { names: ['Ann', RUDE] });
    await archive.close();
    const kept = new KeptRoomStore(location, DEFAULT_KEPT_LIMITS, log);
    onTestFinished(() => kept.close());
    const players = ['Ann', RUDE].map((name, colour) => ({
      name,
      colour,
      device: `device ${colour}`,
      score: 1,
      place: 1,
    }));
    const result = {
      number: 1,
      game: 'classic',
      kind: 'match',
      difficulty: '',
      score: 2,
      playedAtMs: 1,
      replayId,
      players,
    };
    await kept.create({ id: 'room', name: 'Room', code: '', memory: emptyMemory() }, [
      { type: 'result', evening: 'e', result },
    ]);

    async function expectBlanked(store) {
      expect(verifiedNames(await store.read((db) => readReplay(db, replayId)))).toEqual(['Ann', BLANK_NAME]);
      for (const table of ['matches', 'entries', 'kept_results']) {
        const rows = JSON.stringify(await store.read((db) => db.selectFrom(table).selectAll().execute()));
        expect(rows).toContain('Ann');
        expect(rows).not.toContain(RUDE);
      }
    }
    const store = openStore(location);
    const [older, newer] = ['older.db', 'newer.db'].map((name) => join(scratchFolder(), name));
    await backUp(store, older, signal);
    expect(await store.write((db) => blankName(db, replayId, RUDE))).toBe(true);
    await expectBlanked(store);
    // An open room still holds the result as it was, and sends it if it is kept now.
    await kept.create({ id: 'later', name: 'Later', code: '', memory: emptyMemory() }, [
      { type: 'result', evening: 'f', result },
    ]);
    await expectBlanked(store);
    await kept.delete('later');
    await backUp(store, newer, signal);

    // The match leaves the history and then expires, so the older backup has the only copy.
    await kept.dropOlderHalf('room');
    await store.write(async (db) => deleteMatch(db, await db.selectFrom('matches').selectAll().executeTakeFirst()));
    await restore(older, store, signal);
    await expectBlanked(store);

    for (const files of [
      [older, newer],
      [newer, older],
    ]) {
      const fresh = openStore(await newEmbedded());
      for (const file of files) await restore(file, fresh, signal);
      await expectBlanked(fresh);
    }
  });
});
