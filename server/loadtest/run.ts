import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoadTestFlags } from './command.ts';
import { htmlReport } from './html-report.ts';
import { LagProxy } from './lag-proxy.ts';
import { LoadGenerator } from './load-generator.ts';
import { startOwnServer } from './own-server.ts';
import { failuresOf, isGeneratorSaturated } from './pass-criteria.ts';
import { Progress } from './progress.ts';
import { ramp } from './ramp.ts';
import { rampConclusion, rampTable, statsTable } from './report.ts';
import { StopSignal } from './stop-signal.ts';

const STALL_EVERY_MS = 5000;
const ROOMS_JOINING_AT_ONCE = 5;

interface Run {
  readonly flags: LoadTestFlags;
  readonly generator: LoadGenerator;
  readonly progress: Progress;
  readonly stopSignal: StopSignal;
  readonly url: string;
  readonly token: string | undefined;
}

/** Says whether the server passed. */
export async function runLoadTest(flags: LoadTestFlags): Promise<boolean> {
  const progress = new Progress();
  const stopSignal = new StopSignal();
  const liftedLimits = { MAX_ROOMS: `${flags.maxRooms}`, MAX_LOAD_PERCENT: '100' };
  const ownServer = flags.url ? undefined : await startOwnServer(flags.ramp ? liftedLimits : {});
  const url = ownServer?.url ?? (flags.url as string);
  const token = ownServer?.token ?? flags.token;
  progress.line(ownServer ? 'Started a server in another process.' : `Testing ${url}`);

  const stall = flags.stall > 0 ? { everyMs: STALL_EVERY_MS, forMs: flags.stall } : undefined;
  const isImpaired = stall || flags.lag > 0 || flags.jitter > 0;
  const lagProxy = isImpaired
    ? await LagProxy.start(url, { lagMs: flags.lag, jitterMs: flags.jitter, stall })
    : undefined;
  const { bots: botsPerRoom, couch: botsPerConnection, mode: gameId, option: gameOptions, skill, password } = flags;
  const generator = new LoadGenerator({
    url: lagProxy?.url ?? url,
    token,
    password,
    botsPerRoom,
    botsPerConnection,
    recordedRooms: flags.ramp ? 'most' : undefined,
    gameId,
    gameOptions,
    skill,
  });
  try {
    return await (flags.ramp ? runRamp : runSteady)({ flags, generator, progress, stopSignal, url, token });
  } finally {
    generator.stop();
    // Time for the leave messages to arrive, so that the server holds no seats for the bots.
    await sleep(200 + flags.lag + flags.stall);
    await lagProxy?.close();
    await ownServer?.stop();
  }
}

async function runSteady({ flags, generator, progress, stopSignal }: Run): Promise<boolean> {
  const rooms = flags.room ? 1 : flags.rooms;
  while (generator.rooms.length < rooms && !generator.hasEveryJoinFailed && !stopSignal.hasHappened) {
    progress.status(`Joining: ${generator.rooms.length} of ${rooms} rooms`);
    const length = Math.min(ROOMS_JOINING_AT_ONCE, rooms - generator.rooms.length);
    await stopSignal.race(Promise.all(Array.from({ length }, () => generator.addRoom(flags.room))));
  }

  generator.restartWindow();
  const seconds = flags.seconds ?? 20;
  for (let second = 1; second <= seconds && !generator.hasEveryJoinFailed && !stopSignal.hasHappened; second++) {
    await stopSignal.race(sleep(1000));
    const { joined, minTicksPerSecond, downBytesPerSecond } = generator.stats();
    const pace = minTicksPerSecond === null ? 'waiting for play' : `${minTicksPerSecond} ticks/s`;
    progress.status(`Playing: ${second} of ${seconds} s, ${joined} bots, ${pace}, ${downBytesPerSecond} B/s down`);
  }

  const stats = generator.stats();
  const failures = failuresOf(stats);
  if (stopSignal.hasHappened) failures.push('the run was interrupted');
  progress.line('');
  console.log(flags.json ? JSON.stringify(stats) : statsTable(stats));
  for (const [message, count] of generator.errors) progress.line(`${count} × ${message}`);
  if (isGeneratorSaturated(stats)) progress.line('The load generator was saturated, which worsens these results.');
  progress.line(failures.length > 0 ? `Failed: ${failures.join(', ')}.` : 'Passed.');
  return failures.length === 0;
}

async function runRamp({ flags, generator, progress, stopSignal, url, token }: Run): Promise<boolean> {
  const { rooms: roomsPerStep, maxRooms, seconds: stepSeconds = 5 } = flags;
  const gapAllowanceMs = 2 * flags.jitter + flags.stall;
  const plan = { roomsPerStep, maxRooms, stepSeconds, gapAllowanceMs, url, token };
  const result = await ramp(generator, plan, progress, stopSignal);
  console.log(flags.json ? JSON.stringify(result) : rampTable(result));
  for (const [message, count] of generator.errors) progress.line(`${count} × ${message}`);
  progress.line(rampConclusion(result));
  if (flags.report && result.steps.length > 0) {
    await writeFile(flags.report, htmlReport(result));
    progress.line(`Wrote ${flags.report}`);
  }
  return result.playersHeld > 0 && !stopSignal.hasHappened;
}
