import { bosses, midBosses } from '../../kinds.ts';
import { pause } from '../../script/formation.ts';
import type { Stage } from '../../script/stage.ts';
import { forkedLightning } from './forked-lightning.ts';
import * as formations from './formations.ts';
import { squall } from './squall.ts';
import { storm } from './storm.ts';
import { cyclone, kite, wisp } from './troops.ts';
import { twinCoils } from './twin-coils.ts';
import { whirlwind } from './whirlwind.ts';
import { wingbeat } from './wingbeat.ts';

/** Inside a thunderstorm. Bullets curve, and enemies come in bursts with a pause after each. */
export const thunder: Stage = {
  id: 'thunder',
  troops: [wisp, kite, cyclone],
  midBoss: { kind: midBosses.thunderbird, attacks: [wingbeat] },
  boss: { kind: bosses.tempest, attacks: [whirlwind, squall, forkedLightning, twinCoils, storm] },
  opening: [pause(4), formations.wispDive, formations.kiteCrossing, formations.loneCyclone, formations.kiteRelay],
  approach: [formations.cyclonePair, pause(3), formations.kiteLine, formations.stormFront],
};
