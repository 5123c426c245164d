import { setImmediate } from 'node:timers/promises';
import { pendingJobs } from '../base/pending-jobs.ts';

/** Short beside the 50 ms between two patches. */
const SLICE_MS = 8;

let lastTurn: Promise<void> = Promise.resolve();

/**
 * Calls `step` until it returns false. All callers take turns, one slice to each pass of the event loop, so that
 * running rooms keep their ticks however many matches are being rebuilt.
 */
export async function runInSlices(step: () => boolean): Promise<void> {
  for (let hasMore = true; hasMore; ) {
    lastTurn = lastTurn.then(() => setImmediate());
    await pendingJobs.track(lastTurn);
    const endMs = performance.now() + SLICE_MS;
    do hasMore = step();
    while (hasMore && performance.now() < endMs);
  }
}
