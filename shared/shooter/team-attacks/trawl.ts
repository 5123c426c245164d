import { clamp, distance, type Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { bullets, fan, fly, stack, sway } from '../bullets/index.ts';
import { MIDDLE_X } from '../field.ts';
import { zones } from '../kinds.ts';
import { sideOf } from '../sides.ts';
import { nearestTo } from './places.ts';
import { roleState, zonesOf } from './state.ts';
import type { Task } from './task.ts';
import { teamAttack } from './team-attack.ts';

const ANCHOR: Point = { x: MIDDLE_X, y: 590 };
const BUOY_XS: readonly number[] = [60, 132, 204, 276, 348, 420];
const ROW_YS: readonly number[] = [330, 410];

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance(point, { x: from.x + along * dx, y: from.y + along * dy });
}

function partnerOf({ seats }: Pick<WorldView, 'seats'>, seat: Seat): Seat | undefined {
  return seats.find(({ index }) => index === roleState.of(seat).linkedSeat - 1);
}

/** Pairs the ships that have no partner, outermost first. One that is left over keeps a line to the anchor. */
function pairUp(seats: Seat[]): Seat | undefined {
  const single = seats.filter((seat) => {
    const partner = partnerOf({ seats }, seat);
    return !partner || partnerOf({ seats }, partner) !== seat;
  });
  single.sort((a, b) => a.x - b.x);
  for (const [index, seat] of single.entries()) {
    const partner = single[single.length - 1 - index] as Seat;
    roleState.of(seat).linkedSeat = partner === seat ? 0 : partner.index + 1;
  }
  return single.find((seat) => roleState.of(seat).linkedSeat === 0);
}

const sweepBuoys: Task = {
  holdTicks: 1,
  begin({ crew, place, remove }) {
    let buoys = ROW_YS.flatMap((y, row) => BUOY_XS.map((x) => place(zones.buoy, { x: x + sideOf(row) * 18, y })));
    const goal = buoys.length;
    let hasAnchor = false;
    return () => {
      if (pairUp(crew.seats) && !hasAnchor) {
        place(zones.anchor, ANCHOR);
        hasAnchor = true;
      }
      const lines = crew.seats.map((seat) => {
        const partner = partnerOf(crew, seat);
        return { seat, ends: partner ? crew.trailOf(partner) : [ANCHOR] };
      });
      buoys = buoys.filter((buoy) => {
        const isCut = lines.some(({ seat, ends }) =>
          ends.some((end) => distanceToLine(buoy.state, seat, end) <= zones.buoy.shape.radius),
        );
        if (isCut) remove(buoy);
        return !isCut;
      });
      return { count: goal - buoys.length, goal };
    };
  },
  goalOf(view, seat, ship) {
    const buoys = zonesOf(view, zones.buoy).map(({ state }) => state);
    const partner = partnerOf(view, seat) ?? ANCHOR;
    // The buoy that is furthest from the line's other end, so that the line sweeps over the rest.
    const side = ship.x < partner.x || (ship.x === partner.x && seat.index % 2 === 0) ? -1 : 1;
    return nearestTo({ x: MIDDLE_X + side * MIDDLE_X, y: 0 }, buoys);
  },
};

/** Ships are joined in pairs by a line, which they drag across every buoy. */
export const trawl = teamAttack('trawl', sweepBuoys, {
  hp: 2000,
  ammo: (by) => ({
    swell: bullets('orb-cyan', fly(fan(by(6, 9, 12), 150, 1.6), { aside: sway(16, 140) })),
    harpoons: bullets('shard-blue', stack(by(2, 3, 4), fan(by(3, 5, 7), 64, 3))),
  }),
  play({ boss, by, every, fire, aim, isShielded }, { swell, harpoons }) {
    every(by(80, 64, 54), (index) => fire(boss, swell, sideOf(index) * 5));
    every(65, () => isShielded() || aim(boss, harpoons));
  },
});
