import { beams, bullets, burst, fan, fly, pincers, ring, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';

/** Two beams close in on a player and stop just short. Small bullets must be dodged in the gap between them. */
export const searchlights = attack('searchlights', {
  hp: 3500,
  ammo: (by) => ({
    scissors: beams('cyan', pincers(40), { burnTicks: 110, sweep: 40 - by(13, 9, 7) }),
    glitter: bullets('star-pink', fly(ring(by(14, 26, 34), 1.9), { pace: burst(25) })),
    flash: bullets('rice-white', stack(3, fan(by(1, 1, 3), 9, 3))),
  }),
  play({ boss, by, every, fire, aim }, { scissors, glitter, flash }) {
    every(200, () => aim(boss, scissors));
    every(200, () => aim(boss, flash), 50);
    every(by(50, 33, 25), (index) => fire(boss, glitter, index * 5.3));
  },
});
