import { around, beams, bullets, fan, flower, fly, row, shot, stack, stream, sway } from '../../bullets/index.ts';
import { parts } from '../../kinds.ts';
import { attack, pair } from '../../script/attack.ts';
import { wing } from '../../sides.ts';

/** A part on each side, with a curtain of bullets between them. Both must be destroyed at about the same time. */
export const duet = attack('duet', {
  hp: 2000,
  guard: { kind: parts.spotlight, posts: pair(165, 30), areTwins: true },
  ammo: (by) => ({
    beads: bullets('orb-violet', stream(by(4, 6, 8), 9, row(2, 24, 3))),
    soprano: bullets('star-pink', fly(around(by(5, 7, 10), fan(by(3, 4, 4), 11, 1.9)), { aside: sway(20, 140) })),
    alto: bullets('star-cyan', fly(around(by(5, 7, 10), fan(by(3, 4, 4), 11, 1.9)), { aside: sway(20, 140) })),
    solo: beams('yellow', shot(0)),
    encore: bullets('rice-green', stack(2, flower(8, by(2, 4, 6), 2.6, 0.2), 0.12)),
  }),
  play({ boss, every, fire, aim, isShielded }, { beads, encore }) {
    every(110, () => isShielded() && fire(boss, beads));
    every(50, () => isShielded() || aim(boss, encore));
  },
  playPart({ part, side, post, by, every, fire, aim }, { soprano, alto, solo }) {
    every(by(66, 52, 44), (index) => fire(part, side < 0 ? soprano : alto, side * index * 19, wing(side)), post * 23);
    every(240, () => aim(part, solo), 60 + post * 120);
  },
});
