import { bullets, ring, shot, split, stack } from '../../bullets/index.ts';
import { MIDDLE } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { sideOf } from '../../script/cue.ts';

/** The fortress crosses the sky, laying bombs that burst in a line. Keep away from where they hang. */
export const carpetRun = attack('carpet-run', {
  hp: 2300,
  ammo: (by) => ({
    high: bullets('pellet-orange', split(shot(1.7), 80, ring(by(7, 12, 18), 1.5))),
    low: bullets('pellet-yellow', split(shot(2.5), 90, ring(by(7, 12, 18), 1.3))),
    blockbuster: bullets('orb-red', split(shot(2.4), 90, stack(by(1, 1, 2), ring(by(5, 9, 11), 2), 0.25))),
  }),
  play({ boss, by, every, fire, aim, glide }, { high, low, blockbuster }) {
    every(200, (beat) => glide(boss, { x: MIDDLE + sideOf(beat) * 130, y: 110 }, 115));
    every(by(40, 28, 22), (beat) => fire(boss, beat % 2 ? low : high, sideOf(beat) * 9));
    every(200, () => aim(boss, blockbuster), 140);
  },
});
