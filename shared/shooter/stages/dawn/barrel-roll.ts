import { bullets, fan, fly, gather, ring, stack } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { sideOf } from '../../sides.ts';

/** The boss moves from side to side, leaves a trail of rings, and fires an aimed burst at each turn. */
export const barrelRoll = attack('barrel-roll', {
  hp: 1700,
  ammo: (by) => ({
    smoke: bullets('pellet-white', fly(ring(by(12, 22, 32), 1.6), { pace: gather(50) })),
    guns: bullets('rice-red', stack(by(2, 3, 4), fan(by(1, 3, 5), by(0, 30, 44), 3.2))),
  }),
  play({ boss, by, every, fire, aim, glide }, { smoke, guns }) {
    every(150, (index) => glide(boss, { x: MIDDLE_X + sideOf(index) * 110, y: 130 }, 90, 60));
    every(by(75, 50, 38), (index) => fire(boss, smoke, index * 13));
    every(150, () => aim(boss, guns), 105);
  },
});
