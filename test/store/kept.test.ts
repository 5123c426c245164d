import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { backUp, restore } from '../../server/store/backup.ts';
import { DEFAULT_KEPT_LIMITS } from '../../server/store/kept-rooms.ts';
import { KeptRoomStore } from '../../server/store/kept-store.ts';
import { readReplay } from '../../server/store/matches.ts';
import { prune } from '../../server/store/retention.ts';
import { databaseFile } from '../../server/store/store.ts';
import {
  HISTORY_PAGE_SIZE,
  MAX_KEPT_MEGABYTES,
  MAX_KEPT_PEOPLE,
  MAX_KEPT_RESULTS,
} from '../../shared/protocol/kept.ts';
import { noteNewLink } from '../../shared/room/kept/edits.ts';
import { applyChange, type Change, emptyMemory } from '../../shared/room/kept/memory.ts';
import { addMatches, newEmbedded, onBothDatabases, openStore, scratchFolder } from './support.ts';

const { signal } = new AbortController();

function openKept(location, limits = {}) {
  const kept = new KeptRoomStore(location, { ...DEFAULT_KEPT_LIMITS, ...limits }, pino({ level: 'silent' }));
  onTestFinished(() => kept.close());
  const keep = (id: string, changes: Change[] = []) =>
    kept.create({ id, name: `Room ${id}`, code: 'BCDFG', memory: emptyMemory() }, changes);
  return { kept, keep, store: openStore(location) };
}

/** A match that this player wins. */
function won(number: number, replayId = '', name = 'Ann', evening = 'tonight'): Change {
  const player = { name, device: name, colour: 0, bot: false, score: 9, place: 1, hasWon: true, hasLeft: false };
  const facts = { game: 'classic', kind: 'match', isCooperative: true, difficulty: '', outcome: 'won' } as const;
  const result = { ...facts, number, replayId, score: 9, playedAtMs: 1000 + number, players: [player] };
  return { type: 'result', evening, result };
}

const hasReplay = async (store, id) => (await store.read((db) => readReplay(db, id))) !== undefined;

