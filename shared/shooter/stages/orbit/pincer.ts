import { beams, bullets, burst, fan, fly, pincers, ring, row, stack, stream } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { parts } from '../../kinds.ts';
import { attack, pair } from '../../script/attack.ts';
import { sideOf } from '../../sides.ts';

/** Rows of bullets sweep in from both sides. Two parts, far apart, must be destroyed at about the same time. */
export const pincer = attack('pincer', {
  hp: 2400,
  guard: { kind: parts.generator, posts: pair(190, 40), areTwins: true },
  ammo: (by) => ({
    comb: bullets('shard-green', stream(3, 7, row(by(6, 9, 10), by(96, 60, 52), 1.7))),
    pulse: bullets('orb-pink', fly(ring(by(14, 30, 36), 2.1), { pace: burst(25) })),
    claw: beams('pink', pincers(22), { burnTicks: 50, sweep: by(10, 14, 16) }),
    overload: bullets('rice-red', stack(3, fan(by(7, 15, 19), 130, 3))),
  }),
  play({ boss, every, fire, aim, isShielded, random }, { comb, overload }) {
    every(60, (index) => {
      const side = sideOf(index);
      fire({ x: MIDDLE_X + side * (MIDDLE_X + 50), y: 420 + random.int(-30, 30) }, comb, side * 90);
    });
    every(45, () => isShielded() || aim(boss, overload));
  },
  playPart({ part, post, every, fire, aim }, { pulse, claw }) {
    every(52, (index) => (index % 2 ? aim(part, pulse) : fire(part, pulse, index * 3)), post * 26);
    every(300, () => aim(part, claw), 90 + post * 150);
  },
});
