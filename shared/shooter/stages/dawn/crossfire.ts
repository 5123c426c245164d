import { bullets, fan, stack, stream } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { SIDES, sideOf, wing } from '../../sides.ts';

/** The wing guns sweep across each other, and then each takes aim. Slip through the streams between their bursts. */
export const crossfire = attack('crossfire', {
  hp: 2900,
  ammo: (by) => ({
    sweep: bullets('rice-orange', stream(by(8, 13, 17), by(8, 5, 4), fan(by(1, 2, 3), 34, 2.7), by(-12, -7.5, -5.5))),
    volley: bullets('orb-red', stack(by(1, 2, 3), fan(by(3, 5, 7), by(50, 60, 66), 2.6), 0.12)),
  }),
  play({ boss, every, after, fire, aim, glide }, { sweep, volley }) {
    every(190, (index) => {
      for (const side of SIDES) {
        fire(boss, sweep, side * (index % 2 ? -22 : -28), wing(side, 100));
        after(105 + side * 15, () => aim(boss, volley, wing(side, 60)));
      }
      after(125, () => glide(boss, { x: MIDDLE_X + sideOf(index) * 45, y: 125 }, 60));
    });
  },
});
