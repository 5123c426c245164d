import { degrees, sin } from '../../../math/trig.ts';
import { bullets, fan, wall } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';

/** Walls of bullets with one winding way through. The boss fires large bullets into it. */
export const crevasse = attack('crevasse', {
  hp: 2600,
  ammo: (by) => ({
    ice: bullets('shard-cyan', wall(by(136, 104, 80), 2.3, 12)),
    stones: bullets('orb-white', fan(by(1, 3, 5), by(0, 16, 26), 3)),
  }),
  play({ boss, by, every, fire, aim }, { ice, stones }) {
    const gapTicks = by(50, 38, 30);
    every(gapTicks, (index) => {
      const tick = index * gapTicks;
      const winding = by(90, 105, 110) * sin(degrees(tick * 0.8)) + by(0, 35, 45) * sin(degrees(tick * 2.1));
      fire({ x: MIDDLE_X + winding, y: -10 }, ice);
    });
    every(by(150, 95, 80), () => aim(boss, stones), 150);
  },
});
