import { existsSync } from 'node:fs';
import Table from 'cli-table3';
import type { Command } from 'commander';
import { REPLAY_ID } from '../../shared/replay/api.ts';
import { backUp, restore } from './backup.ts';
import { type ListedEntry, listEntries } from './boards.ts';
import { removeMatch } from './matches.ts';
import { databaseFile, Store, type StoreLocation } from './store.ts';
import { verifyFile } from './verify.ts';

/** Adds `replay`, `scores`, `backup` and `restore`. `locate` is called only by those that need the database. */
export function addArchiveCommands(program: Command, locate: () => StoreLocation): void {
  const report = (job: Promise<void>): Promise<void> =>
    job.catch((error: Error & { code?: string }) => program.error(error.message || String(error.code)));

  async function withStore(job: (store: Store) => Promise<void>, { mayCreate = false } = {}): Promise<void> {
    const location = locate();
    const file = databaseFile(location.dataDir);
    if (!mayCreate && !location.databaseUrl && !existsSync(file)) {
      throw new Error(`There is no database at ${file}. Set DATA_DIR or DATABASE_URL as for the server.`);
    }
    const store = Store.at(location);
    await job(store).finally(() => store.close());
  }

  program
    .command('replay')
    .description('work with replay files')
    .command('verify <file>')
    .description('play a replay headless, and exit 0 only if it gives the result that it claims')
    .action((file: string) => report(verifyFile(file)));

  const scores = program.command('scores').description('list and remove entries on the boards');
  scores
    .command('list [game]')
    .description('list every entry that is on a board')
    .option('--name <text>', 'only entries with a name that contains this')
    .option('--json', 'print JSON')
    .action((game: string | undefined, options: ListOptions) =>
      report(withStore((store) => list(store, { ...options, game }))),
    );
  scores
    .command('remove <id...>')
    .description('remove matches with their replays, by id or by link')
    .action((ids: string[]) => report(withStore((store) => remove(store, ids))));

  program
    .command('backup <file>')
    .description('copy all scores and replays into one new file, also while the server runs')
    .action((file: string) =>
      report(withStore(async (store) => console.log(`Matches backed up to ${file}: ${await backUp(store, file)}`))),
    );
  program
    .command('restore <file>')
    .description('add the scores and replays of a backup to the database')
    .action((file: string) => {
      const job = async (store: Store): Promise<void> => console.log(`Matches added: ${await restore(file, store)}`);
      return report(withStore(job, { mayCreate: true }));
    });
}

interface ListOptions {
  readonly game?: string | undefined;
  readonly name?: string;
  readonly json?: boolean;
}

async function list(store: Store, { game, name = '', json }: ListOptions): Promise<void> {
  const isWanted = (entry: ListedEntry): boolean =>
    (!game || entry.game === game.trim().toLowerCase()) &&
    entry.names.some((other) => other.toLowerCase().includes(name.trim().toLowerCase()));
  const entries = (await store.read((db) => listEntries(db, Date.now()))).filter(isWanted);
  if (json) return console.log(JSON.stringify(entries, undefined, 2));
  if (entries.length === 0) return console.log('No entries.');

  const head = ['Id', 'Game', 'Rules', 'Difficulty', 'Players', 'Score', 'Date', 'Names'];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const { replayId, game, rulesVersion, difficulty, players, score, playedAt, names } of entries) {
    table.push([replayId, game, rulesVersion, difficulty, players, score, playedAt.slice(0, 10), names.join(', ')]);
  }
  console.log(table.toString());
}

async function remove(store: Store, idsOrLinks: readonly string[]): Promise<void> {
  const missing: string[] = [];
  for (const given of idsOrLinks) {
    const id = given
      .toLowerCase()
      .split(/\W/)
      .findLast((word) => REPLAY_ID.test(word));
    if (id && (await store.write((db) => removeMatch(db, id)))) console.log(`Removed ${id}`);
    else missing.push(given);
  }
  if (missing.length > 0) throw new Error(`No such match: ${missing.join(', ')}`);
}
