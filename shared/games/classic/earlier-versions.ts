import { version1, withVersion1Protection } from '../../frozen/version-1.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { classicState } from './entities.ts';
import { classic } from './index.ts';

// Frozen: only replays use these.

export const classicVersion1: RecordedRules = version1(withVersion1Protection(classic), {
  match: (state) => [classicState.of(state).pressure],
});
