import { beams, behind, bullets, fan, ring, row, stack } from '../../bullets/index.ts';
import { BEAM_PIXELS, MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';

const CROSSROADS = { x: MIDDLE_X, y: 420 };

/** A grid of lasers, square and then slanted. Players shelter in a cell and dodge the bullets that cross it. */
export const gridlock = attack('gridlock', {
  hp: 3500,
  ammo: (by) => ({
    avenues: beams('violet', behind(BEAM_PIXELS / 2, row(by(7, 10, 12), by(140, 100, 80), 0)), {
      warnTicks: 60,
      burnTicks: 45,
    }),
    traffic: bullets('orb-yellow', stack(by(2, 3, 4), fan(by(3, 7, 9), 100, 2.2), 0.13)),
    horns: bullets('pellet-red', ring(by(10, 22, 30), 1.5)),
  }),
  play({ boss, by, every, fire, aim, random }, { avenues, traffic, horns }) {
    every(by(150, 130, 115), (index) => {
      const centre = { x: CROSSROADS.x + random.int(-50, 50), y: CROSSROADS.y + random.int(-50, 50) };
      const slant = by(0, 45, 30) * index;
      for (const angle of [slant, slant + 90]) fire(centre, avenues, angle);
    });
    every(by(150, 130, 115), () => aim(boss, traffic), 40);
    every(65, (index) => fire(boss, horns, index * 7));
  },
});
