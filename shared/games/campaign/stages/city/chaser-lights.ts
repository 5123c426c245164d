import { beams, bullets, curl, fan, fly, polygon } from '../../../../shooter/bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { cycle } from '../../script/context.ts';

/** Frames of bulbs run round and outwards, and a laser picks out the star of the show. */
export const chaserLights = attack('chaser-lights', {
  hp: 2600,
  ammo: (by) => {
    const frame = fly(polygon(4, by(5, 9, 13), 2.5), { turn: curl(by(0, 30, 50)) });
    return {
      amber: bullets('pellet-yellow', frame),
      rose: bullets('pellet-pink', frame),
      spot: beams('white', fan(by(1, 1, 3), 50, 0)),
    };
  },
  play({ boss, by, every, fire, aim }, { amber, rose, spot }) {
    every(by(50, 34, 28), (beat) => fire(boss, cycle([amber, rose], beat), beat * 11));
    every(by(200, 150, 130), () => aim(boss, spot), 60);
  },
});
