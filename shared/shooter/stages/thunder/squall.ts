import type { Point } from '../../../math/geometry.ts';
import { degrees, sin } from '../../../math/trig.ts';
import { bullets, fan, fly, row, stream, sway } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';

/** Rows of bullets bend one way and then the other, among large aimed ones. */
export const squall = attack('squall', {
  hp: 4200,
  ammo: (by) => ({
    rain: bullets('rice-blue', fly(stream(3, 5, row(by(8, 12, 14), by(96, 64, 54), 3.1)), { aside: sway(70, 300) })),
    drizzle: bullets('pellet-cyan', fly(row(by(7, 12, 15), by(100, 58, 46), 1.7), { aside: sway(-36, 220) })),
    hail: bullets('globe-white', fan(by(1, 3, 5), by(0, 44, 70), 2.6)),
  }),
  play({ boss, by, every, fire, aim, random }, { rain, drizzle, hail }) {
    const cloud = (): Point => ({ x: MIDDLE_X + random.int(-32, 32), y: -60 });
    every(by(38, 29, 22), (index) => fire(cloud(), rain, 9 * sin(degrees(index * 14))));
    every(by(60, 42, 36), () => fire(cloud(), drizzle));
    every(110, () => aim(boss, hail), 100);
  },
});
