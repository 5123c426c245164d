import { once } from 'node:events';
import { rmSync } from 'node:fs';
import express from 'express';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { archiveRouter } from '../../server/http/archive-routes.ts';
import { openArchive } from '../../server/store/archive.ts';
import { weekOf } from '../../server/store/boards.ts';
import { addMatch } from '../../server/store/matches.ts';
import { Store } from '../../server/store/store.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { startPostgres } from '../support/postgres.ts';
import { hasProgram } from '../support/programs.ts';
import { tempDir } from '../support/server.ts';

export function scratchFolder() {
  const folder = tempDir();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const newEmbedded = async () => ({ dataDir: scratchFolder() });

/** Declares tests on a real PostgreSQL. `newLocation` makes an empty database there. */
export function onPostgres(declare) {
  describe.skipIf(!hasProgram('postgres'))('PostgreSQL', () => {
    let postgres;
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres.close());
    const newLocation = async () => ({ dataDir: scratchFolder(), databaseUrl: await postgres.createDatabase() });
    declare(newLocation, () => postgres);
  });
}

/** Declares the same tests for each kind of database. */
export function onBothDatabases(declare) {
  describe('SQLite', () => declare(newEmbedded));
  onPostgres(declare);
}

export function openStore(location) {
  const store = Store.at(location);
  onTestFinished(() => store.close());
  return store;
}

/** An archive with its API on a port. `logged` collects what it logs. */
export async function serveArchive(location, options = {}) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const archive = openArchive({ ...location, log, release: '0.0.0', ...options });
  const server = express().use(archiveRouter(archive, log)).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    const closed = archive.close();
    // A test that left the database broken need not wait for the queue to give up.
    return archive.status().waiting > 0 ? undefined : closed;
  });
  await once(server, 'listening');
  const get = (path) => fetch(`http://127.0.0.1:${server.address().port}/api/${path}`);
  const board = async (query = 'classic') => (await (await get(`leaderboard/${query}`)).json()).entries;
  return { archive, logged, get, board };
}

let matchCount = 0;

/** A stored match with any score and date, and with its id for a replay. */
export function storedMatch(fields = {}) {
  const { played_at = Date.now() } = fields;
  const row = {
    id: String(++matchCount).padStart(32, '0'),
    game: 'classic',
    rules_version: classic.boardVersion,
    difficulty: '',
    players: 1,
    score: 1,
    names: '["Ada"]',
    played_at,
    week: weekOf(played_at),
    ranked: 1,
    bytes: 1000,
    ...fields,
  };
  return { row, file: Buffer.from(row.id) };
}

/** Stores a match for each set of fields, and returns their ids. */
export function addMatches(store, fieldSets) {
  const matches = fieldSets.map((fields) => storedMatch(fields));
  return store.write(async (db) => {
    for (const match of matches) await addMatch(db, match);
    return matches.map(({ row }) => row.id);
  });
}
