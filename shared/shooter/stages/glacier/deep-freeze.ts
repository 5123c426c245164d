import { bullets, curl, type Flight, fan, fly, freeze, spray, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { SIDES, wing } from '../../sides.ts';

const THAW_TICK = 170;

/** Bullets stop in mid-air while fast aimed ones fly between them. Then they move again, on a curve. */
export const deepFreeze = attack('deep-freeze', {
  hp: 3800,
  ammo: (by) => {
    const twist = curl(by(10, 30, 45), 160);
    const flight: Flight = { pace: freeze(100, THAW_TICK), turn: (age) => twist(Math.max(0, age - THAW_TICK)) };
    return {
      flakes: bullets('star-white', fly(spray(by(36, 84, 108), 360, 1.6, 3.9), flight)),
      frost: bullets('pellet-cyan', fly(spray(by(32, 76, 100), 360, 1.1, 3.2), flight)),
      lances: bullets('shard-blue', stack(4, fan(by(1, 3, 5), 40, 3.8), 0.06)),
    };
  },
  play({ boss, every, after, fire, aim, random }, { flakes, frost, lances }) {
    every(230, () => {
      for (const side of SIDES) {
        fire(boss, flakes, random.int(0, 359), wing(side));
        after(12, () => fire(boss, frost, random.int(0, 359), wing(side)));
        after(80 + side * 20, () => aim(boss, lances, wing(side, 50)));
      }
    });
  },
});
