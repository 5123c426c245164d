import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findRules } from '../../shared/games/registry.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { type BalanceSetup, type MatchReport, playSeeds } from './play.ts';

export interface BalanceJob extends BalanceSetup {
  readonly gameId: string;
  readonly firstSeed: number;
  readonly seedCount: number;
}

const WORKER = fileURLToPath(new URL('./worker.ts', import.meta.url));
/** Fewer would not repay the time that a process takes to start. */
const MIN_SEEDS_PER_PROCESS = 4;

export function playJob(job: BalanceJob): MatchReport[] {
  const seeds = Array.from({ length: job.seedCount }, (_, index) => job.firstSeed + index);
  return playSeeds(findRules(job.gameId) as GameRules, job, seeds);
}

/** Gives the same reports as `playJob`, with a run of seeds on each core. */
export async function playJobInParallel(job: BalanceJob): Promise<MatchReport[]> {
  const count = Math.min(availableParallelism(), Math.floor(job.seedCount / MIN_SEEDS_PER_PROCESS));
  if (count < 2) return playJob(job);
  const startOf = (part: number): number => Math.floor((job.seedCount * part) / count);
  const parts = Array.from({ length: count }, (_, part) =>
    playInChild({ ...job, firstSeed: job.firstSeed + startOf(part), seedCount: startOf(part + 1) - startOf(part) }),
  );
  return (await Promise.all(parts)).flat();
}

async function playInChild(job: BalanceJob): Promise<MatchReport[]> {
  // `execArgv` carries the loader for TypeScript.
  const args = [...process.execArgv, WORKER, JSON.stringify(job)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: Number.POSITIVE_INFINITY });
  return JSON.parse(stdout);
}
