import { beams, bullets, fan, polygon, ring, stream } from '../../bullets/index.ts';
import { enemies } from '../../kinds.ts';
import { troop } from '../../script/stage.ts';
import { sideOf, wing } from '../../sides.ts';

export const blinker = troop(
  enemies.blinker,
  (by) => ({ spark: bullets('pellet-pink', fan(by(1, 1, 3), 24, 2.8)) }),
  ({ self, after, aim }, { spark }) => after(70, () => aim(self, spark)),
);

export const saucer = troop(
  enemies.saucer,
  (by) => ({ sign: bullets('star-green', polygon(3, by(2, 4, 6), 2.6)) }),
  ({ self, every, aim }, { sign }) => every(110, () => aim(self, sign), 65),
);

/** It must hold still while its laser burns, so send it to hover. */
export const projector = troop(
  enemies.projector,
  (by) => ({ laser: beams('cyan', fan(by(1, 1, 3), 44, 0)) }),
  ({ self, by, every, aim }, { laser }) => every(by(200, 140, 140), () => aim(self, laser), 65),
);

export const carrier = troop(
  enemies.carrier,
  (by) => ({ wheel: bullets('rice-violet', stream(by(2, 4, 5), 7, ring(by(8, 12, 16), 2.1), 4)) }),
  ({ self, every, fire }, { wheel }) => every(65, (index) => fire(self, wheel, index * 17, wing(sideOf(index))), 65),
);
