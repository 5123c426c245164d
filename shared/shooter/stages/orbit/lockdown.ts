import { around, beams, bullets, cage, curl, fan, fly, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { sideOf, wing } from '../../sides.ts';

/** Lasers form a cage round a player, who must dodge the boss's bullets inside it. */
export const lockdown = attack('lockdown', {
  hp: 3700,
  ammo: (by) => ({
    bars: beams('red', cage(by(95, 75, 66)), { burnTicks: 150 }),
    keys: bullets('orb-cyan', fly(around(by(6, 10, 12), fan(3, 9, 2.3)), { turn: curl(30) })),
    bolts: bullets('rice-white', stack(3, fan(by(1, 3, 5), 16, 3.2))),
  }),
  play({ boss, by, every, fire, aim, target }, { bars, keys, bolts }) {
    every(250, (index) => fire(target(), bars, index * 45));
    every(by(36, 20, 17), (index) => fire(boss, keys, index * 14, wing(sideOf(index))));
    every(83, () => aim(boss, bolts), 40);
  },
});
