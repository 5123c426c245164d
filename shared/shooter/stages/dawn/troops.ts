import { bullets, fan, ring, stack } from '../../bullets/index.ts';
import { enemies } from '../../kinds.ts';
import { troop, unarmed } from '../../script/stage.ts';
import { sideOf } from '../../sides.ts';

export const scout = unarmed(enemies.scout);

export const fighter = troop(
  enemies.fighter,
  (by) => ({ guns: bullets('rice-red', stack(by(1, 2, 2), fan(by(1, 1, 3), 30, by(2.4, 2.8, 3)))) }),
  ({ self, by, every, aim }, { guns }) => every(by(150, 100, 80), () => aim(self, guns), 55),
);

/** Its slow rings are there to be grazed. */
export const balloon = troop(
  enemies.balloon,
  (by) => ({ flak: bullets('orb-orange', ring(by(8, 14, 22), 1.4)) }),
  ({ self, by, every, fire }, { flak }) => every(by(120, 90, 75), (index) => fire(self, flak, index * 13), 70),
);

export const bomber = troop(
  enemies.bomber,
  (by) => ({ salvo: bullets('pellet-yellow', stack(by(1, 3, 4), fan(by(7, 9, 13), 120, 2.2), 0.1)) }),
  ({ self, every, fire }, { salvo }) => every(75, (index) => fire(self, salvo, sideOf(index) * 4), 70),
);
