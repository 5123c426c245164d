import type { Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { bullets, fan, stack, stream } from '../bullets/index.ts';
import { MIDDLE_X } from '../field.ts';
import { zones } from '../kinds.ts';
import { SIDES, sideOf, wing } from '../sides.ts';
import { distanceToNearest, nearestTo } from './places.ts';
import { isHeld, taskState, zonesOf } from './state.ts';
import { countDone, type Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

const EDGE_PIXELS = 70;
/** From this many ships there are four pads. */
const LARGE_TEAM = 6;
/** With fewer ships than pads, a pad stays held for this long after a ship has left it. */
const LINGER_TICKS = seconds(3);
/** Bots leave one pad to the people, until only this much time is left. */
const BOT_STEP_IN_TICKS = seconds(2);

/** Shares out among the bots the pads that no person is on, starting furthest from the people. */
function padFor(view: WorldView, seat: Seat, flying: readonly Seat[]): Point | undefined {
  const bots = flying.filter((other) => other === seat || other.bot);
  const people = flying.filter((other) => !bots.includes(other));
  const pads = zonesOf(view, zones.lock).map(({ state }) => state);
  const open = pads.filter((pad) => distanceToNearest(pad, people) > zones.lock.shape.radius);
  if (people.length > 0) {
    open.sort((a, b) => distanceToNearest(b, people) - distanceToNearest(a, people));
    const isUrgent = view.state.tick > taskState.of(view.state).taskEndTick - BOT_STEP_IN_TICKS;
    if (open.length === pads.length && !isUrgent) open.pop();
  }
  for (const pad of open.slice(0, bots.length)) {
    const keeper = nearestTo(pad, bots) as Seat;
    if (keeper === seat) return pad;
    bots.splice(bots.indexOf(keeper), 1);
  }
  return undefined;
}

const holdPads: Task = {
  holdTicks: seconds(0.75),
  begin({ crew, random, place }) {
    const side = random.pick(SIDES);
    const rows = crew.seats.length >= LARGE_TEAM ? [side, -side] : [side];
    const pads = rows.flatMap((tilt) =>
      SIDES.map((padSide) =>
        place(zones.lock, { x: MIDDLE_X + padSide * (MIDDLE_X - EDGE_PIXELS), y: 450 + padSide * tilt * 80 }),
      ),
    );
    const emptyTicks = new Map(pads.map((pad) => [pad, Number.POSITIVE_INFINITY]));
    return () => {
      countDone(crew.seats, (seat) => pads.some((pad) => crew.isIn(seat, pad)));
      for (const [pad, ticks] of emptyTicks)
        emptyTicks.set(pad, crew.seats.some((seat) => crew.isIn(seat, pad)) ? 0 : ticks + 1);
      const lingerTicks = LINGER_TICKS * Math.max(0, pads.length - crew.seats.length);
      const held = pads.filter((pad) => (emptyTicks.get(pad) as number) <= lingerTicks);
      return { count: held.length, goal: pads.length, held };
    };
  },
  goalOf(view, seat, ship) {
    const pads = zonesOf(view, zones.lock);
    const flying = view.seats.filter(isOnField);
    if (flying.length >= pads.length) return padFor(view, seat, flying);
    const unheld = pads.filter((pad) => !isHeld(view, pad)).map(({ state }) => state);
    return nearestTo(ship, unheld) ?? ship;
  },
};

/** Pads at both edges must be held at once, while streams sweep the middle. */
export const twinLocks = teamAttack('twin-locks', holdPads, {
  hp: 2000,
  ammo: (by) => ({
    sweep: bullets('rice-orange', stream(by(5, 8, 11), by(12, 8, 6), fan(2, 44, 2.3), by(-14, -9, -6.5))),
    bolts: bullets('orb-yellow', stack(by(1, 2, 3), fan(by(3, 5, 7), 70, 2.6), 0.12)),
  }),
  play({ boss, every, fire, aim, isShielded }, { sweep, bolts }) {
    every(95, (index) => fire(boss, sweep, -sideOf(index) * 30, wing(sideOf(index), 50)));
    every(65, (index) => (isShielded() && index % 3 > 0) || aim(boss, bolts), 50);
  },
});
