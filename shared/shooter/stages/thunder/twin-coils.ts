import { beams, bullets, curl, fan, flower, fly, ring, row, stack, stream, sway } from '../../bullets/index.ts';
import { parts } from '../../kinds.ts';
import { attack, pair } from '../../script/attack.ts';
import { wing } from '../../sides.ts';

/** A laser divides the field, with a part on either side. Players can change sides only while it is off. */
export const twinCoils = attack('twin-coils', {
  hp: 2100,
  guard: { kind: parts.coil, posts: pair(160, 10), areTwins: true },
  ammo: (by) => ({
    arc: beams('violet', row(2, 22, 0), { warnTicks: 60, burnTicks: by(70, 110, 130) }),
    field: bullets('rice-cyan', fly(stack(2, ring(by(10, 19, 25), 2.2), 0.07), { turn: curl(-110, 140) })),
    current: bullets('pellet-yellow', fly(stream(by(5, 9, 9), 4, fan(by(1, 1, 3), 40, 3)), { aside: sway(14, 44) })),
    discharge: bullets('orb-violet', fly(flower(5, by(4, 9, 11), 2.5), { aside: sway(30, 120) })),
  }),
  play({ boss, every, fire, aim, isShielded }, { arc, discharge }) {
    every(260, () => isShielded() && fire(boss, arc));
    every(30, () => isShielded() || aim(boss, discharge));
  },
  playPart({ part, side, post, by, every, fire, aim }, { field, current }) {
    every(by(50, 40, 34), (index) => fire(part, field, side * index * 7, wing(side)));
    every(140, () => aim(part, current), 50 + post * 70);
  },
});
