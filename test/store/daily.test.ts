import { join } from 'node:path';
import { Kysely } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { DailySeeds } from '../../server/store/daily-seeds.ts';
import { migrate } from '../../server/store/migrations.ts';
import { prune } from '../../server/store/retention.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { databaseFile } from '../../server/store/store.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { DAY_MS, dayOf } from '../../shared/replay/api.ts';
import { verify } from '../replay/support.ts';
import { runCommand, succeedsWith } from './command-line.ts';
import { playAndSave } from './play.ts';
import { addMatches, newEmbedded, onBothDatabases, openStore, scratchFolder, serveArchive } from './support.ts';

const NOON = Date.parse('2027-03-01T12:00:00Z');
const dateOf = (timeMs) => new Date(timeMs).toISOString().slice(0, 10);

async function seedsAt(location) {
  const seeds = new DailySeeds(openStore(location));
  onTestFinished(() => seeds.stop());
  await seeds.refresh();
  return seeds;
}

const seedAtNoon = (seeds) => seeds.seedFor('expedition', NOON).seed;

onBothDatabases((newLocation) => {
  test('processes that start together agree on a seed, which lasts for one UTC day, and is their database’s own', async () => {
    const location = await newLocation();
    const [first, second, other] = await Promise.all([
      seedsAt(location),
      seedsAt(location),
      seedsAt(await newLocation()),
    ]);
    expect(seedAtNoon(second)).toBe(seedAtNoon(first));
    expect(seedAtNoon(other)).not.toBe(seedAtNoon(first));
    const offsets = [-DAY_MS / 2 - 1, -DAY_MS / 2, DAY_MS / 2 - 1, DAY_MS / 2];
    const isSame = offsets.map((offset) => first.seedFor('expedition', NOON + offset).seed === seedAtNoon(first));
    expect(isSame).toEqual([false, true, true, false]);
  });

  test('a restore brings the seeds back, also to a server that is already running', async () => {
    const [lost, fresh] = [await newLocation(), await newLocation()];
    const before = await seedsAt(lost);
    const path = join(scratchFolder(), 'backup.db');
    expect(await runCommand(lost, 'backup', path)).toEqual(succeedsWith(path));
    const after = await seedsAt(fresh);
    expect(await runCommand(fresh, 'restore', path)).toMatchObject({ code: 0 });
    await after.refresh();
    expect(seedAtNoon(after)).toBe(seedAtNoon(before));
  });

  test('each day has its own board, and a run belongs to the day on which it began', async () => {
    const { archive, get, board } = await serveArchive(await newLocation());
    const [today, yesterday] = [Date.now(), Date.now() - DAY_MS];
    const play = (name, route, timeMs) =>
      playAndSave(archive, { rules: expedition, names: [name], options: { route }, day: timeMs && dayOf(timeMs) });
    const saves = [
      await play('Late', 'daily', yesterday),
      await play('Early', 'daily', today),
      await play('Free', 'random'),
    ];
    const withoutSeed = await play('Unseeded', 'daily');
    expect([...saves, withoutSeed].map(({ rank }) => rank)).toEqual([1, 1, 1, 0]);

    const namesOn = async (query) => (await board(`expedition${query}`)).flatMap(({ names }) => names);
    expect(await namesOn('')).toEqual(['Free']);
    expect(await namesOn('?route=daily')).toEqual(['Early']);
    expect(await namesOn(`?route=daily&day=${dateOf(yesterday)}&difficulty=normal&players=1`)).toEqual(['Late']);
    expect(await (await get('leaderboard/expedition?route=daily')).json()).toMatchObject({
      day: dateOf(today),
      days: [dateOf(today), dateOf(yesterday)],
    });
    const file = new Uint8Array(await (await get(`replays/${saves[0].replayId}`)).arrayBuffer());
    expect(verify(file).setup.day).toBe(dayOf(yesterday));
  });
});

test.each([
  ['route=daily&day=2027-02-30', 'day must be a date'],
  ['route=daily&day=%25', 'day must be a date'],
  ['day=2027-02-01', 'Only a daily board has a day'],
])('the board refuses %s', async (query, cause) => {
  const { get } = await serveArchive(await newEmbedded());
  expect(await (await get(`leaderboard/expedition?${query}`)).json()).toEqual({
    code: 400,
    error: expect.stringContaining(cause),
  });
});

test('the list of days has the day that was asked for, even with no entry and past the latest 30', async () => {
  const location = await newEmbedded();
  const { get } = await serveArchive(location);
  const ago = (days) => dateOf(Date.now() - days * DAY_MS);
  const played = Array.from({ length: 35 }, (_, index) => ago(index + 2));
  await addMatches(
    openStore(location),
    played.map((day) => ({ game: 'expedition', difficulty: `normal|day=${day}&route=daily` })),
  );
  const daysWith = async (day) => (await (await get(`leaderboard/expedition?route=daily&day=${day}`)).json()).days;
  expect(await daysWith(ago(1))).toEqual([ago(0), ago(1), ...played.slice(0, 28)]);
  expect(await daysWith(ago(36))).toEqual([ago(0), ...played.slice(0, 28), ago(36)]);
});

test('old daily boards give way to the retention, and boards of all time do not', async () => {
  const store = openStore(await newEmbedded());
  const old = NOON - 60 * DAY_MS;
  const [, allTime] = await addMatches(store, [
    { played_at: old, difficulty: `normal|day=${dateOf(old)}&route=daily` },
    { played_at: old, difficulty: 'normal' },
  ]);
  await store.write((db) => prune(db, { days: 30, megabytes: 1024 }, NOON));
  expect(await store.read((db) => db.selectFrom('matches').select('id').execute())).toEqual([{ id: allTime }]);
});

test('a database of the second schema can be backed up as it is, and gets a secret when a server opens it', async () => {
  const location = await newEmbedded();
  const db = new Kysely({ dialect: sqliteDialect(databaseFile(location.dataDir)) });
  await migrate(db, '002-removals-and-weeks').finally(() => db.destroy());
  const path = join(scratchFolder(), 'backup.db');
  expect(await runCommand(location, 'backup', path)).toEqual(succeedsWith(path));
  expect((await seedsAt(location)).seedFor('expedition', NOON)).toEqual({ day: dayOf(NOON), seed: expect.any(Number) });
});
