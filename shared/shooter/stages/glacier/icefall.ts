import { bullets, fall, fan, fly, halt, shot, split, spray, stack } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';
import { sideOf, wing } from '../../sides.ts';

/** Bullets are thrown up and fall back, thickest at the sides. Aimed fire keeps the players moving. */
export const icefall = attack('icefall', {
  hp: 3000,
  ammo: (by) => ({
    fountain: bullets('shard-cyan', fly(spray(by(12, 24, 30), 190, 1, 4), { pace: halt(130), ahead: fall(-2.7, 150) })),
    stare: bullets('orb-blue', split(shot(1.8), 60, stack(by(1, 2, 3), fan(by(3, 5, 7), 70, 2.8), 0.15))),
  }),
  play({ boss, by, every, fire, aim, glide, random }, { fountain, stare }) {
    every(by(36, 28, 22), (index) => fire(boss, fountain, 180 + random.int(-5, 5), wing(sideOf(index))));
    every(110, () => aim(boss, stare), 50);
    every(220, (index) => glide(boss, { x: MIDDLE_X + sideOf(index) * 60, y: 150 }, 80), 120);
  },
});
