import { bullets, fan, ring, stack, stream } from '../../bullets/index.ts';
import { parts } from '../../kinds.ts';
import { attack, pair } from '../../script/attack.ts';
import { sideOf, wing } from '../../sides.ts';

/** Four turrets fire in turn, across the boss's own bullets. Each destroyed turret leaves a pause in the sequence. */
export const broadside = attack('broadside', {
  hp: 2400,
  guard: { kind: parts.turret, posts: [...pair(175, 0), ...pair(110, 45)] },
  ammo: (by) => ({
    tracer: bullets('rice-red', stack(by(3, 4, 5), fan(by(1, 3, 5), by(0, 26, 44), 3.7), 0.07)),
    shells: bullets('globe-orange', fan(by(5, 9, 11), 150, 2.2)),
    shrapnel: bullets('pellet-yellow', stack(2, ring(by(20, 42, 50), 2), 0.2)),
    lastStand: bullets('orb-red', stream(by(3, 5, 6), 6, fan(by(4, 7, 9), 100, 3.2), 2.5)),
  }),
  play({ boss, every, fire, aim, isShielded }, { shells, shrapnel, lastStand }) {
    every(64, (index) => fire(boss, shells, sideOf(index) * 4.5));
    every(64, (index) => fire(boss, shrapnel, index * 4), 32);
    every(64, (index) => isShielded() || aim(boss, lastStand, wing(sideOf(index), 60)));
  },
  playPart({ part, post, every, aim }, { tracer }) {
    every(128, () => aim(part, tracer), post * 32);
  },
});
