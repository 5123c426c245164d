import type { RecordedRules } from '../../sim/hash.ts';
import { version1, withVersion1Protection } from '../version-1.ts';
import { classicState } from './cast.ts';
import { classic } from './index.ts';

// Frozen: only replays use these.

export const classicVersion1: RecordedRules = version1(withVersion1Protection(classic), {
  match: (state) => [classicState.of(state).pressure],
});
