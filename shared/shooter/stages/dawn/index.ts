import { bosses, midBosses } from '../../kinds.ts';
import type { Stage } from '../../script/stage.ts';
import { barrelRoll } from './barrel-roll.ts';
import { carpetRun } from './carpet-run.ts';
import { crossfire } from './crossfire.ts';
import * as formations from './formations.ts';
import { lastLight } from './last-light.ts';
import { propellers } from './propellers.ts';
import { sunrise } from './sunrise.ts';
import { balloon, bomber, fighter, scout } from './troops.ts';

/** Planes above the clouds. The first half minute teaches the controls one at a time. */
export const dawn: Stage = {
  id: 'dawn',
  troops: [scout, fighter, balloon, bomber],
  midBoss: { kind: midBosses.crimsonAce, attacks: [barrelRoll] },
  boss: { kind: bosses.albatross, attacks: [sunrise, crossfire, propellers, carpetRun, lastLight] },
  opening: [
    formations.scoutLoops,
    formations.fighterLine,
    formations.balloonPair,
    formations.balloonLine,
    formations.loneBomber,
    formations.fighterSwoop,
    formations.scoutRain,
  ],
  approach: [formations.scoutRing, formations.bomberRelay, formations.balloonDrift, formations.fortressEscort],
};
