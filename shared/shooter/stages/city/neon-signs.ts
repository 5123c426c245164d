import {
  bullets,
  carry,
  type Flight,
  type Formation,
  fan,
  fly,
  halt,
  type Layout,
  polygon,
} from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';

/**
 * Triangles, squares and stars made of bullets tumble down the field. Players go round them or between their bullets.
 */
export const neonSigns = attack('neon-signs', {
  hp: 3600,
  ammo: (by) => {
    const lightUp: Flight = { pace: halt(130), turn: (age) => age * by(0.3, 0.5, 0.8) };
    const size = by(0.36, 0.44, 0.48);
    const sign = (outline: Layout, count: number, spread: number): Formation =>
      carry(fan(count, spread, 2.2), {}, fly(outline, lightUp));
    return {
      triangle: bullets('orb-green', sign(polygon(3, by(4, 5, 6), size), by(3, 5, 5), by(100, 140, 120))),
      square: bullets('orb-cyan', sign(polygon(4, by(3, 4, 5), size), by(2, 4, 6), by(50, 105, 150))),
      star: bullets('pellet-pink', sign(polygon(5, by(7, 9, 10), size * 1.2, 2), by(1, 3, 3), by(0, 84, 66))),
    };
  },
  play({ boss, by, every, after, fire, aim, random }, { triangle, square, star }) {
    const pauseTicks = by(72, 60, 56);
    every(3 * pauseTicks, () => {
      fire(boss, triangle, random.int(-12, 12));
      after(pauseTicks, () => fire(boss, square, random.int(-12, 12)));
      after(2 * pauseTicks, () => aim(boss, star));
    });
  },
});
