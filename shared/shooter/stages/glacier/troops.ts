import { bullets, fan, ring, shot, split, wall } from '../../bullets/index.ts';
import { enemies } from '../../kinds.ts';
import { troop } from '../../script/stage.ts';
import { sideOf, wing } from '../../sides.ts';

export const shard = troop(
  enemies.shard,
  (by) => ({ chip: bullets('shard-cyan', split(shot(1.4), 40, fan(by(1, 2, 4), 36, 2.6))) }),
  ({ self, after, aim }, { chip }) => after(60, () => aim(self, chip)),
);

export const prism = troop(
  enemies.prism,
  (by) => ({ facets: bullets('pellet-violet', split(ring(by(3, 5, 6), 1.5), 55, ring(by(4, 6, 7), 1.7))) }),
  ({ self, every, fire }, { facets }) => every(95, (index) => fire(self, facets, index * 36), 65),
);

/** The gap in its wall changes sides each time. */
export const golem = troop(
  enemies.golem,
  (by) => ({
    slab: bullets('shard-white', wall(by(170, 140, 96), 1.6)),
    fist: bullets('globe-blue', fan(by(1, 1, 3), 40, 2.6)),
  }),
  ({ self, by, every, fire, aim }, { slab, fist }) => {
    every(by(200, 170, 110), (index) => fire(self, slab, 0, wing(sideOf(index), by(85, 70, 90))), 65);
    every(110, () => aim(self, fist), 120);
  },
);
