import { bullets, carry, curl, fan, fly, halt, ring, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';

/** Large bullets spiral outwards, each inside a ring of small ones. Players pass between the groups. */
export const orrery = attack('orrery', {
  hp: 4600,
  ammo: (by) => {
    const system = ring(by(5, 8, 9), 1.7);
    const orbit = { turn: curl(70, 160) };
    const moons = fly(ring(by(8, 12, 14), by(0.24, 0.27, 0.29)), { pace: halt(140), turn: (age) => age * 1.5 });
    return {
      planets: bullets('globe-blue', fly(system, orbit)),
      moons: bullets('pellet-white', carry(system, orbit, moons)),
      stars: bullets('star-yellow', ring(by(18, 46, 56), 2.4)),
      comet: bullets('orb-green', stack(6, fan(by(1, 3, 5), by(0, 36, 56), 3.8), 0.05)),
    };
  },
  play({ boss, by, every, fire, aim }, { planets, moons, stars, comet }) {
    every(by(80, 54, 48), (index) => {
      for (const bodies of [planets, moons]) fire(boss, bodies, index * 26);
    });
    every(62, (index) => fire(boss, stars, index * 5), 31);
    every(108, () => aim(boss, comet), 120);
  },
});
