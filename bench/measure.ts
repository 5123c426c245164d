import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { keepCoresAwake } from './awake-cores.ts';
import { type Clients, floorClients, spawnOnceClients, textbookClients, wingmatesClients } from './clients.ts';
import { MeasuredServer, type ServerName } from './measured-server.ts';
import { countEntities, type Scenario } from './scenarios.ts';
import { type Sample, type ServerCost, summarise } from './summary.ts';

export interface BenchPlan {
  /** The servers to compare, by the names under which they are reported. */
  readonly servers: Readonly<Record<string, ServerSpec>>;
  /** How often the rooms are made anew. A match does not last for ever. */
  readonly repeats: number;
  readonly nodeOptions: string[];
}

export interface ServerSpec {
  readonly kind: ServerName;
  /** Another build to run in its place. */
  readonly entry?: string;
}

export interface Comparison {
  readonly rooms: number;
  readonly alive: Readonly<Record<string, number | boolean>>;
  readonly costs: Readonly<Record<string, ServerCost>>;
}

interface Contender {
  readonly name: string;
  readonly server: MeasuredServer;
  readonly idleRssMb: number;
  readonly samples: Sample[];
  connect(rooms: number): Promise<Clients>;
}

/** The compiler needs some thousand seconds of one player's play. `textbook` does far more work in each. */
const WARM_UP_PLAYERS: Record<ServerName, number> = { wingmates: 120, floor: 120, spawnOnce: 120, textbook: 8 };
/** Twice, since the first players to leave make it compile much again. The second outlasts a measured match. */
const WARM_UP_SECONDS = [3, 34];
/** Play before the first window, for the field to fill. */
const LEAD_IN_SECONDS = 8;
const WINDOWS_PER_REPEAT = 14;
/** The journal is written once in each. */
const WINDOW_SECONDS = 1;
/** After a pause, for the packets to find their rhythm again. */
const SETTLE_SECONDS = 0.25;
const TURN_SECONDS = SETTLE_SECONDS + WINDOW_SECONDS;

/**
 * Every server keeps its players, but only one plays at a time, for a short window. A slow period of the machine
 * therefore falls on all of them alike.
 */
export async function compare(scenario: Scenario, plan: BenchPlan, say: (text: string) => void): Promise<Comparison> {
  const counts = countEntities(scenario, LEAD_IN_SECONDS, LEAD_IN_SECONDS + WINDOWS_PER_REPEAT * TURN_SECONDS);
  const token = randomUUID();
  const folder = await mkdtemp(join(tmpdir(), 'wingmates-bench-'));
  // The token only lifts the limits on one address, which is where all the bots are.
  const env = { PORT: '0', HOST: '127.0.0.1', ADMIN_TOKEN: token, MAX_ROOMS: '5000', MAX_LOAD_PERCENT: '100' };
  const contenders: Contender[] = [];
  const letCoresSleep = keepCoresAwake();
  try {
    for (const [name, { kind, entry }] of Object.entries(plan.servers)) {
      const server = await MeasuredServer.start(
        kind,
        { ...env, DATA_DIR: join(folder, name) },
        plan.nodeOptions,
        entry,
      );
      const peers = { floor: floorClients, spawnOnce: spawnOnceClients, textbook: textbookClients };
      const connect = (rooms: number): Promise<Clients> =>
        kind === 'wingmates'
          ? wingmatesClients(server.url, token, { ...scenario, rooms })
          : peers[kind](server.url, { ...scenario, rooms }, counts);
      contenders.push({ name, server, idleRssMb: (await server.usage()).rssMb, samples: [], connect });
    }
    say('warming up');
    await Promise.all(contenders.map((contender) => warmUp(contender, scenario)));
    for (let repeat = 1; repeat <= plan.repeats; repeat++) {
      say(`repeat ${repeat} of ${plan.repeats}`);
      await alternate(contenders, scenario);
    }
    const { enemies, bullets, shots, bulletsFan } = counts;
    return {
      rooms: scenario.rooms,
      alive: { enemies: enemies.alive, bullets: bullets.alive, shots: shots.alive, bulletsFan },
      costs: Object.fromEntries(
        contenders.map(({ name, samples, idleRssMb }) => [name, summarise(samples, idleRssMb)]),
      ),
    };
  } finally {
    letCoresSleep();
    await Promise.all(contenders.map(({ server }) => server.stop()));
    await rm(folder, { recursive: true, force: true });
  }
}

async function warmUp({ server, connect }: Contender, { players, serverBots = 0 }: Scenario): Promise<void> {
  for (const seconds of WARM_UP_SECONDS) {
    const clients = await connect(Math.ceil(WARM_UP_PLAYERS[server.name] / (players + serverBots)));
    await clients.resume();
    await sleep(seconds * 1000);
    clients.leave();
  }
}

async function alternate(contenders: readonly Contender[], scenario: Scenario): Promise<void> {
  const playing: (Contender & { readonly clients: Clients })[] = [];
  try {
    for (const contender of contenders) {
      const { server } = contender;
      server.setPaused(false);
      const clients = await contender.connect(scenario.rooms);
      playing.push({ ...contender, clients });
      await whilePlaying(server, clients, () => sleep(LEAD_IN_SECONDS * 1000));
    }
    for (let window = 0; window < WINDOWS_PER_REPEAT; window++) {
      for (const [place, { server, clients, samples }] of playing.entries()) {
        // A real room's countdown outlasts two turns of the other servers, and so can run during them.
        const [next, afterNext] = [1, 2].map((ahead) => playing[(place + ahead) % playing.length]?.clients);
        if (!clients.prepare && !next?.prepare) afterNext?.prepare?.();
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
  await clients.pause();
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
