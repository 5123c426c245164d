import { seconds } from '../../../protocol/timing.ts';
import {
  around,
  beams,
  bullets,
  burst,
  curl,
  fan,
  flower,
  fly,
  ring,
  shot,
  split,
  stack,
} from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { sideOf } from '../../sides.ts';

/** As time passes, the boss adds patterns from the earlier stages, each in a new colour. */
export const supernova = attack('supernova', {
  hp: 6600,
  ammo: (by) => ({
    corona: bullets('rice-red', fly(flower(8, by(5, 10, 12), 2.4, 0.25), { pace: burst(30) })),
    core: bullets('globe-blue', fan(by(1, 3, 5), by(0, 40, 70), 2.8)),
    flares: bullets('orb-orange', fly(around(by(5, 10, 12), stack(4, shot(2), 0.035)), { turn: curl(90) })),
    embers: bullets('star-yellow', split(fan(2, 100, 2), 70, ring(by(10, 22, 28), 1.7))),
    rays: beams('white', ring(by(5, 9, 11), 0), { warnTicks: 60, burnTicks: 30 }),
  }),
  play({ boss, by, every, fire, aim }, { corona, core, flares, embers, rays }) {
    every(by(70, 53, 46), (index) => fire(boss, corona, index * 17));
    every(160, () => aim(boss, core), 80);
    every(by(70, 53, 46), (index) => fire(boss, flares, index * 11), seconds(4));
    every(by(160, 120, 100), (index) => fire(boss, embers, sideOf(index) * 8), seconds(9));
    every(160, () => aim(boss, rays), seconds(16));
  },
});
