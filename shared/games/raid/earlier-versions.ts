import { version1, withVersion1Protection } from '../../frozen/version-1.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { planeState, raidState } from './entities.ts';
import { raid } from './index.ts';

// Only replays use these versions, so they must never change.

export const raidVersion1: RecordedRules = version1(withVersion1Protection(raid), {
  match: (state) => [raidState.of(state).wave],
  seat: (seat) => [Number(planeState.of(seat).isUpgraded)],
  body: ({ shotTick }) => [0, shotTick, 0],
});
