import type { Command } from 'commander';
import type { StoreLocation } from '../store/store.ts';
import { backUpTo, restoreFrom } from './backups.ts';
import { readReplayFrom } from './replay-source.ts';
import { type ListOptions, listScores, removeScores } from './scores.ts';
import { verifyReplay } from './verify.ts';

/** Adds `replay`, `scores`, `backup` and `restore`. `locate` is called only by those that need the database. */
export function addArchiveCommands(program: Command, locate: () => StoreLocation): void {
  const report = (job: Promise<void>): Promise<void> => job.catch((error: Error) => program.error(error.message));

  program
    .command('replay')
    .description('work with replays')
    .command('verify <replay>')
    .description(
      'play a replay (a file, a link or an id) headless, and exit 0 only if it gives the result that it claims',
    )
    .action((replay: string) => report(readReplayFrom(replay, locate).then(verifyReplay)));

  const scores = program.command('scores').description('list and remove entries on the boards');
  scores
    .command('list [game...]')
    .description('list every entry that is on a board')
    .option('--name <text>', 'list every stored match with a name that contains this, on a board or not')
    .option('--json', 'print JSON')
    .action((words: string[], options: ListOptions) => report(listScores(locate(), words.join(' '), options)));
  scores
    .command('remove <id...>')
    .description('remove matches with their replays for good, by id or by link')
    .action((ids: string[]) => report(removeScores(locate(), ids)));

  program
    .command('backup <file>')
    .description(
      'copy all scores and replays into one new file, or a dated one in a folder, also while the server runs',
    )
    .action((file: string) => report(backUpTo(locate(), file)));
  program
    .command('restore <file>')
    .description('add the scores and replays of a backup to the database')
    .action((file: string) => report(restoreFrom(locate(), file)));
}
