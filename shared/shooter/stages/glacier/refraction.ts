import {
  bullets,
  type Formation,
  fan,
  type Layout,
  rebound,
  ring,
  shot,
  split,
  stack,
  stream,
} from '../../bullets/index.ts';
import { MIDDLE_X } from '../../field.ts';
import { parts } from '../../kinds.ts';
import { attack, pair } from '../../script/attack.ts';
import { cycle } from '../../script/context.ts';
import { wing } from '../../sides.ts';

const POST_X = 120;

/** Two parts fire bullets that bounce off the sides of the field. */
export const refraction = attack('refraction', {
  hp: 2800,
  guard: { kind: parts.crystal, posts: pair(POST_X, 20) },
  ammo: (by) => {
    const light = (spread: number): Layout => stream(by(3, 5, 6), 6, fan(by(4, 6, 8), spread, 2.7));
    const fromPost = (spread: number): Formation => rebound(light(spread), MIDDLE_X + POST_X, MIDDLE_X - POST_X);
    return {
      wide: bullets('rice-violet', fromPost(110), 440),
      narrow: bullets('rice-green', fromPost(76), 340),
      glare: bullets('orb-pink', rebound(stack(2, fan(by(7, 13, 17), 116, 2.6), 0.15), MIDDLE_X, MIDDLE_X), 480),
      glint: bullets('orb-white', split(shot(2), 70, ring(by(5, 9, 13), 2.2))),
    };
  },
  play({ boss, every, fire, aim, isShielded }, { glare, glint }) {
    every(100, () => aim(boss, glint), 40);
    every(55, () => isShielded() || fire(boss, glare));
  },
  playPart({ part, side, post, every, fire }, { wide, narrow }) {
    every(64, (index) => fire(part, cycle([wide, narrow], index + post), 0, wing(side)));
  },
});
