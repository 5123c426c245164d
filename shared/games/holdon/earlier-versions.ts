import { version1 } from '../../frozen/version-1.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { holdon } from './index.ts';

// Only replays use these versions, so they must never change.

export const holdonVersion1: RecordedRules = version1(holdon);
