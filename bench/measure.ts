import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_TICKS, TICKS_PER_SECOND } from '../shared/protocol/timing.ts';
import { type Crowd, floorCrowd, textbookCrowd, wingmatesCrowd } from './clients.ts';
import { type Census, PLAYERS_PER_ROOM, type Scenario, takeCensus } from './scenarios.ts';
import { Subject, type SubjectName } from './server-process.ts';

export interface Plan {
  readonly subjects: readonly SubjectName[];
  readonly repeats: number;
  readonly windowSeconds: number;
  readonly nodeOptions: string[];
}

interface Sample {
  readonly cpuMsPerRoomSecond: number;
  /** For each player. */
  readonly downBytesPerSecond: number;
  readonly upBytesPerSecond: number;
  readonly rssMb: number;
}

/** The medians of the repeats. */
export interface Cost extends Sample {
  /** The least and the most of the repeats. */
  readonly cpuSpread: readonly [number, number];
  /** Before any room. */
  readonly idleRssMb: number;
}

export type Comparison = { readonly rooms: number; readonly alive: Census } & { [Name in SubjectName]?: Cost };

/** Seconds of play before a window opens, for the field to fill and the compiler to settle. */
const WARM_UP_SECONDS: Record<SubjectName, number> = { wingmates: 10, textbook: 4, floor: 2 };

/** The servers take turns under load, repeat after repeat, so that a slow spell of the machine falls on all of them. */
export async function compare(scenario: Scenario, plan: Plan, say: (text: string) => void): Promise<Comparison> {
  const alive = takeCensus(scenario, WARM_UP_SECONDS.wingmates, WARM_UP_SECONDS.wingmates + plan.windowSeconds);
  const token = randomUUID();
  const dataDir = await mkdtemp(join(tmpdir(), 'wingmates-bench-'));
  // The token only lifts the limits on one address, which is where all the bots are.
  const env = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: dataDir, ADMIN_TOKEN: token };
  const crowds: Record<SubjectName, (url: string) => Promise<Crowd>> = {
    wingmates: (url) => wingmatesCrowd(url, token, scenario),
    textbook: (url) => textbookCrowd(url, scenario, alive),
    floor: (url) => floorCrowd(url, scenario),
  };
  const subjects = await Promise.all(plan.subjects.map((name) => Subject.start(name, env, plan.nodeOptions)));
  try {
    const runs = await Promise.all(
      subjects.map(async (subject) => ({ subject, idle: await subject.usage(), samples: [] as Sample[] })),
    );
    for (let repeat = 1; repeat <= plan.repeats; repeat++) {
      for (const { subject, samples } of runs) {
        say(`repeat ${repeat} of ${plan.repeats}: ${subject.name}`);
        samples.push(await sample(subject, await crowds[subject.name](subject.url), scenario.rooms, plan));
      }
    }
    const costs = runs.map(({ subject, idle, samples }) => [subject.name, summarise(samples, idle.rssMb)]);
    return { rooms: scenario.rooms, alive, ...Object.fromEntries(costs) };
  } finally {
    await Promise.all(subjects.map((subject) => subject.stop()));
    await rm(dataDir, { recursive: true, force: true });
  }
}

async function sample(subject: Subject, crowd: Crowd, rooms: number, plan: Plan): Promise<Sample> {
  try {
    const countdownSeconds = subject.name === 'wingmates' ? COUNTDOWN_TICKS / TICKS_PER_SECOND : 0;
    await sleep((countdownSeconds + WARM_UP_SECONDS[subject.name]) * 1000);
    crowd.check();
    const before = await subject.usage();
    await sleep(plan.windowSeconds * 1000);
    const after = await subject.usage();
    crowd.check();
    const roomSeconds = (rooms * (after.atMs - before.atMs)) / 1000;
    return {
      cpuMsPerRoomSecond: (after.cpuMs - before.cpuMs) / roomSeconds,
      downBytesPerSecond: (after.downBytes - before.downBytes) / roomSeconds / PLAYERS_PER_ROOM,
      upBytesPerSecond: (after.upBytes - before.upBytes) / roomSeconds / PLAYERS_PER_ROOM,
      rssMb: after.rssMb,
    };
  } finally {
    crowd.leave();
  }
}

function summarise(samples: readonly Sample[], idleRssMb: number): Cost {
  const sorted = (key: keyof Sample): number[] => samples.map((one) => one[key]).sort((a, b) => a - b);
  const median = (key: keyof Sample): number => sorted(key)[samples.length >> 1] as number;
  const hundredths = (value: number): number => Number(value.toFixed(2));
  const cpu = sorted('cpuMsPerRoomSecond');
  return {
    cpuMsPerRoomSecond: hundredths(median('cpuMsPerRoomSecond')),
    downBytesPerSecond: Math.round(median('downBytesPerSecond')),
    upBytesPerSecond: Math.round(median('upBytesPerSecond')),
    rssMb: Math.round(median('rssMb')),
    cpuSpread: [hundredths(Math.min(...cpu)), hundredths(Math.max(...cpu))],
    idleRssMb: Math.round(idleRssMb),
  };
}
