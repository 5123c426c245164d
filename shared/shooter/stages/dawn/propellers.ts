import { bullets, fan, flower, ring, stream } from '../../bullets/index.ts';
import { parts } from '../../kinds.ts';
import { attack, pair } from '../../script/attack.ts';
import { wing } from '../../sides.ts';

/** Two engines throw spirals that turn against each other. Each one you shoot off takes its spiral with it. */
export const propellers = attack('propellers', {
  hp: 2000,
  guard: { kind: parts.engine, posts: pair(100, 26) },
  ammo: (by) => ({
    blades: bullets('rice-cyan', stream(by(3, 5, 6), by(10, 6, 5), ring(by(3, 4, 5), 2), by(10, 6, 5))),
    flak: bullets('orb-orange', fan(by(1, 3, 5), 40, 2.4)),
    smoke: bullets('orb-white', flower(6, by(3, 6, 8), 2.2, 0.2)),
  }),
  play({ boss, every, fire, aim, isShielded }, { flak, smoke }) {
    every(130, () => aim(boss, flak), 60);
    every(55, (index) => isShielded() || fire(boss, smoke, index * 25));
  },
  playPart({ part, side, by, every, fire }, { blades }) {
    every(by(50, 45, 40), (index) => fire(part, blades, -side * index * 51, wing(side)));
  },
});
