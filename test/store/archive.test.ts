import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listEntries, readBoard, weekOf } from '../../server/store/boards.ts';
import { readReplay, removeMatch } from '../../server/store/matches.ts';
import { prune } from '../../server/store/retention.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { holdon } from '../../shared/games/holdon/index.ts';
import { rivals } from '../../shared/games/rivals/index.ts';
import { Random } from '../../shared/math/random.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { BOARD_SIZE, DAY_MS, REPLAY_ID } from '../../shared/replay/api.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { resultOf } from '../../shared/sim/result.ts';
import { verify } from '../replay/support.ts';
import { playAndSave } from './play.ts';
import { startSaver } from './saver-process.ts';
import { addMatches, onBothDatabases, openStore, serveArchive } from './support.ts';

const scoresOf = (entries) => entries.map(({ score }) => score);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const storedIds = async (store) =>
  (await store.read((db) => db.selectFrom('replays').select('id').orderBy('id').execute())).map(({ id }) => id);

function setClock(timeMs) {
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(timeMs);
  onTestFinished(() => vi.useRealTimers());
}

test('a week begins on Monday at midnight UTC', () => {
  const mondayMs = Date.parse('2027-01-04T00:00:00Z');
  expect(weekOf(mondayMs - 1)).toBe(weekOf(mondayMs) - 1);
  expect(weekOf(mondayMs + 7 * DAY_MS - 1)).toBe(weekOf(mondayMs));
});

