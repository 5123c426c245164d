import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_TICKS, TICK_MS } from '../../shared/protocol/timing.ts';
import type { LoadGenerator, LoadTestStats } from './load-generator.ts';
import { failuresOf, isGeneratorSaturated, MAX_PATCH_GAP_MS } from './pass-criteria.ts';
import type { Progress } from './progress.ts';
import type { StopSignal } from './stop-signal.ts';

export interface RampStep {
  readonly rooms: number;
  /** The name is part of the `--json` output. */
  readonly figures: LoadTestStats;
  /** Known only if the server's metrics can be read. */
  readonly serverCpuShare: number | null;
  readonly serverRssMb: number | null;
  readonly failures: readonly string[];
}

export interface RampResult {
  readonly steps: readonly RampStep[];
  /** The most players at a step that passed. */
  readonly playersHeld: number;
  /** What ended the ramp. `refused` means that the server turned joins or matches away, as it does at `MAX_ROOMS`. */
  readonly limit: 'server' | 'generator' | 'refused' | 'ceiling' | 'noJoin' | 'interrupted';
}

export interface RampPlan {
  readonly roomsPerStep: number;
  readonly maxRooms: number;
  readonly stepSeconds: number;
  /** Extra time between patches that the simulated network explains. */
  readonly gapAllowanceMs: number;
  readonly url: string;
  readonly token: string | undefined;
}

/** Adds rooms step by step, until the server or the bots can no longer keep up. */
export async function ramp(
  generator: LoadGenerator,
  plan: RampPlan,
  progress: Progress,
  stopSignal: StopSignal,
): Promise<RampResult> {
  const steps: RampStep[] = [];
  let playersHeld = 0;
  while (generator.rooms.length < plan.maxRooms) {
    const rooms = Math.min(plan.maxRooms, generator.rooms.length + plan.roomsPerStep);
    while (generator.rooms.length < rooms && !stopSignal.hasHappened) {
      await stopSignal.race(generator.addRoom());
      if (generator.hasEveryJoinFailed && !stopSignal.hasHappened) return { steps, playersHeld, limit: 'noJoin' };
    }
    const step = await stopSignal.race(runStep(generator, plan));
    if (!step) return { steps, playersHeld, limit: 'interrupted' };
    steps.push(step);
    const { figures: stats, failures } = step;
    progress.line(`${rooms} rooms, ${stats.joined} players: ${failures.join(', ') || 'fine'}`);
    if (failures.length > 0) return { steps, playersHeld, limit: limitOf(stats, generator) };
    playersHeld = stats.joined;
  }
  return { steps, playersHeld, limit: 'ceiling' };
}

function limitOf(stats: LoadTestStats, { waitingRoomCount }: LoadGenerator): RampResult['limit'] {
  if (isGeneratorSaturated(stats)) return 'generator';
  return stats.failedJoins > 0 || waitingRoomCount > 0 ? 'refused' : 'server';
}

/** A failed step is measured once more, in case the machine was briefly busy with something else. */
async function runStep(generator: LoadGenerator, plan: RampPlan): Promise<RampStep> {
  await sleep(COUNTDOWN_TICKS * TICK_MS);
  const step = await measureStep(generator, plan);
  return step.failures.length > 0 ? measureStep(generator, plan) : step;
}

async function measureStep(generator: LoadGenerator, plan: RampPlan): Promise<RampStep> {
  const before = await readUsage(plan);
  generator.restartWindow();
  await sleep(plan.stepSeconds * 1000);
  const stats = generator.stats();
  const after = await readUsage(plan);

  const failures = failuresOf(stats);
  if (generator.waitingRoomCount > 0) failures.push(`${generator.waitingRoomCount} rooms were not allowed to start`);
  if (stats.patchGapP99Ms === null) failures.push('no room was in play');
  else if (stats.patchGapP99Ms > MAX_PATCH_GAP_MS + plan.gapAllowanceMs) {
    failures.push(`patches came up to ${stats.patchGapP99Ms} ms apart`);
  }
  return {
    rooms: generator.rooms.length,
    figures: stats,
    serverCpuShare: before && after ? (after.cpuMs - before.cpuMs) / (after.atMs - before.atMs) : null,
    serverRssMb: after?.rssMb ?? null,
    failures,
  };
}

async function readUsage({ url, token }: RampPlan): Promise<{ atMs: number; cpuMs: number; rssMb: number } | null> {
  if (!token) return null;
  const request = { headers: { authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(5000) };
  const response = await fetch(new URL('metrics', url), request).catch(() => undefined);
  if (!response?.ok) return null;
  const metrics = await response.text();
  const read = (name: string): number => Number(new RegExp(`^${name}\\S* (\\S+)`, 'm').exec(metrics)?.[1]);
  return {
    atMs: performance.now(),
    cpuMs: read('process_cpu_seconds_total') * 1000,
    rssMb: read('process_resident_memory_bytes') / 1e6,
  };
}
