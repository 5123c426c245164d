import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_TICKS, TICKS_PER_SECOND } from '../shared/protocol/timing.ts';
import { type Clients, floorClients, textbookClients, wingmatesClients } from './clients.ts';
import { MeasuredServer, type ServerName } from './measured-server.ts';
import { countEntities, type EntityCounts, PLAYERS_PER_ROOM, type Scenario } from './scenarios.ts';

export interface BenchPlan {
  readonly servers: readonly ServerName[];
  readonly repeats: number;
  readonly windowSeconds: number;
  readonly nodeOptions: string[];
  /** Another build to run in place of the one server. */
  readonly entry?: string;
}

interface Sample {
  readonly cpuMsPerRoomSecond: number;
  /** For each player. */
  readonly downBytesPerSecond: number;
  readonly upBytesPerSecond: number;
  readonly rssMb: number;
}

/** The medians of the repeats. */
export interface ServerCost extends Sample {
  /** The least and the most of the repeats. */
  readonly cpuSpread: readonly [number, number];
  /** Before any room. */
  readonly idleRssMb: number;
}

export type Comparison = { readonly rooms: number; readonly alive: EntityCounts } & {
  [Name in ServerName]?: ServerCost;
};

/** Seconds of play before a window opens, for the field to fill and the compiler to settle. */
const WARM_UP_SECONDS: Record<ServerName, number> = { wingmates: 10, textbook: 4, floor: 2 };

/** The servers take turns under load, repeat after repeat, so that a slow period of the machine affects all of them. */
export async function compare(scenario: Scenario, plan: BenchPlan, say: (text: string) => void): Promise<Comparison> {
  const alive = countEntities(scenario, WARM_UP_SECONDS.wingmates, WARM_UP_SECONDS.wingmates + plan.windowSeconds);
  const token = randomUUID();
  const dataDir = await mkdtemp(join(tmpdir(), 'wingmates-bench-'));
  // The token only lifts the limits on one address, which is where all the bots are.
  const env = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: dataDir, ADMIN_TOKEN: token };
  const connectTo: Record<ServerName, (url: string) => Promise<Clients>> = {
    wingmates: (url) => wingmatesClients(url, token, scenario),
    textbook: (url) => textbookClients(url, scenario, alive),
    floor: (url) => floorClients(url, scenario),
  };
  const servers = await Promise.all(
    plan.servers.map((name) => MeasuredServer.start(name, env, plan.nodeOptions, plan.entry)),
  );
  try {
    const runs = await Promise.all(
      servers.map(async (server) => ({ server, idle: await server.usage(), samples: [] as Sample[] })),
    );
    for (let repeat = 1; repeat <= plan.repeats; repeat++) {
      for (const { server, samples } of runs) {
        say(`repeat ${repeat} of ${plan.repeats}: ${server.name}`);
        samples.push(await sample(server, await connectTo[server.name](server.url), scenario.rooms, plan));
      }
    }
    const costs = runs.map(({ server, idle, samples }) => [server.name, summarise(samples, idle.rssMb)]);
    return { rooms: scenario.rooms, alive, ...Object.fromEntries(costs) };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await rm(dataDir, { recursive: true, force: true });
  }
}

async function sample(server: MeasuredServer, clients: Clients, rooms: number, plan: BenchPlan): Promise<Sample> {
  try {
    const countdownSeconds = server.name === 'wingmates' ? COUNTDOWN_TICKS / TICKS_PER_SECOND : 0;
    await sleep((countdownSeconds + WARM_UP_SECONDS[server.name]) * 1000);
    clients.check();
    const before = await server.usage();
    await sleep(plan.windowSeconds * 1000);
    const after = await server.usage();
    clients.check();
    const roomSeconds = (rooms * (after.atMs - before.atMs)) / 1000;
    return {
      cpuMsPerRoomSecond: (after.cpuMs - before.cpuMs) / roomSeconds,
      downBytesPerSecond: (after.downBytes - before.downBytes) / roomSeconds / PLAYERS_PER_ROOM,
      upBytesPerSecond: (after.upBytes - before.upBytes) / roomSeconds / PLAYERS_PER_ROOM,
      rssMb: after.rssMb,
    };
  } finally {
    clients.leave();
  }
}

function summarise(samples: readonly Sample[], idleRssMb: number): ServerCost {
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
