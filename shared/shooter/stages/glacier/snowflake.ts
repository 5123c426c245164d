import { bullets, fan, ring, shot, split, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { cycle } from '../../script/context.ts';

/** Six arms of bullets grow, and then each bullet splits. Its cluster shows which way the pieces will fly. */
export const snowflake = attack('snowflake', {
  hp: 3800,
  ammo: (by) => {
    const arms = stack(by(2, 4, 5), ring(6, 2.5), by(0.3, 0.2, 0.16));
    const flake = split(arms, 75, stack(by(1, 2, 2), fan(by(3, 3, 4), 120, 2), 0.1));
    return {
      white: bullets('shard-white', flake),
      blue: bullets('shard-cyan', flake),
      hail: bullets('orb-blue', split(shot(1.6), 50, split(fan(by(1, 3, 3), 50, 1.4), 90, fan(3, 30, 2.6)))),
    };
  },
  play({ boss, by, every, fire, aim }, { white, blue, hail }) {
    every(by(90, 72, 64), (index) => fire(boss, cycle([white, blue], index), index * 23));
    every(144, () => aim(boss, hail), 110);
  },
});
