import type { MatchState } from '../../shared/protocol/match-state.ts';
import { teamState } from '../../shared/shooter/fight/state.ts';
import { STAGE_IDS, type StageId } from '../../shared/shooter/ids.ts';
import type { Tune } from '../audio/tune.ts';
import { albatrossRigs } from './enemy-art/albatross.ts';
import { armada } from './enemy-art/armada.ts';
import { crystals } from './enemy-art/crystals.ts';
import { frostCrownRigs } from './enemy-art/frost-crown.ts';
import { mothershipRigs } from './enemy-art/mothership.ts';
import { neonQueenRigs } from './enemy-art/neon-queen.ts';
import { planes } from './enemy-art/planes.ts';
import { raiderRig } from './enemy-art/raider.ts';
import type { Rig } from './enemy-art/rig.ts';
import { saucers } from './enemy-art/saucers.ts';
import { stormborn } from './enemy-art/stormborn.ts';
import { tempestRigs } from './enemy-art/tempest.ts';
import { albatrossTune, frostCrownTune, mothershipTune, neonQueenTune, tempestTune } from './music/boss-tunes.ts';
import { cityTune, dawnTune, glacierTune, orbitTune, thunderTune } from './music/stage-tunes.ts';
import type { Scenery } from './scenery/background.ts';
import { cityScenery } from './scenery/city.ts';
import { dawnScenery } from './scenery/dawn.ts';
import { glacierScenery } from './scenery/glacier.ts';
import { orbitScenery } from './scenery/orbit.ts';
import { thunderScenery } from './scenery/thunder.ts';

/** How a stage looks and sounds. */
export interface StageTheme {
  readonly scenery: Scenery;
  /** The art of the enemies that first appear in it, by kind. */
  readonly enemyRigs: Readonly<Record<string, Rig>>;
  readonly accent: number;
  readonly tune: Tune;
  readonly bossTune: Tune;
}

export const STAGE_THEMES: Readonly<Record<StageId, StageTheme>> = {
  dawn: {
    scenery: dawnScenery,
    enemyRigs: { ...planes, ...albatrossRigs },
    accent: 0xffb46a,
    tune: dawnTune,
    bossTune: albatrossTune,
  },
  city: {
    scenery: cityScenery,
    enemyRigs: { ...saucers, ...neonQueenRigs },
    accent: 0xff7ad0,
    tune: cityTune,
    bossTune: neonQueenTune,
  },
  glacier: {
    scenery: glacierScenery,
    enemyRigs: { ...crystals, ...frostCrownRigs },
    accent: 0x8fe8ff,
    tune: glacierTune,
    bossTune: frostCrownTune,
  },
  thunder: {
    scenery: thunderScenery,
    enemyRigs: { ...stormborn, ...tempestRigs },
    accent: 0xf0e868,
    tune: thunderTune,
    bossTune: tempestTune,
  },
  orbit: {
    scenery: orbitScenery,
    enemyRigs: { ...armada, ...mothershipRigs },
    accent: 0xb89aff,
    tune: orbitTune,
    bossTune: mothershipTune,
  },
};

export const RIGS: ReadonlyMap<string, Rig> = new Map([
  ...Object.values(STAGE_THEMES).flatMap(({ enemyRigs }) => Object.entries(enemyRigs)),
  ['raider', raiderRig],
]);

export function stageOf(state: MatchState): StageId {
  return STAGE_IDS[teamState.of(state).stage - 1] ?? 'dawn';
}

/** No music plays during the warning, the breakdown or the offer to continue. */
export function tuneOf(state: MatchState): Tune | undefined {
  const { tune, bossTune } = STAGE_THEMES[stageOf(state)];
  const phase = teamState.of(state).phase;
  if (state.outcome) return undefined;
  return phase === 'flight' ? tune : phase === 'boss' ? bossTune : undefined;
}
