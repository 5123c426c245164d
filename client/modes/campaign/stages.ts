import { STAGE_IDS, type StageId } from '../../../shared/modes/campaign/outline.ts';
import { teamState } from '../../../shared/modes/campaign/state.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import type { Tune } from '../../audio/tune.ts';
import { albatrossRigs } from './cast/albatross.ts';
import { armada } from './cast/armada.ts';
import { crystals } from './cast/crystals.ts';
import { frostCrownRigs } from './cast/frost-crown.ts';
import { mothershipRigs } from './cast/mothership.ts';
import { neonQueenRigs } from './cast/neon-queen.ts';
import { planes } from './cast/planes.ts';
import type { Rig } from './cast/rig.ts';
import { saucers } from './cast/saucers.ts';
import { stormborn } from './cast/stormborn.ts';
import { tempestRigs } from './cast/tempest.ts';
import { bossTune, cityTune, dawnTune, glacierTune, lastBossTune, orbitTune, thunderTune } from './music.ts';
import { city } from './scenery/city.ts';
import { dawn } from './scenery/dawn.ts';
import { glacier } from './scenery/glacier.ts';
import { orbit } from './scenery/orbit.ts';
import { thunder } from './scenery/thunder.ts';
import type { Scenery } from './scenery/vista.ts';

/** How a stage looks and sounds. */
export interface Setting {
  readonly scenery: Scenery;
  /** The enemies that it brings in, by kind. */
  readonly cast: Readonly<Record<string, Rig>>;
  readonly accent: number;
  readonly tune: Tune;
  readonly bossTune: Tune;
}

export const SETTINGS: Readonly<Record<StageId, Setting>> = {
  dawn: { scenery: dawn, cast: { ...planes, ...albatrossRigs }, accent: 0xffb46a, tune: dawnTune, bossTune },
  city: { scenery: city, cast: { ...saucers, ...neonQueenRigs }, accent: 0xff7ad0, tune: cityTune, bossTune },
  glacier: {
    scenery: glacier,
    cast: { ...crystals, ...frostCrownRigs },
    accent: 0x8fe8ff,
    tune: glacierTune,
    bossTune,
  },
  thunder: { scenery: thunder, cast: { ...stormborn, ...tempestRigs }, accent: 0xf0e868, tune: thunderTune, bossTune },
  orbit: {
    scenery: orbit,
    cast: { ...armada, ...mothershipRigs },
    accent: 0xb89aff,
    tune: orbitTune,
    bossTune: lastBossTune,
  },
};

export const RIGS: ReadonlyMap<string, Rig> = new Map(
  Object.values(SETTINGS).flatMap(({ cast }) => Object.entries(cast)),
);

export function stageOf(state: MatchState): StageId {
  return STAGE_IDS[teamState.of(state).stage - 1] ?? 'dawn';
}
