import { bullets, burst, fan, fly, ring, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';

/** Rays of bullets, each set in the gaps of the one before. Players step to one side and then back. */
export const sunrise = attack('sunrise', {
  hp: 2800,
  ammo: (by) => ({
    rays: bullets('rice-yellow', fly(stack(by(3, 5, 7), ring(by(12, 20, 30), 2.6), 0.07), { pace: burst(20) })),
    halo: bullets('orb-orange', ring(by(12, 24, 36), 1.5)),
    sun: bullets('globe-red', fan(by(1, 1, 3), 36, 2)),
  }),
  play({ boss, by, every, fire, aim }, { rays, halo, sun }) {
    every(by(90, 70, 56), (index) => fire(boss, rays, index * by(15, 9, 6)));
    every(by(180, 140, 112), (index) => fire(boss, halo, index * 5), 35);
    every(170, () => aim(boss, sun), 80);
  },
});
