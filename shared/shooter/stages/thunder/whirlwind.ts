import { bullets, curl, fan, fly, ring, stack, stream } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { sideOf, wing } from '../../sides.ts';

/** A spiral with many arms, which reverses every few seconds. Other bullets curve out the opposite way. */
export const whirlwind = attack('whirlwind', {
  hp: 4300,
  ammo: (by) => ({
    wind: bullets('rice-green', fly(stream(4, 5, ring(by(9, 18, 22), 2.3), 1.5), { turn: curl(130, 130) })),
    debris: bullets('orb-orange', fly(ring(by(12, 28, 34), 1.8), { turn: curl(-80, 130) })),
    gust: bullets('shard-white', stack(4, fan(by(1, 1, 3), 20, 3.6), 0.07)),
  }),
  play({ boss, by, every, fire, aim }, { wind, debris, gust }) {
    every(by(48, 32, 28), (index) => {
      const side = sideOf(Math.floor(index / 8));
      fire(boss, wind, index * 9, wing(side));
      if (index % 2 === 0) fire(boss, debris, index * 4, wing(side));
    });
    every(120, () => aim(boss, gust), 90);
  },
});
