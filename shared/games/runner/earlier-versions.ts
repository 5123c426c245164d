import { version1 } from '../../frozen/version-1.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { runner } from './index.ts';

// Only replays use these versions, so they must never change.

export const runnerVersion1: RecordedRules = version1(runner, {
  body: ({ jumpTick, duckTick }) => [0, jumpTick, duckTick],
});
