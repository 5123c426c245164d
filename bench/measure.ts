import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Clients, floorClients, spawnOnceClients, textbookClients, wingmatesClients } from './clients.ts';
import { MeasuredServer, type ServerName } from './measured-server.ts';
import { countEntities, type EntityCounts, type Scenario, sum } from './scenarios.ts';

export interface BenchPlan {
  readonly servers: readonly ServerName[];
  /** How often the rooms are made anew. A match does not last for ever. */
  readonly repeats: number;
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

/** The means of the windows. A median would leave out the garbage collections that fall in only some of them. */
export interface ServerCost extends Sample {
  /** The least and the most of the windows. */
  readonly cpuSpread: readonly [number, number];
  /** Before any room. */
  readonly idleRssMb: number;
}

export type Comparison = { readonly rooms: number; readonly alive: Readonly<Record<string, number | boolean>> } & {
  [Name in ServerName]?: ServerCost;
};

interface Contender {
  readonly server: MeasuredServer;
  readonly idleRssMb: number;
  readonly samples: Sample[];
}

/** Seconds of play before the first window, for the field to fill and the compiler to settle. */
const WARM_UP_SECONDS: Record<ServerName, number> = { wingmates: 12, floor: 3, spawnOnce: 6, textbook: 4 };
const WINDOWS_PER_REPEAT = 6;
const WINDOW_SECONDS = 1.5;
/** After a pause, for the packets to find their rhythm again. */
const SETTLE_SECONDS = 0.4;

/**
 * Every server keeps its players, but only one plays at a time, for a short window. A slow period of the machine
 * therefore falls on all of them alike.
 */
export async function compare(scenario: Scenario, plan: BenchPlan, say: (text: string) => void): Promise<Comparison> {
  const fromSecond = WARM_UP_SECONDS.wingmates;
  const counts = countEntities(
    scenario,
    fromSecond,
    fromSecond + WINDOWS_PER_REPEAT * (SETTLE_SECONDS + WINDOW_SECONDS),
  );
  const token = randomUUID();
  const dataDir = await mkdtemp(join(tmpdir(), 'wingmates-bench-'));
  // The token only lifts the limits on one address, which is where all the bots are. The rooms of the repeat before
  // may still be closing.
  const limits = { ADMIN_TOKEN: token, MAX_ROOMS: String(2 * scenario.rooms), MAX_LOAD_PERCENT: '100' };
  const env = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: dataDir, ...limits };
  const servers = await Promise.all(
    plan.servers.map((name) => MeasuredServer.start(name, env, plan.nodeOptions, plan.entry)),
  );
  try {
    const contenders = await Promise.all(
      servers.map(async (server) => ({ server, idleRssMb: (await server.usage()).rssMb, samples: [] })),
    );
    for (let repeat = 1; repeat <= plan.repeats; repeat++) {
      say(`repeat ${repeat} of ${plan.repeats}`);
      await alternate(contenders, scenario, ({ name, url }) => connect(name, url, scenario, counts, token));
    }
    const { enemies, bullets, shots, bulletsFan } = counts;
    return {
      rooms: scenario.rooms,
      alive: { enemies: enemies.alive, bullets: bullets.alive, shots: shots.alive, bulletsFan },
      ...Object.fromEntries(contenders.map((contender) => [contender.server.name, summarise(contender)])),
    };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await rm(dataDir, { recursive: true, force: true });
  }
}

function connect(
  name: ServerName,
  url: string,
  scenario: Scenario,
  counts: EntityCounts,
  token: string,
): Promise<Clients> {
  if (name === 'wingmates') return wingmatesClients(url, token, scenario);
  return { floor: floorClients, spawnOnce: spawnOnceClients, textbook: textbookClients }[name](url, scenario, counts);
}

async function alternate(
  contenders: readonly Contender[],
  scenario: Scenario,
  connectTo: (server: MeasuredServer) => Promise<Clients>,
): Promise<void> {
  const playing: (Contender & { readonly clients: Clients })[] = [];
  try {
    for (const contender of contenders) {
      const { server } = contender;
      const clients = await connectTo(server);
      playing.push({ ...contender, clients });
      await whilePlaying(server, clients, () => sleep(WARM_UP_SECONDS[server.name] * 1000));
    }
    for (let window = 0; window < WINDOWS_PER_REPEAT; window++) {
      for (const { server, clients, samples } of playing) {
        samples.push(await whilePlaying(server, clients, () => sample(server, scenario)));
      }
    }
  } finally {
    for (const { clients } of playing) clients.leave();
  }
}

async function whilePlaying<Result>(
  server: MeasuredServer,
  clients: Clients,
  action: () => Promise<Result>,
): Promise<Result> {
  server.setPaused(false);
  await clients.resume();
  const result = await action();
  clients.check();
  clients.pause();
  server.setPaused(true);
  return result;
}

async function sample(server: MeasuredServer, scenario: Scenario): Promise<Sample> {
  await sleep(SETTLE_SECONDS * 1000);
  const before = await server.usage();
  await sleep(WINDOW_SECONDS * 1000);
  const after = await server.usage();
  const roomSeconds = (scenario.rooms * (after.atMs - before.atMs)) / 1000;
  return {
    cpuMsPerRoomSecond: (after.cpuMs - before.cpuMs) / roomSeconds,
    downBytesPerSecond: (after.downBytes - before.downBytes) / roomSeconds / scenario.players,
    upBytesPerSecond: (after.upBytes - before.upBytes) / roomSeconds / scenario.players,
    rssMb: after.rssMb,
  };
}

function summarise({ samples, idleRssMb }: Contender): ServerCost {
  const all = (key: keyof Sample): number[] => samples.map((one) => one[key]);
  const mean = (key: keyof Sample): number => sum(all(key)) / samples.length;
  const hundredths = (value: number): number => Number(value.toFixed(2));
  const cpu = all('cpuMsPerRoomSecond');
  return {
    cpuMsPerRoomSecond: hundredths(mean('cpuMsPerRoomSecond')),
    downBytesPerSecond: Math.round(mean('downBytesPerSecond')),
    upBytesPerSecond: Math.round(mean('upBytesPerSecond')),
    rssMb: Math.round(mean('rssMb')),
    cpuSpread: [hundredths(Math.min(...cpu)), hundredths(Math.max(...cpu))],
    idleRssMb: Math.round(idleRssMb),
  };
}
