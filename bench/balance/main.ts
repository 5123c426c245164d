import { CommanderError } from 'commander';
import { parseArguments } from './arguments.ts';
import { playJobInParallel } from './parallel.ts';
import { summarise } from './summary.ts';

try {
  const { job, isJson } = parseArguments(process.argv.slice(2));
  const matches = await playJobInParallel(job);
  console.log(isJson ? JSON.stringify({ matches }) : summarise(job.bots, matches));
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode;
}
