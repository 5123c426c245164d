import { beams, bullets, burst, fly, ring, spray } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { cycle } from '../../script/context.ts';
import { sideOf, wing } from '../../sides.ts';

/** Lasers rotate one way and then the other. Players move with them, through small bullets. */
export const mirrorBall = attack('mirror-ball', {
  hp: 4200,
  ammo: (by) => {
    const confetti = fly(spray(by(14, 26, 36), 360, 1.2, 2.2), { pace: burst(30) });
    return {
      spokes: beams('white', ring(by(6, 8, 10), 1), { warnTicks: 60, burnTicks: 130, sweep: by(24, 40, 48) }),
      pink: bullets('star-pink', confetti),
      cyan: bullets('star-cyan', confetti),
      yellow: bullets('star-yellow', confetti),
    };
  },
  play({ boss, by, every, fire, aim, random }, { spokes, pink, cyan, yellow }) {
    every(210, (index) => aim(boss, spokes, wing(sideOf(index))));
    every(by(40, 28, 22), (index) => fire(boss, cycle([pink, cyan, yellow], index), random.int(0, 359)));
  },
});
