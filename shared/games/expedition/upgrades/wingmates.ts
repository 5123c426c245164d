import { clamp, distance, type Point } from '../../../math/geometry.ts';
import { cos, sin, TURN } from '../../../math/trig.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { FIELD } from '../../../shooter/field.ts';
import { isOnField } from '../../../sim/world-view.ts';
import type { Weapons } from './weapons.ts';

/** A page draws its teammates up to this late, so anywhere that one has been within this time counts. */
export const FORGIVEN_TICKS = 30;
const SAMPLE_TICKS = 6;
const DRONE_LAP_TICKS = 300;

/** The drone swings from side to side ahead of its ship, and comes closest as it crosses the line of fire. */
export function placeDrone(ship: Point, tick: number, out: Point): Point {
  const angle = (tick * TURN) / DRONE_LAP_TICKS;
  out.x = clamp(ship.x + 84 * sin(angle), 8, FIELD.width - 8);
  out.y = Math.max(8, ship.y - 78 + 38 * cos(2 * angle));
  return out;
}

/** One ship's wingmates on its present tick: the other ships that are flying, or else its drone. */
export class Wingmates {
  private tick = Number.NaN;
  private readonly flying: Seat[] = [];
  private nearestSeat: Seat | undefined;
  /** Pairs of x and y: where any of them has lately been. */
  private readonly samples: number[] = [];
  private readonly drone: Point = { x: 0, y: 0 };

  constructor(private readonly weapons: Weapons) {}

  get seats(): readonly Seat[] {
    this.update();
    return this.flying;
  }

  /** Undefined while the drone stands in. */
  get nearest(): Seat | undefined {
    this.update();
    return this.nearestSeat;
  }

  /** Where the nearest is, or was. The point is reused. */
  position(ticksAgo = 0): Readonly<Point> {
    const { nearest, weapons } = this;
    return nearest ? weapons.team.trails.at(nearest, weapons.tick - ticksAgo) : this.drone;
  }

  /** Whether any of them has lately been within this distance of a point. */
  isNear({ x, y }: Point, radius: number): boolean {
    this.update();
    const { samples } = this;
    for (let at = 0; at < samples.length; at += 2) {
      const dx = (samples[at] as number) - x;
      const dy = (samples[at + 1] as number) - y;
      if (dx * dx + dy * dy <= radius * radius) return true;
    }
    return false;
  }

  /** Whether one seat has lately been within this distance of the ship. */
  isBeside(seat: Seat, radius: number): boolean {
    const { team, tick, body } = this.weapons;
    for (let ago = 0; ago <= FORGIVEN_TICKS; ago += SAMPLE_TICKS) {
      if (distance(team.trails.at(seat, tick - ago), body) <= radius) return true;
    }
    return false;
  }

  private update(): void {
    const { team, seat, tick, body } = this.weapons;
    if (tick === this.tick) return;
    const { flying, samples } = this;
    this.tick = tick;
    this.nearestSeat = undefined;
    let seatCount = 0;
    let count = 0;
    let least = Number.POSITIVE_INFINITY;
    for (const other of team.view.seats) {
      if (other === seat || !isOnField(other)) continue;
      flying[seatCount++] = other;
      const gap = distance(team.trails.at(other, tick), body);
      if (gap < least) this.nearestSeat = other;
      least = Math.min(least, gap);
      for (let ago = 0; ago <= FORGIVEN_TICKS; ago += SAMPLE_TICKS) {
        const { x, y } = team.trails.at(other, tick - ago);
        samples[count++] = x;
        samples[count++] = y;
      }
    }
    if (seatCount === 0) {
      placeDrone(body, tick, this.drone);
      samples[count++] = this.drone.x;
      samples[count++] = this.drone.y;
    }
    flying.length = seatCount;
    samples.length = count;
  }
}
