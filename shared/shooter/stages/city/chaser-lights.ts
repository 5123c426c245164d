import { beams, bullets, curl, fan, fly, polygon } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';
import { cycle } from '../../script/context.ts';

/** Square outlines of bullets turn and spread outwards, while a laser aims at a player. */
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
    every(by(50, 34, 28), (index) => fire(boss, cycle([amber, rose], index), index * 11));
    every(by(200, 150, 130), () => aim(boss, spot), 60);
  },
});
