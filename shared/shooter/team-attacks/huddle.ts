import { cos, degrees, sin } from '../../math/trig.ts';
import { seconds } from '../../protocol/timing.ts';
import { bullets, fan, ring, stack } from '../bullets/index.ts';
import { zones } from '../kinds.ts';
import { placeAwayFrom } from './places.ts';
import { zonesOf } from './state.ts';
import { countDone, type Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

/** Bots stand this far from the circle's centre, so that one bullet does not find them all. */
const BOT_RING_PIXELS = 36;

const gather: Task = {
  holdTicks: seconds(1),
  begin({ crew, random, place }) {
    const circle = place(zones.huddle, placeAwayFrom(crew.seats, random));
    return () => {
      const count = countDone(crew.seats, (seat) => crew.isIn(seat, circle));
      return { count, ...crew.everyone, held: count >= crew.everyone.enough ? [circle] : [] };
    };
  },
  goalOf(view, seat) {
    const centre = zonesOf(view, zones.huddle)[0]?.state;
    const angle = degrees(135 * seat.index);
    return centre && { x: centre.x + BOT_RING_PIXELS * cos(angle), y: centre.y + BOT_RING_PIXELS * sin(angle) };
  },
};

/** Everyone gathers in one circle. Nothing is aimed while they do, and the rings leave room for a crowd. */
export const huddle = teamAttack('huddle', gather, {
  hp: 2000,
  ammo: (by) => ({
    ripple: bullets('orb-blue', ring(by(10, 16, 22), 1.6)),
    spokes: bullets('rice-cyan', stack(by(2, 3, 4), fan(by(5, 7, 9), 110, 2.8))),
  }),
  play({ boss, by, every, fire, aim, isShielded }, { ripple, spokes }) {
    every(by(80, 60, 50), (index) => fire(boss, ripple, index * 9));
    every(70, () => isShielded() || aim(boss, spokes));
  },
});
