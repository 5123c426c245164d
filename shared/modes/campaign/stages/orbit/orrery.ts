import { bullets, carry, curl, fan, fly, halt, ring, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { sideOf, wing } from '../../script/cue.ts';

/** Planets spiral outwards, each inside a ring of moons. Pass between the systems, and never through one. */
export const orrery = attack('orrery', {
  hp: 4600,
  ammo: (by) => {
    const system = ring(by(5, 8, 9), 1.6);
    const orbit = { turn: curl(70, 160) };
    const moons = fly(ring(by(4, 7, 8), 0.6), { pace: halt(70), turn: (age) => age * 1.3 });
    return {
      planets: bullets('globe-blue', fly(system, orbit)),
      moons: bullets('pellet-white', carry(system, orbit, moons)),
      stars: bullets('star-yellow', ring(by(12, 28, 36), 2.3)),
      comet: bullets('orb-green', stack(6, fan(by(1, 1, 3), 36, 3.8), 0.05)),
    };
  },
  play({ boss, by, every, fire, aim }, { planets, moons, stars, comet }) {
    every(by(80, 54, 48), (beat) => {
      for (const bodies of [planets, moons]) fire(boss, bodies, beat * 26, wing(sideOf(beat)));
    });
    every(54, (beat) => fire(boss, stars, beat * 5), 27);
    every(108, () => aim(boss, comet), 120);
  },
});
