import type { Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { isOnField } from '../../sim/world-view.ts';
import { bullets, fan, ring, split, stack } from '../bullets/index.ts';
import { zones } from '../kinds.ts';
import { sideOf } from '../sides.ts';
import { distanceToNearest, nearestTo } from './places.ts';
import { zonesOf } from './state.ts';
import { countDone, type Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

/** Each ship has a ring of this size, and so has a decoy. No two may overlap. */
export const SCATTER_RADIUS = zones.decoy.shape.radius;
/** A team of up to this many could be apart by chance, so a decoy is left under each ship. A larger one gets one. */
const SMALL_TEAM = 4;
const BOT_PLACES: readonly Point[] = [330, 455, 580].flatMap((y) => [50, 177, 303, 430].map((x) => ({ x, y })));

function isApart(pixels: number): boolean {
  return pixels >= 2 * SCATTER_RADIUS;
}

const spreadOut: Task = {
  holdTicks: seconds(1),
  begin({ crew, random, place }) {
    const shadowed = crew.seats.length > SMALL_TEAM ? [random.pick(crew.seats)] : crew.seats;
    const decoys = shadowed.map((seat) => place(zones.decoy, seat).state);
    const isClear = (seat: Seat): boolean =>
      crew.trailOf(seat).some((point) => isApart(distanceToNearest(point, decoys))) &&
      crew.seats.every((other) => other === seat || crew.looks(seat, other, isApart));
    return () => ({ count: countDone(crew.seats, isClear), ...crew.everyone });
  },
  goalOf(view, seat, ship) {
    const decoys = zonesOf(view, zones.decoy).map(({ state }) => state);
    const others = view.seats.filter((other) => other !== seat && isOnField(other));
    // People cannot be expected to make way, and of two bots the later seat does.
    const fixed = [...decoys, ...others.filter((other) => !other.bot || other.index < seat.index)];
    return nearestTo(
      ship,
      BOT_PLACES.filter((place) => isApart(distanceToNearest(place, fixed) - 12)),
    );
  },
};

/** Every ship keeps its ring clear of the others', among bursts that cover the whole field. */
export const scatter = teamAttack('scatter', spreadOut, {
  hp: 2000,
  ammo: (by) => ({
    pods: bullets('pellet-violet', split(fan(2, 90, 2), 60, ring(by(7, 11, 15), 1.6))),
    darts: bullets('rice-pink', stack(by(2, 3, 4), fan(by(1, 3, 5), 36, 3))),
  }),
  play({ boss, by, every, fire, aim, isShielded }, { pods, darts }) {
    every(by(100, 80, 65), (index) => fire(boss, pods, sideOf(index) * 16));
    every(50, (index) => (isShielded() && index % 3 > 0) || aim(boss, darts), 40);
  },
});
