import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoadTestFlags } from './command.ts';
import { htmlReport } from './html-report.ts';
import { Interruption } from './interruption.ts';
import { NetworkLab } from './lag-proxy.ts';
import { Swarm } from './load-generator.ts';
import { startOwnServer } from './own-server.ts';
import { Progress } from './progress.ts';
import { ramp } from './ramp.ts';
import { rampConclusion, rampTable, statsTable } from './report.ts';
import { failuresOf, isGeneratorSaturated } from './verdict.ts';

const STALL_EVERY_MS = 5000;
const ROOMS_JOINING_AT_ONCE = 5;

interface Run {
  readonly flags: LoadTestFlags;
  readonly swarm: Swarm;
  readonly progress: Progress;
  readonly interruption: Interruption;
  readonly url: string;
  readonly token: string | undefined;
}

/** Says whether the server passed. */
export async function runLoadTest(flags: LoadTestFlags): Promise<boolean> {
  const progress = new Progress();
  const interruption = new Interruption();
  const ownServer = flags.url ? undefined : await startOwnServer(flags.ramp ? { MAX_ROOMS: `${flags.maxRooms}` } : {});
  const url = ownServer?.url ?? (flags.url as string);
  const token = ownServer?.token ?? flags.token;
  progress.line(ownServer ? 'Started a server in another process.' : `Testing ${url}`);

  const stall = flags.stall > 0 ? { everyMs: STALL_EVERY_MS, forMs: flags.stall } : undefined;
  const isImpaired = stall || flags.lag > 0 || flags.jitter > 0;
  const lab = isImpaired ? await NetworkLab.start(url, { lagMs: flags.lag, jitterMs: flags.jitter, stall }) : undefined;
  const { bots: botsPerRoom, mode, option: gameOptions, skill, password } = flags;
  const swarm = new Swarm({ url: lab?.url ?? url, token, password, botsPerRoom, mode, gameOptions, skill });
  try {
    return await (flags.ramp ? runRamp : runSteady)({ flags, swarm, progress, interruption, url, token });
  } finally {
    swarm.stop();
    // Time for the goodbyes to arrive, so that the server holds no seats for the bots.
    await sleep(200 + flags.lag + flags.stall);
    await lab?.close();
    await ownServer?.stop();
  }
}

async function runSteady({ flags, swarm, progress, interruption }: Run): Promise<boolean> {
  const rooms = flags.room ? 1 : flags.rooms;
  while (swarm.rooms.length < rooms && !swarm.isShutOut && !interruption.hasCome) {
    progress.status(`Joining: ${swarm.rooms.length} of ${rooms} rooms`);
    const length = Math.min(ROOMS_JOINING_AT_ONCE, rooms - swarm.rooms.length);
    await interruption.cutsShort(Promise.all(Array.from({ length }, () => swarm.addRoom(flags.room))));
  }

  swarm.restartWindow();
  const seconds = flags.seconds ?? 20;
  for (let second = 1; second <= seconds && !swarm.isShutOut && !interruption.hasCome; second++) {
    await interruption.cutsShort(sleep(1000));
    const { joined, minTicksPerSecond, downBytesPerSecond } = swarm.stats();
    const pace = minTicksPerSecond === null ? 'waiting for play' : `${minTicksPerSecond} ticks/s`;
    progress.status(`Playing: ${second} of ${seconds} s, ${joined} bots, ${pace}, ${downBytesPerSecond} B/s down`);
  }

  const stats = swarm.stats();
  const failures = failuresOf(stats);
  if (interruption.hasCome) failures.push('the run was interrupted');
  progress.line('');
  console.log(flags.json ? JSON.stringify(stats) : statsTable(stats));
  for (const [trouble, count] of swarm.troubles) progress.line(`${count} × ${trouble}`);
  if (isGeneratorSaturated(stats)) progress.line('The load generator was saturated, which worsens these results.');
  progress.line(failures.length > 0 ? `Failed: ${failures.join(', ')}.` : 'Passed.');
  return failures.length === 0;
}

async function runRamp({ flags, swarm, progress, interruption, url, token }: Run): Promise<boolean> {
  const { rooms: roomsPerStep, maxRooms, seconds: stepSeconds = 5 } = flags;
  const gapAllowanceMs = 2 * flags.jitter + flags.stall;
  const plan = { roomsPerStep, maxRooms, stepSeconds, gapAllowanceMs, url, token };
  const result = await ramp(swarm, plan, progress, interruption);
  console.log(flags.json ? JSON.stringify(result) : rampTable(result));
  for (const [trouble, count] of swarm.troubles) progress.line(`${count} × ${trouble}`);
  progress.line(rampConclusion(result));
  if (flags.report && result.steps.length > 0) {
    await writeFile(flags.report, htmlReport(result));
    progress.line(`Wrote ${flags.report}`);
  }
  return result.playersHeld > 0 && !interruption.hasCome;
}
