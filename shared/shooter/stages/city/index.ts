import { bosses, midBosses } from '../../kinds.ts';
import { pause } from '../../script/formation.ts';
import type { Stage } from '../../script/stage.ts';
import { chaserLights } from './chaser-lights.ts';
import { duet } from './duet.ts';
import * as formations from './formations.ts';
import { gridlock } from './gridlock.ts';
import { mirrorBall } from './mirror-ball.ts';
import { neonSigns } from './neon-signs.ts';
import { searchlights } from './searchlights.ts';
import { blinker, carrier, projector, saucer } from './troops.ts';

/** UFOs over a city at night. Lasers divide the field, and players must choose the right part of it. */
export const city: Stage = {
  id: 'city',
  troops: [blinker, saucer, projector, carrier],
  midBoss: { kind: midBosses.marquee, attacks: [chaserLights] },
  boss: { kind: bosses.neonQueen, attacks: [searchlights, neonSigns, gridlock, duet, mirrorBall] },
  opening: [
    pause(4),
    formations.blinkerCrossing,
    formations.loneLaser,
    formations.saucerSwoop,
    formations.laserPair,
    formations.loneCarrier,
  ],
  approach: [formations.laserLine, formations.blinkerLoop, formations.carrierPair],
};
