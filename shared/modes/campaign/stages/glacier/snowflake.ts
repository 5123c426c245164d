import { bullets, fan, ring, split, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { cycle } from '../../script/cue.ts';

/** Six arms grow, branch, and branch again. Watch the buds: each shows which way it will open. */
export const snowflake = attack('snowflake', {
  hp: 4200,
  ammo: (by) => {
    const twig = stack(by(1, 2, 2), fan(3, 80, 2.1), 0.18);
    const flake = split(ring(6, 2), 55, split(fan(by(2, 3, 4), 120, 1.5), 95, twig));
    return {
      white: bullets('shard-white', flake),
      blue: bullets('shard-cyan', flake),
      hail: bullets('orb-blue', fan(by(1, 3, 5), 36, 2.6)),
    };
  },
  play({ boss, by, every, fire, aim }, { white, blue, hail }) {
    every(by(80, 58, 52), (beat) => fire(boss, cycle([white, blue], beat), beat * 23));
    every(116, () => aim(boss, hail), 140);
  },
});