onBothDatabases((newLocation) => {
  it('counts a result once however often it is written, and lists results a page at a time', async () => {
    const { kept, keep, store } = openKept(await newLocation());
    const [replayId] = await addMatches(store, [{}]);
    const count = HISTORY_PAGE_SIZE + 2;
    await keep(
      'a',
      Array.from({ length: count }, (_, index) => won(index + 1)),
    );
    const room = await kept.apply('a', [won(1), won(count, replayId), won(count)]);
    expect(room.memory.people).toMatchObject([{ wins: { classic: count } }]);
    const [first, rest] = [await kept.page('a', 'matches', 0), await kept.page('a', 'matches', HISTORY_PAGE_SIZE)];
    expect([first.results[0].replayId, first.hasMore, rest.results.length, rest.hasMore]).toEqual([
      replayId,
      true,
      2,
      false,
    ]);
    expect(await kept.list()).toMatchObject([{ id: 'a', name: 'Room a', resultCount: count }]);
  });

  it("spares a kept room's replays, and deletes them with the room unless they are on a board", async () => {
    const { kept, keep, store } = openKept(await newLocation());
    const old = { ranked: 0, played_at: 1000, bytes: 2 ** 21 };
    const [pinned, loose, onBoard, recent] = await addMatches(store, [old, old, {}, { ranked: 0 }]);
    await keep('a', [won(1, pinned), won(2, onBoard)]);
    await store.write((db) => prune(db, { days: 1, megabytes: 1 }, Date.now()));
    const present = () => Promise.all([pinned, loose, onBoard, recent].map((id) => hasReplay(store, id)));
    expect(await present()).toEqual([true, false, true, true]);
    expect([await kept.delete('a'), await kept.delete('a')]).toEqual([true, false]);
    expect(await present()).toEqual([false, false, true, true]);
    expect(await store.read((db) => db.selectFrom('usage').select('bytes').execute())).toEqual([{ bytes: 2000 }]);
  });

  it('refuses past its limits, says so, and drops nothing by itself', async () => {
    const { kept, keep, store } = openKept(await newLocation(), { rooms: 2, megabytes: 1 });
    const [large] = await addMatches(store, [{ bytes: 2 ** 20 }]);
    await Promise.all([keep('a'), keep('b')]);
    expect(await keep('c')).toBeUndefined();
    expect((await kept.apply('a', [won(1, large)])).limit).toBe('storageFull');
    expect((await kept.apply('a', [won(2)])).memory.people[0].wins).toEqual({ classic: 2 });
    expect((await kept.page('a', 'matches', 0)).results).toMatchObject([{ replayId: large }]);
    await kept.dropOlderHalf('a');
    expect((await kept.apply('a', [])).limit).toBe('');
  });

  it("stops listing at one room's limits, and goes on counting", async () => {
    const { kept, keep, store } = openKept(await newLocation());
    const [large] = await addMatches(store, [{ bytes: MAX_KEPT_MEGABYTES * 2 ** 20 }]);
    await keep('long');
    await store.write((db) =>
      db
        .updateTable('kept_rooms')
        .set({ result_count: MAX_KEPT_RESULTS - 1 })
        .execute(),
    );
    await keep('large');
    for (const [id, replayId] of [
      ['long', ''],
      ['large', large],
    ]) {
      const room = await kept.apply(id, [won(1, replayId, 'Ann', id), won(2, '', 'Ann', id)]);
      expect([room.limit, room.memory.people[0].wins]).toEqual(['historyFull', { classic: 2 }]);
      expect((await kept.page(id, 'matches', 0)).results).toMatchObject([{ playedAtMs: 1001 }]);
    }
    expect((await keep('other')).limit).toBe('');
  });

  it('spares a replay that another kept room lists when a room is deleted', async () => {
    const { kept, keep, store } = openKept(await newLocation());
    const [replayId] = await addMatches(store, [{ ranked: 0 }]);
    for (const id of ['a', 'b']) await keep(id, [won(1, replayId, 'Ann', id)]);
    await kept.delete('b');
    expect(await hasReplay(store, replayId)).toBe(true);
    await kept.delete('a');
    expect(await hasReplay(store, replayId)).toBe(false);
  });

  it('gives a room to one of two processes that open it at once', async () => {
    const location = await newLocation();
    const [one, two] = [openKept(location), openKept(location)];
    const room = await one.keep('a');
    const claims = await Promise.all([one.kept.claim(room, 'CCCCC'), two.kept.claim(room, 'DDDDD')]);
    expect(claims.sort()).toEqual([false, true]);
  });

  it('backs rooms up, and an older backup undoes no deletion, new link or later result', async () => {
    const { kept, keep, store } = openKept(await newLocation());
    const [replayId] = await addMatches(store, [{ ranked: 0 }]);
    const [a, b] = [await keep('a', [won(1, replayId)]), await keep('b', [won(1, '', 'Bob', 'other')])];
    const [older, newer] = ['older.db', 'newer.db'].map((name) => join(scratchFolder(), name));
    await backUp(store, older, signal);
    const { link } = await kept.edit('a', ({ memory }) => noteNewLink(memory, []));
    await kept.apply('a', [won(2)]);
    await kept.delete('b');
    await backUp(store, newer, signal);

    const other = openKept(await newLocation());
    expect(await restore(older, other.store, signal)).toMatchObject({ keptRoomsAdded: 2 });
    expect(await other.kept.findByLink(b.link)).toMatchObject({ name: 'Room b', code: '', memory: b.memory });
    await restore(newer, other.store, signal);
    for (const target of [{ kept, store }, other]) {
      await restore(older, target.store, signal);
      expect([await target.kept.findByLink(a.link), await target.kept.findByLink(b.link)]).toEqual([
        undefined,
        undefined,
      ]);
      expect((await target.kept.findByLink(link)).memory.people[0].wins).toEqual({ classic: 2 });
      expect((await target.kept.page('a', 'matches', 0)).results).toMatchObject([{ replayId: '' }, { replayId }]);
      expect(await target.kept.list()).toMatchObject([{ id: 'a', resultCount: 2 }]);
    }
  });
});

it('keeps a room in a database of the first release', async () => {
  const location = await newEmbedded();
  copyFileSync('test/fixtures/schema-1.db', databaseFile(location.dataDir));
  const { kept, keep } = openKept(location);
  expect(await kept.findByLink((await keep('a')).link)).toMatchObject({ name: 'Room a' });
});

it('forgets nobody who has played when the list of people is full', () => {
  const memory = emptyMemory();
  applyChange(memory, {
    type: 'person',
    device: 'passer-by',
    look: { name: 'Passer-by', colour: 0, assist: false },
    chosen: {},
  });
  for (let number = 1; number <= MAX_KEPT_PEOPLE + 1; number++) applyChange(memory, won(number, '', `P${number}`));
  expect(memory.people.map(({ name }) => name)).toEqual(
    Array.from({ length: MAX_KEPT_PEOPLE }, (_, index) => `P${index + 1}`),
  );
});
