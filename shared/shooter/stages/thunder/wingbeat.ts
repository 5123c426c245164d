import { bullets, curl, fan, fly, gather, polygon, stack } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { SIDES, sideOf, wing } from '../../sides.ts';

/** Fans of bullets curl in beneath the boss, where it also fires aimed ones. */
export const wingbeat = attack('wingbeat', {
  hp: 3600,
  ammo: (by) => ({
    feathers: bullets(
      'rice-yellow',
      fly(stack(by(2, 3, 4), fan(by(6, 10, 12), 130, 2.9), 0.11), { turn: curl(-85, 70) }),
    ),
    beak: bullets('orb-blue', fly(polygon(3, by(3, 6, 8), 3.4), { pace: gather(40) })),
  }),
  play({ boss, by, every, fire, aim, glide, random }, { feathers, beak }) {
    every(by(70, 52, 46), () => {
      const lift = random.int(50, 70);
      for (const side of SIDES) fire(boss, feathers, -side * lift, wing(side, 55));
    });
    every(104, () => aim(boss, beak), 70);
    every(208, (index) => glide(boss, { x: MIDDLE_X + sideOf(index) * 55, y: 120 }, 90, 25), 100);
  },
});
