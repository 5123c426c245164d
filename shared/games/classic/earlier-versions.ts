import { version1, withVersion1Protection } from '../../frozen/version-1.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { classicState } from './entities.ts';
import { classic } from './index.ts';

// Only replays use these versions, so they must never change.

export const classicVersion1: RecordedRules = version1(withVersion1Protection(classic), {
  match: (state) => [classicState.of(state).pressure],
});
