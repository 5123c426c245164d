import { bullets, ring, shot, split, stack } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { sideOf } from '../../sides.ts';

/** The fortress crosses the sky, laying bombs that burst in a line. Keep away from where they hang. */
export const carpetRun = attack('carpet-run', {
  hp: 2300,
  ammo: (by) => ({
    high: bullets('rice-orange', split(shot(1.5), 80, ring(by(10, 20, 28), 1.7))),
    low: bullets('rice-yellow', split(shot(2.2), 90, ring(by(10, 20, 28), 1.5))),
    blockbuster: bullets('orb-red', split(shot(2.2), 90, stack(by(1, 2, 3), ring(by(5, 9, 11), 2.1), 0.12))),
  }),
  play({ boss, by, every, after, fire, aim, glide }, { high, low, blockbuster }) {
    every(220, (run) => {
      glide(boss, { x: MIDDLE_X + sideOf(run) * 140, y: 110 }, 115);
      for (let bomb = 0; bomb < by(3, 4, 5); bomb++)
        after(bomb * by(55, 38, 29), () => fire(boss, run % 2 ? low : high));
      after(160, () => aim(boss, blockbuster));
    });
  },
});
