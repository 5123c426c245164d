import { distance, type Point } from '../../../math/geometry.ts';
import { type Seat, SeatStatus } from '../../../protocol/match-state.ts';
import type { Figure } from '../../../sim/figure.ts';
import { isOnField, type Scene } from '../../../sim/scene.ts';
import { MIDDLE } from '../field.ts';
import { pad } from '../kinds.ts';
import { teamState } from '../state.ts';

const CRUISE_Y = 560;
/** Pickups are left to fall this far, and enemies are left alone once they have. */
const LOW_Y = 420;
const SHOT_FLIGHT_TICKS = 16;

/** Where a bot would like to be, bullets aside: by a teammate in need, on a pickup, or under a target. */
export function goalOf(scene: Scene, seat: Seat, ship: Point, tick: number): Point {
  const isDown = seat.status === SeatStatus.down;
  const partner = nearest(
    scene.seats.filter((other) => (isDown ? isOnField(other) : other.status === SeatStatus.down && !other.away)),
    ship,
  );
  if (partner) return { x: partner.x, y: partner.y };

  const home = { x: scene.mode.startPoint(seat.index, scene.seats.length).x, y: CRUISE_Y - 24 * (seat.index % 4) };
  let goal = home;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const figure of scene.figures) {
    if (!figure.isLive(tick) || figure.kind === pad) continue;
    const { x, y } = figure.at(tick + SHOT_FLIGHT_TICKS);
    const isWanted = figure.kind.harmful ? y > 0 && y < LOW_Y : y > LOW_Y && !figure.isTakenBy(seat);
    const cost = Math.abs(x - ship.x) / 2 + Math.abs(x - home.x) + reluctance(scene, figure);
    if (!isWanted || cost >= bestCost) continue;
    bestCost = cost;
    // A team spreads out under a wide target, so that one bullet does not find them all.
    const spread = ((home.x - MIDDLE) / MIDDLE) * (figure.kind.shape.halfWidth + figure.kind.shape.radius);
    goal = figure.kind.harmful ? { x: x + spread, y: home.y } : { x, y };
  }
  return goal;
}

function reluctance({ state }: Scene, figure: Figure): number {
  if (!figure.kind.harmful) return -150;
  return figure.id === teamState.of(state).bossId && teamState.of(state).isShielded ? 1000 : 0;
}

function nearest(seats: readonly Seat[], ship: Point): Seat | undefined {
  return seats.toSorted((a, b) => distance(a, ship) - distance(b, ship))[0];
}
