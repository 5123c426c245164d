import { version1 } from '../../frozen/version-1.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { runner } from './index.ts';

// Frozen: only replays use these.

export const runnerVersion1: RecordedRules = version1(runner, {
  body: ({ jumpTick, duckTick }) => [0, jumpTick, duckTick],
});
