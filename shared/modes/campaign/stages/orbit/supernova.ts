import { seconds } from '../../../../protocol/timing.ts';
import { beams, bullets, burst, curl, fan, flower, fly, ring, split } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { sideOf, wing } from '../../script/cue.ts';

/** The core burns hotter as it fails, and each new colour adds a voice from an earlier stage. */
export const supernova = attack('supernova', {
  hp: 6600,
  ammo: (by) => ({
    corona: bullets('rice-red', fly(flower(8, by(3, 6, 7), 2.2, 0.25), { pace: burst(30) })),
    flares: bullets('orb-orange', fly(ring(by(10, 20, 26), 1.8), { turn: curl(90) })),
    embers: bullets('star-yellow', split(ring(by(4, 6, 7), 2.4), 70, ring(by(5, 8, 9), 1.6))),
    rays: beams('white', ring(by(5, 9, 11), 0), { warnTicks: 60, burnTicks: 30 }),
    core: bullets('globe-blue', fan(by(1, 3, 3), 40, 2.8)),
  }),
  play({ boss, by, every, fire, aim }, { corona, flares, embers, rays, core }) {
    every(by(56, 40, 36), (beat) => fire(boss, corona, beat * 17));
    every(160, () => aim(boss, core), 80);
    every(by(70, 50, 44), (beat) => fire(boss, flares, beat * 7, wing(sideOf(beat))), seconds(4));
    every(by(130, 100, 90), (beat) => fire(boss, embers, beat * 25), seconds(9));
    every(160, () => aim(boss, rays), seconds(16));
  },
});
