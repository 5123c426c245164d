import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BenchPlan, compare } from './measure.ts';
import { buildBaselines } from './measured-server.ts';
import type { Scenario } from './scenarios.ts';

/** Inside the package, so that the copy finds its dependencies and the page. */
const COPY_DIR = 'dist/unjournaled';
/** The call in `GameRoom.onCreate` without which no room is journaled. */
const JOURNAL_CALL = 'services.journal.add(journal);';

export interface JournalCost {
  /** CPU milliseconds for each room and second. */
  readonly journaled: number;
  readonly unjournaled: number;
  readonly addedPercent: number;
}

/** Compares the server with a copy of its bundle that writes no journals. The two take turns. */
export async function measureJournals(
  scenario: Scenario,
  plan: BenchPlan,
  say: (text: string) => void,
): Promise<JournalCost> {
  await Promise.all([buildBaselines(), copyWithoutJournals()]);
  const servers = {
    journaled: { kind: 'wingmates' },
    unjournaled: { kind: 'wingmates', entry: join(COPY_DIR, 'main.js') },
  } as const;
  const { costs } = await compare(scenario, { ...plan, servers }, say).finally(() => rm(COPY_DIR, { recursive: true }));
  const [journaled = Number.NaN, unjournaled = Number.NaN] = Object.values(costs).map(
    (cost) => cost.cpuMsPerRoomSecond,
  );
  return { journaled, unjournaled, addedPercent: Math.round((journaled / unjournaled - 1) * 100) };
}

async function copyWithoutJournals(): Promise<void> {
  await cp('dist/server', COPY_DIR, { recursive: true });
  for (const name of (await readdir(COPY_DIR, { recursive: true })).filter((file) => file.endsWith('.js'))) {
    const code = await readFile(join(COPY_DIR, name), 'utf8');
    if (code.includes(JOURNAL_CALL)) return writeFile(join(COPY_DIR, name), code.replace(JOURNAL_CALL, ''));
  }
  throw new Error(`The bundle no longer has the call ${JOURNAL_CALL}`);
}
