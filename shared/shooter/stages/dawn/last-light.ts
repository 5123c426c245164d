import { bullets, burst, curl, fan, flower, fly, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { cycle } from '../../script/context.ts';
import { sideOf, wing } from '../../sides.ts';

/** Flower-shaped rings lean left and right in turn, among fast aimed bullets. */
export const lastLight = attack('last-light', {
  hp: 3500,
  ammo: (by) => {
    const blossom = fly(flower(by(5, 7, 9), by(4, 7, 8), 2.1), { pace: burst(30), turn: curl(by(0, 24, 40)) });
    return {
      rose: bullets('rice-pink', blossom),
      gold: bullets('rice-yellow', blossom),
      needle: bullets('shard-white', stack(by(3, 5, 5), fan(by(1, 1, 3), 26, 3.8), 0.06)),
    };
  },
  play({ boss, by, every, fire, aim }, { rose, gold, needle }) {
    every(by(64, 48, 40), (index) => fire(boss, cycle([rose, gold], index), index * 19, wing(sideOf(index))));
    every(by(170, 130, 110), () => aim(boss, needle), 100);
  },
});
