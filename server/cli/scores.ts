import Table from 'cli-table3';
import { allRules } from '../../shared/games/registry.ts';
import type { ListedEntry } from '../../shared/replay/api.ts';
import { gameIdOf } from '../base/game-name.ts';
import { listEntries } from '../store/boards.ts';
import { removeMatch } from '../store/matches.ts';
import { findByName } from '../store/name-search.ts';
import type { StoreLocation } from '../store/store.ts';
import { CommandError, withDatabase } from './database.ts';
import { replayIdIn } from './replay-source.ts';

export interface ListOptions {
  readonly name?: string;
  readonly json?: boolean;
}

interface Row extends ListedEntry {
  readonly onBoard: boolean;
}

export function listScores(location: StoreLocation, gameName: string, { name, json }: ListOptions): Promise<void> {
  return withDatabase(location, { access: 'read', json }, async (store) => {
    const entries = await store.read((db) => listEntries(db, Date.now()));
    const game = gameName.trim() ? chooseGame(gameName, entries) : undefined;
    const boardIds = new Set(entries.map(({ replayId }) => replayId));
    // A match below the best ten moves up when another is removed, so a search covers them all.
    const rows = (name?.trim() ? await findByName(store, name) : entries)
      .filter((entry) => game === undefined || entry.game === game)
      .map((entry) => ({ ...entry, onBoard: boardIds.has(entry.replayId) }));
    if (json) console.log(JSON.stringify(rows, undefined, 2));
    else console.log(rows.length > 0 ? tableOf(rows) : 'No entries.');
  });
}

/** The database may have boards of a game that this release lacks. */
function chooseGame(name: string, entries: readonly ListedEntry[]): string {
  const ids = [...new Set([...allRules.map(({ id }) => id), ...entries.map(({ game }) => game)])];
  const game = ids.find((id) => gameIdOf(id) === gameIdOf(name));
  if (game === undefined) throw new CommandError(`There is no game "${name}". Choose from: ${ids.join(', ')}.`);
  return game;
}

function tableOf(rows: readonly Row[]): string {
  const head = ['Id', 'Game', 'Rules', 'Difficulty', 'Options', 'Players', 'Score', 'Date', 'Names', 'On a board'];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const {
    replayId,
    game,
    rulesVersion,
    difficulty,
    options = {},
    players,
    score,
    playedAt,
    names,
    onBoard,
  } of rows) {
    const chosen = Object.entries(options).map(([key, value]) => `${key}=${value}`);
    const board = [game, rulesVersion, difficulty, chosen.join(' '), players];
    table.push([replayId, ...board, score, playedAt.slice(0, 10), names.join(', '), onBoard ? 'yes' : 'no']);
  }
  return table.toString();
}

export function removeScores(location: StoreLocation, idsOrLinks: readonly string[]): Promise<void> {
  return withDatabase(location, { access: 'write' }, async (store) => {
    const missing: string[] = [];
    for (const given of idsOrLinks.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean)) {
      const id = replayIdIn(given);
      const outcome = id ? await store.write((db) => removeMatch(db, id)) : 'unknown';
      if (outcome === 'unknown') missing.push(given);
      else console.log(outcome === 'removed' ? `Removed ${id}` : `${id} was already removed`);
    }
    if (missing.length > 0) throw new CommandError(`No such match: ${missing.join(', ')}`);
  });
}