onBothDatabases((newLocation) => {
  describe('saving', () => {
    test('a match is on its board, and its replay plays to the same end', async () => {
      const { archive, board, get } = await serveArchive(await newLocation());
      const names = [`'); drop table matches; --`, '<b>小明</b> 🚀'];
      const { replayId, rank, match } = await playAndSave(archive, { names, ticks: seconds(60) });
      const { score } = resultOf(match.state, 'team');
      expect({ rank, replayId }).toEqual({ rank: 1, replayId: expect.stringMatching(REPLAY_ID) });
      expect(await board()).toEqual([
        { names, score, replayId, players: 2, difficulty: '', playedAt: expect.stringMatching(/Z$/) },
      ]);
      const response = await get(`replays/${replayId}`);
      expect(response.headers.get('content-disposition')).toContain('.wmreplay');
      expect(hashState(verify(new Uint8Array(await response.arrayBuffer())).view)).toBe(hashState(match.view));
    });

    test('the rank counts within its team size, and the earlier of equal scores stays ahead', async () => {
      const location = await newLocation();
      const { archive } = await serveArchive(location);
      await addMatches(
        openStore(location),
        times(BOARD_SIZE, () => ({ players: 2, score: 999 })),
      );
      expect((await playAndSave(archive)).rank).toBe(1);
      expect((await playAndSave(archive)).rank).toBe(2);
      expect((await playAndSave(archive, { names: ['Ada', 'Bo'] })).rank).toBe(0);
    });

    test('party rules and teams have boards of their own, and an assisted match has none', async () => {
      const location = await newLocation();
      const { archive, board, get } = await serveArchive(location);
      const play = (options, rules = holdon) => playAndSave(archive, { rules, options, names: ['Ada', 'Bo'] });
      const saves = [await play({}), await play({ ruleset: 'party' }), await play({ teams: 'two' }, rivals)];
      expect(saves).toMatchObject(times(3, () => ({ rank: 1, difficulty: '' })));
      expect((await playAndSave(archive, { rules: holdon, assist: true })).rank).toBe(0);
      const [original, party, teams] = saves.map(({ replayId }) => replayId);
      const queries = [
        'holdon',
        'holdon?ruleset=original',
        'holdon?ruleset=%20Party&players=2',
        'rivals',
        'rivals?teams=two',
      ];
      const boards = await Promise.all(queries.map(board));
      expect(boards.map((entries) => entries.map(({ replayId }) => replayId))).toEqual([
        [original],
        [original],
        [party],
        [],
        [teams],
      ]);
      expect(boards[2][0]).toMatchObject({ difficulty: '', options: { ruleset: 'party' } });
      expect(await openStore(location).read((db) => listEntries(db, Date.now()))).toHaveLength(3);
      const refusal = await (await get('leaderboard/rivals?ruleset=party')).json();
      expect(refusal).toEqual({ code: 400, error: 'For rivals, ruleset must be one of: original.' });
    });

    test('in a contest, only the winners are named', async () => {
      const { archive, board } = await serveArchive(await newLocation());
      const { match } = await playAndSave(archive, {
        rules: { ...classic, scoring: 'individual' },
        names: ['A', 'B', 'C'],
      });
      const winners = resultOf(match.state, 'individual').placings.filter(({ place }) => place === 1);
      expect(winners.length).toBeLessThan(3);
      expect(await board()).toMatchObject([{ names: winners.map(({ seat }) => seat.name), players: 3 }]);
    });

    test('bots, practice, short rounds, opting out and empty stops stay off the boards, and keep a replay', async () => {
      const { archive, board, get } = await serveArchive(await newLocation());
      for (const choices of [
        { bot: true, names: ['Bot', 'Ada'] },
        { rules: { ...classic, isPractice: () => true } },
        { limitTicks: seconds(60) },
        { onBoards: false },
        { ticks: 1 },
      ]) {
        const { rank, replayId } = await playAndSave(archive, choices);
        expect(rank).toBe(0);
        expect((await get(`replays/${replayId}`)).status).toBe(200);
      }
      expect(await board()).toEqual([]);
    });

    test('a score of 0 gets no entry and no rank, however the match ended', async () => {
      const { archive, board } = await serveArchive(await newLocation());
      const match = new HeadlessMatch(
        { ...classic, limitTicks: 2 },
        { seed: 1, seatSetups: [{ name: 'Ada', colour: 0, bot: false }] },
      );
      const recording = archive.record(match);
      match.runTo();
      expect(match.state.outcome).not.toBe('stopped');
      expect(await recording.save({ onBoards: true })).toMatchObject({ rank: 0 });
      expect(await board()).toEqual([]);
    });

    test('somebody who leaves and comes back counts once, and the save result names the board', async () => {
      const { archive, board } = await serveArchive(await newLocation());
      const seatSetups = ['Ada', 'Bo'].map((name, colour) => ({ name, colour, bot: false }));
      const match = new HeadlessMatch(classic, { seed: 1, seatSetups });
      const recording = archive.record(match);
      match.bots.add(match.view.seats[0], 'ace');
      match.runTo(seconds(4)).leave(1);
      expect(match.runTo(seconds(5)).rejoin(1)).toBeTruthy();
      match.runTo(seconds(8)).stop();
      match.runTo();
      expect(await recording.save({ onBoards: true })).toMatchObject({ rank: 1, players: 2, difficulty: '' });
      expect(await board('classic?players=2')).toMatchObject([{ names: ['Ada', 'Bo'] }]);
    });

    test('closing waits for a save that has begun', async () => {
      const location = await newLocation();
      const { archive } = await serveArchive(location);
      const saving = playAndSave(archive);
      expect(await archive.close()).toBe(0);
      expect(await storedIds(openStore(location))).toEqual([(await saving).replayId]);
    });

    test('every match that was reported saved survives kill -9 in the middle of the next', async () => {
      const location = await newLocation();
      const { child, kill } = startSaver(location);
      const reported = [];
      await new Promise((resolve) => {
        child.on('message', ({ replayId }) => reported.push(replayId) === 5 && resolve(kill()));
        for (let count = 0; count < 20; count++) child.send('save');
      });
      const store = openStore(location);
      for (const id of reported) verify(await store.read((db) => readReplay(db, id)));
    });
  });

  describe('boards', () => {
    test('each filter narrows, and an omitted one includes everything', async () => {
      const store = openStore(await newLocation());
      const random = new Random(1, 'boards');
      const nowMs = Date.now();
      const matches = times(150, (index) => ({
        game: random.chance(0.9) ? 'one' : 'other',
        rules_version: random.chance(0.9) ? 2 : 1,
        difficulty: random.pick(['easy', 'hard']),
        players: random.int(1, 2),
        played_at: nowMs - random.pick([0, 7 * DAY_MS]),
        ranked: Number(random.chance(0.9)),
        score: (index * 37) % 151,
      }));
      await addMatches(store, matches);
      for (const difficulty of [undefined, 'easy', 'hard']) {
        for (const players of [undefined, 1, 2, 3]) {
          for (const period of [undefined, 'all', 'week']) {
            const wanted = matches
              .filter((match) => match.game === 'one' && match.rules_version === 2 && match.ranked)
              .filter((match) => (difficulty ?? match.difficulty) === match.difficulty)
              .filter((match) => (players ?? match.players) === match.players)
              .filter((match) => period !== 'week' || match.played_at === nowMs)
              .sort((a, b) => b.score - a.score);
            const query = { game: 'one', rulesVersion: 2, difficulty, players, period };
            const entries = await store.read((db) => readBoard(db, query, nowMs));
            expect(scoresOf(entries)).toEqual(scoresOf(wanted.slice(0, BOARD_SIZE)));
          }
        }
      }
    });

    test('the API takes filters as people type them, keeps old rules viewable, and names what is wrong', async () => {
      const location = await newLocation();
      const { board, get } = await serveArchive(location);
      const otherRules = classic.rulesVersion + 1;
      await addMatches(openStore(location), [
        { score: 3, played_at: Date.now() - 8 * DAY_MS },
        { score: 2, players: 2 },
        { score: 9, rules_version: otherRules, difficulty: 'gone' },
      ]);
      expect(scoresOf(await board('Classic?players=&period=&difficulty='))).toEqual([3, 2]);
      expect(scoresOf(await board('classic?period=%20Week'))).toEqual([2]);
      expect(scoresOf(await board('classic?players=1'))).toEqual([3]);
      expect(scoresOf(await board(`classic?rules=${classic.rulesVersion}`))).toEqual([3, 2]);
      expect(await board('Hold%20On')).toEqual([]);
      expect(await (await get(`leaderboard/classic?rules=${otherRules}&difficulty=gone`)).json()).toMatchObject({
        entries: [{ score: 9 }],
        rulesVersion: otherRules,
        rulesVersions: [otherRules, classic.boardVersion],
      });

      for (const [path, status, cause] of [
        ['leaderboard/pinball', 404, 'classic'],
        ['leaderboard/%ff', 400, 'malformed'],
        ['leaderboard/classic?players=9', 400, 'players'],
        ['leaderboard/classic?players=1&players=2', 400, 'players'],
        ['leaderboard/classic?period=year', 400, 'period'],
        ['leaderboard/classic?difficulty=hard', 400, 'difficulty'],
        ['leaderboard/classic?rules=99&difficulty=%00', 400, 'difficulty'],
        ['leaderboard/classic?rules=1e30', 400, 'rules'],
        [`replays/${'f'.repeat(32)}`, 404, 'No such replay'],
        ['replays/%00', 404, 'No such replay'],
      ]) {
        const response = await get(path);
        expect([path, response.status, (await response.json()).error]).toEqual([
          path,
          status,
          expect.stringContaining(cause),
        ]);
      }
    });

    test('removing an entry takes its replay, and the next best moves up', async () => {
      const store = openStore(await newLocation());
      const ids = await addMatches(
        store,
        times(BOARD_SIZE + 1, (score) => ({ score })),
      );
      expect(await store.write((db) => removeMatch(db, ids.at(-1)))).toBe('removed');
      const entries = await store.read((db) => listEntries(db, Date.now()));
      expect(entries.map(({ replayId }) => replayId).sort()).toEqual(ids.slice(0, -1));
      expect(await storedIds(store)).toEqual(ids.slice(0, -1));
    });
  });

  describe('retention', () => {
    const nowMs = Date.now();
    const fullBoard = times(BOARD_SIZE, () => ({ score: 100, played_at: nowMs - 400 * DAY_MS, bytes: 1024 * 1024 }));

    test('with an age limit, old matches go when the archive opens, however many, but for those on a board', async () => {
      const location = await newLocation();
      const store = openStore(location);
      const kept = await addMatches(store, [...fullBoard, { ranked: 0, played_at: nowMs - 29 * DAY_MS }]);
      await addMatches(
        store,
        times(120, (index) => ({ ranked: Number(index < 5), played_at: nowMs - 31 * DAY_MS })),
      );
      await serveArchive(location, { retention: { days: 30, megabytes: 1024 } });
      await expect.poll(() => storedIds(store), { timeout: 30_000 }).toEqual(kept);
    });

    test("over the size the oldest go first, and a week's entries only once a later week has ended", async () => {
      const store = openStore(await newLocation());
      const retention = { days: 30, megabytes: 1 };
      const best = await addMatches(store, fullBoard);
      const [weekly] = await addMatches(store, [{ played_at: nowMs, bytes: 400_000 }]);
      const others = await addMatches(
        store,
        times(4, (index) => ({ ranked: 0, played_at: nowMs + 1 + index, bytes: 400_000 })),
      );
      await store.write((db) => prune(db, retention, nowMs));
      expect(await storedIds(store)).toEqual([...best, weekly, ...others.slice(2)]);
      await store.write((db) => prune(db, retention, nowMs + 7 * DAY_MS));
      expect(await storedIds(store)).toEqual([...best, weekly, ...others.slice(2)]);
      const later = await addMatches(store, [{ played_at: nowMs + 7 * DAY_MS }]);
      await store.write((db) => prune(db, retention, nowMs + 14 * DAY_MS));
      expect(await storedIds(store)).toEqual([...best, ...others.slice(2), ...later]);
      expect(
        await store.read((db) => readBoard(db, { game: 'classic', rulesVersion: 1, period: 'week' }, nowMs)),
      ).toEqual([]);
    });

    test.each([
      [40, undefined],
      [-40, undefined],
      [40, { days: undefined, megabytes: 1 }],
      [-40, { days: undefined, megabytes: 1 }],
    ])(
      "a start with the clock %i days out deletes nothing, and keeps this week's board (%j)",
      async (days, retention) => {
        const location = await newLocation();
        const store = openStore(location);
        const [weekly] = await addMatches(store, [{ bytes: 2 * 1024 * 1024 }, ...fullBoard, { ranked: 0 }]);
        const before = await storedIds(store);

        setClock(Date.now() + days * DAY_MS);
        const { archive } = await serveArchive(location, { retention });
        const { replayId } = await playAndSave(archive);
        await archive.close();
        vi.useRealTimers();

        const { board } = await serveArchive(location, { retention });
        expect(await board('classic?period=week')).toMatchObject([{ replayId: weekly }]);
        expect((await storedIds(store)).sort()).toEqual([...before, replayId].sort());
      },
    );

    test('over the size, matches go in the order of their saving, whatever their dates', async () => {
      const location = await newLocation();
      const store = openStore(location);
      const { archive } = await serveArchive(location);
      const ids = [];
      for (const days of [40, 0, -40]) {
        setClock(nowMs + days * DAY_MS);
        ids.push((await playAndSave(archive, { onBoards: false })).replayId);
      }
      const { bytes } = await store.read((db) => db.selectFrom('usage').selectAll().executeTakeFirst());
      await store.write((db) => prune(db, { days: undefined, megabytes: bytes / 2 / 1024 / 1024 }, nowMs));
      expect(await storedIds(store)).toEqual(ids.slice(2));
    });

    test('each save keeps the size within the limit', async () => {
      const location = await newLocation();
      const { archive, get } = await serveArchive(location, { retention: { days: 30, megabytes: 0.004 } });
      const results = [];
      for (let count = 0; count < 6; count++) results.push(await playAndSave(archive, { onBoards: false }));
      expect((await get(`replays/${results[0].replayId}`)).status).toBe(404);
      expect((await get(`replays/${results[5].replayId}`)).status).toBe(200);
    });
  });

  describe('migrations', () => {
    test('several connections may migrate and write at once', async () => {
      const location = await newLocation();
      const ids = await Promise.all(times(4, (score) => addMatches(openStore(location), [{ score }])));
      const store = openStore(location);
      expect(await storedIds(store)).toEqual(ids.flat());
      expect(scoresOf(await store.read((db) => listEntries(db, Date.now())))).toEqual([3, 2, 1, 0]);
      expect(await store.read((db) => db.selectFrom('usage').selectAll().execute())).toEqual([{ bytes: 4000 }]);
    });

    test('a database from a newer release is refused, by a process that is already connected too', async () => {
      const location = await newLocation();
      const running = await serveArchive(location);
      await playAndSave(running.archive);
      const newer = openStore(location);
      const ids = await storedIds(newer);
      await newer.write((db) => sql`insert into kysely_migration values ('999-future', '2030-01-01')`.execute(db));

      for (const { archive, logged, get } of [running, await serveArchive(location)]) {
        await expect(playAndSave(archive)).rejects.toThrow('newer release');
        expect(logged.join()).toContain('newer release');
        expect((await get('leaderboard/classic')).status).toBe(503);
      }
      expect(await storedIds(newer)).toEqual(ids);
    });
  });
});
