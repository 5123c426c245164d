import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import { sql } from 'kysely';
import { pino } from 'pino';
import { archiveRouter } from '../server/http/archive-routes.ts';
import { readerOf } from '../server/store/archive.ts';
import { refillBoard, weekOf } from '../server/store/boards.ts';
import { addMatch } from '../server/store/matches.ts';
import { DEFAULT_RETENTION, prune } from '../server/store/retention.ts';
import { Store } from '../server/store/store.ts';
import type { BoardKey } from '../server/store/tables.ts';
import { allRules } from '../shared/games/registry.ts';
import { MAX_PLAYERS } from '../shared/protocol/room-state.ts';
import { BOARD_SIZE, type Leaderboard, PERIODS } from '../shared/replay/api.ts';

export interface Timings {
  readonly count: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly maxMs: number;
}

export interface BoardsStats {
  readonly database: 'sqlite' | 'postgresql';
  readonly results: number;
  /** Over HTTP on loopback: every game, with and without each filter. */
  readonly read: Timings;
  /** The transaction that stores a ranked match, with a 20 kB replay. */
  readonly save: Timings;
}

export interface BoardsOptions {
  readonly results?: number;
  /** An empty PostgreSQL database, which is left full. Without it, a temporary embedded one is used. */
  readonly databaseUrl?: string | undefined;
}

const ROWS_PER_INSERT = 5000;
/** Two seconds apart, a million matches span 23 days. */
const SPACING_MS = 2000;
/** A large prime, to scatter scores and dates. */
const SHUFFLE = 2654435761;
const READ_ROUNDS = 20;
const SAVES = 100;

const boards: BoardKey[] = allRules.flatMap(({ id, boardVersion, options }) =>
  (options.difficulty?.values ?? ['']).flatMap((difficulty) =>
    Array.from({ length: MAX_PLAYERS }, (_, seat) => ({
      game: id,
      rules_version: boardVersion,
      difficulty,
      players: seat + 1,
    })),
  ),
);

/** How fast the boards answer, and a match is saved, with a million results stored. */
export async function benchBoards({ results = 1_000_000, databaseUrl }: BoardsOptions = {}): Promise<BoardsStats> {
  const dataDir = await mkdtemp(join(tmpdir(), 'wingmates-boards-'));
  const store = Store.at({ dataDir, databaseUrl });
  try {
    await fill(store, results);
    const read = await timeReads(store);
    return { database: databaseUrl ? 'postgresql' : 'sqlite', results, read, save: await timeSaves(store) };
  } finally {
    await store.close();
    await rm(dataDir, { recursive: true });
  }
}

/** The results are made in bulk and without replay files, which no board reads. The boards are filled as usual. */
async function fill(store: Store, results: number): Promise<void> {
  if (await store.read((db) => db.selectFrom('matches').select('id').limit(1).executeTakeFirst())) {
    throw new Error('The benchmark needs an empty database.');
  }
  const nowMs = Date.now();
  for (let first = 0, batch = 0; first < results; first += ROWS_PER_INSERT, batch++) {
    const { game, rules_version, difficulty, players } = boards[batch % boards.length] as BoardKey;
    const last = Math.min(results, first + ROWS_PER_INSERT) - 1;
    const playedAt = sql`(${sql.lit(nowMs)} - n * ${sql.lit(SHUFFLE)} % ${sql.lit(results)} * ${sql.lit(SPACING_MS)})`;
    await store.write((db) =>
      sql`with recursive numbers(n) as (
            select cast(${first} as bigint) union all select n + 1 from numbers where n < ${last})
          insert into matches (id, game, rules_version, difficulty, players, score, names, played_at, week, ranked, bytes)
          select 'result-' || n, ${game}, ${sql.lit(rules_version)}, ${difficulty}, ${sql.lit(players)},
            n * ${sql.lit(SHUFFLE)} % 1000003, '["Swift Heron"]', ${playedAt}, (${playedAt} / 86400000 + 3) / 7, 1, 0
          from numbers`.execute(db),
    );
  }
  for (const board of boards) await store.write((db) => refillBoard(db, board, weekOf(nowMs)));
}

async function timeReads(store: Store): Promise<Timings> {
  const server = express()
    .use(archiveRouter(readerOf(store), pino(process.stderr)))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/leaderboard`;
  const urls = allRules.flatMap(({ id, options }) =>
    ['', ...(options.difficulty?.values ?? [])].flatMap((difficulty) =>
      ['', '4'].flatMap((players) =>
        PERIODS.map((period) => `${base}/${id}?${new URLSearchParams({ difficulty, players, period })}`),
      ),
    ),
  );
  const read = async (url: string): Promise<Leaderboard> => (await fetch(url)).json() as Promise<Leaderboard>;
  try {
    // This also loads Node's HTTP client, which is no part of the answer.
    if ((await read(urls[0] as string)).entries.length !== BOARD_SIZE) throw new Error('The boards were not filled.');
    return await time(urls.length * READ_ROUNDS, (index) => read(urls[index % urls.length] as string));
  } finally {
    server.close();
  }
}

function timeSaves(store: Store): Promise<Timings> {
  const file = new Uint8Array(20_000);
  return time(SAVES, (index) => {
    const nowMs = Date.now();
    const board = boards[index % boards.length] as BoardKey;
    const score = {
      id: `saved-${index}`,
      score: 2_000_000 + index,
      names: '[]',
      played_at: nowMs,
      week: weekOf(nowMs),
    };
    return store.write(async (db) => {
      await addMatch(db, { row: { ...board, ...score, ranked: 1, bytes: file.length }, file });
      await prune(db, DEFAULT_RETENTION, nowMs);
    });
  });
}

async function time(count: number, job: (index: number) => Promise<unknown>): Promise<Timings> {
  const timesMs: number[] = [];
  for (let index = 0; index < count; index++) {
    const startMs = performance.now();
    await job(index);
    timesMs.push(performance.now() - startMs);
  }
  timesMs.sort((a, b) => a - b);
  const at = (share: number): number => Number(timesMs[Math.ceil(share * count) - 1]?.toFixed(1));
  return { count, medianMs: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}
