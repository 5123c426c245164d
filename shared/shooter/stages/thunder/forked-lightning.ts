import { beams, bullets, burst, fan, fly, ring, row, split, sway } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { sideOf, wing } from '../../sides.ts';

/** Bolts strike where you were, one after another, while sparks fork their way down. Keep moving one way. */
export const forkedLightning = attack('forked-lightning', {
  hp: 3700,
  ammo: (by) => ({
    bolt: beams('yellow', row(by(1, 1, 3), 150, 0), { warnTicks: by(60, 48, 45), burnTicks: 14 }),
    fork: bullets('shard-yellow', split(fan(3, 100, 2.6), 35, split(fan(2, 60, 1.6), 70, fan(by(2, 4, 5), 75, 2.9)))),
    thunder: bullets('orb-violet', fly(ring(by(16, 34, 42), 1.7), { pace: burst(45), turn: sway(5, 170) })),
  }),
  play({ boss, by, every, after, fire, target, random }, { bolt, fork, thunder }) {
    every(200, () => {
      for (let strike = 0; strike < by(2, 4, 4); strike++) {
        after(strike * 28, () => fire({ x: target().x, y: -20 }, bolt, strike === 0 ? 0 : sideOf(strike) * 4));
      }
    });
    every(by(50, 33, 28), (index) => fire(boss, fork, random.int(-25, 25), wing(sideOf(index), 40)));
    every(66, (index) => fire(boss, thunder, index * 4), 20);
  },
});
