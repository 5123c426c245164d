import { bullets, fan, fly, gather, ring, row, split, spray, wall } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { sideOf } from '../../sides.ts';

/** Slanted rows of bullets slide down, with large and small bullets between them. */
export const avalanche = attack('avalanche', {
  hp: 3700,
  ammo: (by) => ({
    bank: bullets('orb-white', fly(wall(by(130, 100, 84), 2.2, 16), { pace: gather(60) })),
    boulders: bullets('globe-blue', fly(spray(by(3, 6, 8), 110, 2.4, 4), { pace: gather(120) })),
    powder: bullets('pellet-cyan', split(fan(by(3, 4, 5), 120, 1.8), 60, ring(by(5, 9, 11), 1.6))),
    slab: bullets('shard-violet', row(by(1, 3, 5), 16, 3.2)),
  }),
  play({ boss, by, every, fire, aim, random }, { bank, boulders, powder, slab }) {
    every(by(170, 135, 115), (index) => {
      const side = sideOf(index);
      fire({ x: MIDDLE_X + side * random.int(90, 150), y: -70 }, bank, side * 8);
    });
    every(70, () => fire(boss, boulders, random.int(-15, 15)), 30);
    every(85, () => fire(boss, powder, random.int(-20, 20)));
    every(135, () => aim(boss, slab), 90);
  },
});
