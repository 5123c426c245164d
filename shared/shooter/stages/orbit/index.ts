import { bosses, midBosses } from '../../kinds.ts';
import { pause } from '../../script/formation.ts';
import type { Stage } from '../../script/stage.ts';
import { broadside } from './broadside.ts';
import { eventHorizon } from './event-horizon.ts';
import * as formations from './formations.ts';
import { lockdown } from './lockdown.ts';
import { orrery } from './orrery.ts';
import { pincer } from './pincer.ts';
import { supernova } from './supernova.ts';
import { frigate, interceptor, mine, satellite } from './troops.ts';

/** The fleet in orbit. It attacks on both flanks at once, with all that the earlier stages taught. */
export const orbit: Stage = {
  id: 'orbit',
  troops: [interceptor, mine, satellite, frigate],
  midBoss: { kind: midBosses.gatekeeper, attacks: [lockdown] },
  boss: { kind: bosses.mothership, attacks: [broadside, orrery, eventHorizon, pincer, supernova] },
  opening: [
    pause(4),
    formations.interceptorSwoop,
    formations.minefield,
    formations.satellitePair,
    formations.loneFrigate,
  ],
  approach: [formations.escortedLasers, formations.escortedWall, formations.escortedCyclone, formations.frigatePair],
};
