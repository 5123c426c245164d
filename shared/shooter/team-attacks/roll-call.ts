import type { Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { isOnField } from '../../sim/world-view.ts';
import { bullets, fan, polygon, stack } from '../bullets/index.ts';
import { zones } from '../kinds.ts';
import { nearestTo, PLACES, placeAwayFrom } from './places.ts';
import { zonesOf } from './state.ts';
import { countDone, type Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

const takeSpots: Task = {
  holdTicks: seconds(0.75),
  begin({ crew, random, place, remove }) {
    const spots = new Map<Seat, Actor>();
    const placeOf = ({ state }: Actor): Point | undefined => nearestTo(state, PLACES);
    return () => {
      for (const [seat, spot] of spots) {
        if (isOnField(seat)) continue;
        remove(spot);
        spots.delete(seat);
      }
      for (const seat of crew.seats) {
        if (spots.has(seat)) continue;
        const taken = Array.from(spots.values(), placeOf);
        const free = PLACES.filter((spot) => !taken.includes(spot));
        if (free.length > 0) spots.set(seat, place(zones.spot, placeAwayFrom([seat], random, free), seat));
      }
      const count = countDone([...spots.keys()], (seat) => crew.isIn(seat, spots.get(seat) as Actor));
      return { count, ...crew.everyone };
    };
  },
  goalOf: (view, seat) => zonesOf(view, zones.spot).find(({ state }) => state.owner === seat.index)?.state,
};

/** Each ship has a spot of its own colour, far from where it is, so that their paths cross. */
export const rollCall = teamAttack('roll-call', takeSpots, {
  hp: 2000,
  ammo: (by) => ({
    frame: bullets('pellet-white', polygon(4, by(3, 5, 7), 2.1)),
    stamp: bullets('orb-violet', stack(by(1, 2, 3), fan(by(3, 5, 7), 80, 2.7), 0.12)),
  }),
  play({ boss, by, every, fire, aim, isShielded }, { frame, stamp }) {
    every(by(75, 60, 50), (index) => fire(boss, frame, index * 22));
    every(55, () => isShielded() || aim(boss, stamp));
  },
});
