import { distance, type Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { isOnField } from '../../sim/world-view.ts';
import { bullets, fan, fly, ring, stack, stream, sway } from '../bullets/index.ts';
import { zones } from '../kinds.ts';
import { nearestTo, PLACES } from './places.ts';
import { roleState, zonesOf } from './state.ts';
import { countDone, moveMark, type Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

/** Everyone but the marked ship must be this far from the rod. */
export const KEEP_OUT_RADIUS = 150;
const BOT_MARGIN_PIXELS = 30;

const drawTheBolt: Task = {
  holdTicks: seconds(1),
  begin({ crew, random, place }) {
    let marked = moveMark(undefined, random.pick(crew.seats));
    // It stands as near the others as it can, so that they have to move too.
    const others = crew.seats.filter((seat) => seat !== marked);
    const far = PLACES.filter((spot) => distance(spot, marked) > KEEP_OUT_RADIUS);
    const rod = place(zones.rod, others.length > 0 ? (nearestTo(random.pick(others), far) as Point) : random.pick(far));
    const isOut = (seat: Seat): boolean =>
      crew.trailOf(seat).some((point) => distance(point, rod.state) >= KEEP_OUT_RADIUS);
    return () => {
      if (!isOnField(marked)) marked = moveMark(marked, nearestTo(rod.state, crew.seats) as Seat);
      const { goal, enough } = crew.everyone;
      const isManned = crew.isIn(marked, rod);
      const count = countDone(crew.seats, (seat) => (seat === marked ? isManned : isOut(seat)));
      return {
        count: isManned ? count : Math.min(count, goal - 1),
        goal,
        enough: isManned ? enough : goal,
        held: isManned ? [rod] : [],
      };
    };
  },
  goalOf(view, seat, ship) {
    const rod = zonesOf(view, zones.rod)[0]?.state;
    if (!rod || roleState.of(seat).isMarked) return rod;
    const isClear = (point: Point): boolean => distance(point, rod) > KEEP_OUT_RADIUS + BOT_MARGIN_PIXELS;
    return isClear(ship) ? ship : nearestTo(ship, PLACES.filter(isClear));
  },
};

/** One marked ship flies to the rod, and everyone else gets away from it. */
export const lightningRod = teamAttack('lightning-rod', drawTheBolt, {
  hp: 2000,
  ammo: (by) => ({
    sparks: bullets('pellet-yellow', fly(stream(by(2, 3, 4), 6, ring(by(7, 10, 13), 2)), { aside: sway(10, 60) })),
    fork: bullets('shard-white', stack(by(2, 3, 4), fan(by(3, 3, 5), 50, 3.2))),
  }),
  play({ boss, by, every, fire, aim, isShielded }, { sparks, fork }) {
    every(by(85, 66, 56), (index) => fire(boss, sparks, index * 14));
    every(60, () => isShielded() || aim(boss, fork));
  },
});
