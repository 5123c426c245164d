import { bullets, burst, curl, fly, polygon } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { wing } from '../../script/cue.ts';

/** A triangle, a square and a star light up in turn. Their corners are where the tubes are thinnest. */
export const neonSigns = attack('neon-signs', {
  hp: 3600,
  ammo: (by) => {
    const flight = { pace: burst(25), turn: curl(by(0, 20, 45)) };
    return {
      triangle: bullets('orb-green', fly(polygon(3, by(8, 14, 18), 3), flight)),
      square: bullets('orb-cyan', fly(polygon(4, by(7, 11, 15), 2.4), flight)),
      star: bullets('star-pink', fly(polygon(5, by(6, 12, 15), 3.2, 2), { pace: burst(25) })),
    };
  },
  play({ boss, by, every, after, fire, aim, random }, { triangle, square, star }) {
    const pauseTicks = by(60, 46, 38);
    every(3 * pauseTicks, () => {
      fire(boss, triangle, random.int(0, 119), wing(-1, 90));
      after(pauseTicks, () => fire(boss, square, random.int(0, 89), wing(1, 90)));
      after(2 * pauseTicks, () => aim(boss, star));
    });
  },
});
