import { around, bullets, curl, fan, fly, stack } from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { attack } from '../../script/attack.ts';

/**
 * The densest attack. Its bullets come in short, solid bands with wide gaps, so the eye follows a few dozen bands and
 * not a thousand bullets. Each volley is one thin ring, which makes it cheap to send and to test for hits.
 */
export const storm = attack('storm', {
  hp: 5700,
  // Each ring ends just past the furthest corner, so the server need not search for the tick on which it leaves.
  ammo: (by) => ({
    rain: bullets('rice-blue', fly(around(by(9, 12, 14), fan(by(6, 8, 8), 9, 1.3)), { turn: curl(70, 200) }), 445),
    cloud: bullets('pellet-violet', fly(around(by(11, 16, 18), fan(5, 4, 1)), { turn: curl(-50, 200) }), 575),
    lightning: bullets('shard-yellow', stack(5, fan(by(1, 1, 3), 30, 2.8), 0.04)),
  }),
  play({ boss, by, every, fire, aim, glide }, { rain, cloud, lightning }) {
    glide(boss, { x: MIDDLE_X, y: 190 }, 90);
    every(by(48, 34, 32), (index) => fire(boss, rain, index * by(23, 17, 14.5)));
    every(by(66, 46, 42), (index) => fire(boss, cloud, index * by(-14, -10, -9)));
    every(by(200, 150, 150), () => aim(boss, lightning), 240);
  },
});
