import { bullets, curl, fan, fly, ring, stack, stream, sway } from '../../bullets/index.ts';
import { enemies } from '../../kinds.ts';
import { troop } from '../../script/stage.ts';
import { sideOf, wing } from '../../sides.ts';

export const wisp = troop(
  enemies.wisp,
  (by) => ({
    spark: bullets('pellet-yellow', fly(stream(by(2, 4, 5), 5, fan(by(1, 3, 3), 44, 3)), { aside: sway(12, 50) })),
  }),
  ({ self, after, aim }, { spark }) => after(55, () => aim(self, spark)),
);

export const kite = troop(
  enemies.kite,
  (by) => ({
    hook: bullets('rice-green', fly(stack(by(1, 3, 4), fan(by(5, 10, 12), 110, 2.7)), { turn: curl(50, 80) })),
  }),
  ({ self, every, fire }, { hook }) =>
    every(70, (index) => fire(self, hook, sideOf(index) * 30, wing(sideOf(index))), 55),
);

export const cyclone = troop(
  enemies.cyclone,
  (by) => ({ swirl: bullets('orb-cyan', fly(ring(by(12, 26, 32), 2), { turn: curl(120) })) }),
  ({ self, by, every, fire }, { swirl }) => every(by(45, 30, 26), (index) => fire(self, swirl, index * 7), 60),
);
