import type { LoadTestStats } from './load-generator.ts';

const MIN_TICKS_PER_SECOND = 58;
/** Twice the time between patches. Beyond it, teammates visibly stutter. */
export const MAX_PATCH_GAP_MS = 100;
/** Above this, the bots' own process delays what they measure. */
const MAX_GENERATOR_LOAD = 0.85;

/** Why a run failed. Empty if it passed. */
export function failuresOf({ failedJoins, disconnects, minTicksPerSecond }: LoadTestStats): string[] {
  const failures: string[] = [];
  if (failedJoins > 0) failures.push(`${failedJoins} joins failed`);
  if (disconnects > 0) failures.push(`${disconnects} bots were dropped`);
  if (minTicksPerSecond !== null && minTicksPerSecond < MIN_TICKS_PER_SECOND) {
    failures.push(`a room ran at ${minTicksPerSecond} ticks a second, under ${MIN_TICKS_PER_SECOND}`);
  }
  return failures;
}

export function isGeneratorSaturated({ generatorLoad }: LoadTestStats): boolean {
  return generatorLoad > MAX_GENERATOR_LOAD;
}
