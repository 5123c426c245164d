import Table from 'cli-table3';
import { Command, Option } from 'commander';
import { wholeNumberArgument } from '../server/loadtest/command.ts';
import { Progress } from '../server/loadtest/progress.ts';
import { measureJournals } from './journal-cost.ts';
import { type BenchPlan, type Comparison, compare } from './measure.ts';
import { buildBaselines, ENTRY_POINTS, type ServerName } from './measured-server.ts';
import { COMPARED_SCENARIOS, SCENARIOS } from './scenarios.ts';

type ScenarioName = keyof typeof SCENARIOS;

interface Flags {
  scenario?: ScenarioName;
  quick?: boolean;
  json?: boolean;
  rooms?: number;
  only?: ServerName[];
  profile?: string;
  boards?: boolean;
  journals?: boolean;
  databaseUrl?: string;
}

const SERVER_NAMES = Object.keys(ENTRY_POINTS) as ServerName[];
const flags = new Command('npm run bench --')
  .description('Measure the real server against two other Colyseus rooms and bare sockets.')
  .addOption(new Option('--scenario <name>', 'run one scenario').choices(Object.keys(SCENARIOS)))
  .option('--quick', 'one repeat in place of three')
  .option('--json', 'print the results as one JSON object')
  .option('--rooms <n>', 'another number of rooms', wholeNumberArgument(1, 1000))
  .addOption(new Option('--only <servers...>', 'measure only these').choices(SERVER_NAMES))
  .option('--profile <dir>', 'write each server’s CPU profile there')
  .option('--journals', 'measure what the rooms’ journals add to the CPU time instead')
  .option('--boards', 'measure the high-score boards with a million results instead')
  .option('--database-url <url>', 'with --boards: an empty PostgreSQL database, in place of the embedded one')
  .parse()
  .opts<Flags>();

const plan: BenchPlan = {
  servers: specsOf(flags.only ?? SERVER_NAMES),
  repeats: flags.quick ? 1 : 3,
  nodeOptions: flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${flags.profile}`] : [],
};

function specsOf(names: readonly ServerName[]): BenchPlan['servers'] {
  return Object.fromEntries(names.map((kind) => [kind, { kind }]));
}

function tableOf(name: string, { rooms, alive, costs }: Comparison): string {
  const { wingmates } = costs;
  const head = ['', 'CPU, ms a room-second', 'Spread', 'Down, B/s', 'Up, B/s', 'Memory, MB (idle)'];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const [server, cost] of Object.entries(costs)) {
    const { cpuMsPerRoomSecond, cpuWindows, downBytesPerSecond, upBytesPerSecond, rssMb, idleRssMb } = cost;
    table.push([
      server,
      cpuMsPerRoomSecond,
      `${Math.min(...cpuWindows)}–${Math.max(...cpuWindows)}`,
      downBytesPerSecond,
      upBytesPerSecond,
      `${rssMb} (${idleRssMb})`,
    ]);
    if (!wingmates || cost === wingmates) continue;
    const ratio = (key: 'cpuMsPerRoomSecond' | 'downBytesPerSecond' | 'upBytesPerSecond'): string =>
      (wingmates[key] / cost[key]).toFixed(3);
    table.push([
      `  wingmates ÷ ${server}`,
      ratio('cpuMsPerRoomSecond'),
      '',
      ratio('downBytesPerSecond'),
      ratio('upBytesPerSecond'),
      '',
    ]);
  }
  return `${name}: ${rooms} rooms, each with ${alive.enemies} enemies, ${alive.bullets} bullets and ${alive.shots} shots alive\n${table}`;
}

async function compareServers(): Promise<void> {
  const progress = new Progress();
  const results: Record<string, object> = {};
  await buildBaselines();
  for (const name of flags.scenario ? [flags.scenario] : (Object.keys(COMPARED_SCENARIOS) as ScenarioName[])) {
    const scenario = { ...SCENARIOS[name], rooms: flags.rooms ?? SCENARIOS[name].rooms };
    const hasPeers = name in COMPARED_SCENARIOS || flags.only;
    const servers = hasPeers ? plan.servers : specsOf(['wingmates', 'floor']);
    const comparison = await compare(scenario, { ...plan, servers }, (text) => progress.line(`${name}, ${text}`));
    const { costs, ...load } = comparison;
    results[name] = { ...load, ...costs };
    if (!flags.json) console.log(tableOf(name, comparison));
  }
  if (flags.json) console.log(JSON.stringify(results));
}

async function timeBoards(): Promise<void> {
  const { benchBoards } = await import('./boards.ts');
  const stats = await benchBoards({ databaseUrl: flags.databaseUrl });
  console.log(flags.json ? JSON.stringify(stats) : stats);
}

async function costJournals(): Promise<void> {
  const scenario = SCENARIOS[flags.scenario ?? 'classic'];
  const progress = new Progress();
  const cost = await measureJournals({ ...scenario, rooms: flags.rooms ?? scenario.rooms }, plan, (text) =>
    progress.line(text),
  );
  console.log(flags.json ? JSON.stringify(cost) : cost);
}

await (flags.boards ? timeBoards() : flags.journals ? costJournals() : compareServers());
// The SDK would go on trying to reconnect to servers that have been stopped.
process.stdout.write('', () => process.exit());
