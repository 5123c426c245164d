import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { isOnField } from '../../sim/world-view.ts';
import { bullets, curl, fan, fly, ring, stack } from '../bullets/index.ts';
import { zones } from '../kinds.ts';
import { sideOf, wing } from '../sides.ts';
import { nearestTo, placeAwayFrom } from './places.ts';
import { markedSeat, roleState, zonesOf } from './state.ts';
import { moveMark, type Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

export const PASS_RADIUS = 48;
const MAX_PASSES = 3;
/** A ship keeps the star for at least this long, so that everyone sees each pass. */
const KEEP_TICKS = seconds(0.6);
/** The first ship keeps it this much longer, while the team reads. */
const FIRST_KEEP_TICKS = seconds(0.75);

const passAlong: Task = {
  holdTicks: 1,
  extraTicks: seconds(2),
  begin({ crew, random, place }) {
    let carrier = moveMark(undefined, random.pick(crew.seats));
    let keptTicks = -FIRST_KEEP_TICKS;
    let passes = 0;
    let passesNeeded = MAX_PASSES;
    let ring: Actor | undefined;
    return () => {
      if (!isOnField(carrier)) carrier = moveMark(carrier, nearestTo(carrier, crew.seats) as Seat);
      roleState.of(carrier).hasDonePart = true;
      const waiting = crew.seats.filter((seat) => !roleState.of(seat).hasDonePart);
      passesNeeded = Math.min(passesNeeded, passes + waiting.length);
      if (passes === passesNeeded) ring ??= place(zones.goal, placeAwayFrom([carrier], random));
      else if (++keptTicks >= KEEP_TICKS) {
        const next = nearestTo(
          carrier,
          waiting.filter((seat) => crew.looks(carrier, seat, (pixels) => pixels <= PASS_RADIUS)),
        );
        if (next) {
          carrier = moveMark(carrier, next);
          keptTicks = 0;
          passes++;
        }
      }
      return { count: passes + (ring && crew.isIn(carrier, ring) ? 1 : 0), goal: passesNeeded + 1 };
    };
  },
  goalOf(view, seat) {
    const carrier = markedSeat(view);
    const ring = zonesOf(view, zones.goal)[0]?.state;
    if (!carrier || ring) return carrier === seat ? ring : undefined;
    const waiting = view.seats.filter((other) => isOnField(other) && !roleState.of(other).hasDonePart);
    const next = nearestTo(carrier, waiting);
    return carrier === seat ? next : next === seat ? carrier : undefined;
  },
};

/** A star is passed from ship to ship, and the last carries it to a ring. */
export const relay = teamAttack('relay', passAlong, {
  hp: 2000,
  ammo: (by) => ({
    wheel: bullets('star-pink', fly(ring(by(9, 14, 20), 1.7), { turn: curl(45) })),
    baton: bullets('rice-white', stack(by(3, 4, 5), fan(by(1, 3, 5), 44, 3.1), 0.06)),
  }),
  play({ boss, by, every, fire, aim, isShielded }, { wheel, baton }) {
    every(by(70, 55, 46), (index) => fire(boss, wheel, index * 11, wing(sideOf(index))));
    every(60, () => isShielded() || aim(boss, baton));
  },
});
