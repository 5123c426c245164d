import { beams, bullets, burst, curl, fan, fly, ring, shot, split, stack } from '../../bullets/index.ts';
import { enemies } from '../../kinds.ts';
import { troop } from '../../script/stage.ts';
import { sideOf, wing } from '../../sides.ts';

export const interceptor = troop(
  enemies.interceptor,
  (by) => ({ guns: bullets('rice-red', stack(by(2, 3, 3), fan(by(1, 5, 7), by(0, 48, 66), 3.7))) }),
  ({ self, after, aim }, { guns }) => after(45, () => aim(self, guns)),
);

/** It goes off unless it is shot in time. */
export const mine = troop(
  enemies.mine,
  (by) => ({
    blast: bullets('orb-orange', fly(stack(by(1, 2, 3), ring(by(12, 22, 24), 1.9), 0.2), { pace: burst(20) })),
  }),
  ({ self, after, aim }, { blast }) => after(150, () => aim(self, blast)),
);

/** It must hold still while its laser burns, so send it to hover. */
export const satellite = troop(
  enemies.satellite,
  (by) => ({
    laser: beams('red', shot(0)),
    signal: bullets('pellet-green', fly(ring(by(14, 32, 40), 1.9), { turn: curl(50) })),
  }),
  ({ self, every, fire, aim }, { laser, signal }) => {
    every(150, () => aim(self, laser), 65);
    every(75, (index) => fire(self, signal, index * 9, wing(sideOf(index))), 90);
  },
);

export const frigate = troop(
  enemies.frigate,
  (by) => ({
    torpedoes: bullets('shard-cyan', split(fan(2, 80, 1.8), 50, ring(by(9, 20, 24), 2.1))),
    battery: bullets('globe-violet', fan(by(1, 5, 7), 90, 2.6)),
  }),
  ({ self, every, fire, aim }, { torpedoes, battery }) => {
    every(50, (index) => fire(self, torpedoes, sideOf(index) * 14), 65);
    every(100, () => aim(self, battery), 100);
  },
);
