import { bullets, carry, fan, fly, halt, polygon, shot } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { wing } from '../../script/cue.ts';

/** Triangles, squares and stars light up and tumble down the street. Go round them, or thread between their bulbs. */
export const neonSigns = attack('neon-signs', {
  hp: 3600,
  ammo: (by) => {
    const lightUp = { pace: halt(by(56, 72, 76)), turn: (age: number) => age * by(0.3, 0.5, 0.7) };
    const side = by(5, 6, 7);
    const signs = by(1, 2, 3);
    return {
      triangle: bullets('orb-green', carry(fan(signs, 60, 2.1), {}, fly(polygon(3, side, 1), lightUp))),
      square: bullets('orb-cyan', carry(fan(signs, 60, 1.8), {}, fly(polygon(4, side - 1, 0.9), lightUp))),
      star: bullets('pellet-pink', carry(shot(2.3), {}, fly(polygon(5, side + 3, 1.1, 2), lightUp))),
    };
  },
  play({ boss, by, every, after, fire, aim, random }, { triangle, square, star }) {
    const pauseTicks = by(56, 46, 44);
    every(3 * pauseTicks, () => {
      fire(boss, triangle, random.int(-30, 0), wing(-1, 90));
      after(pauseTicks, () => fire(boss, square, random.int(0, 30), wing(1, 90)));
      after(2 * pauseTicks, () => aim(boss, star));
    });
  },
});
