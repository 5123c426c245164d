import { isInside, type Point } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import type { Body } from '../sim/body.ts';
import type { Figure } from '../sim/figure.ts';
import type { Scene } from '../sim/scene.ts';

// Players' shots are never synced. They follow from a seat's body, so the server flies them to judge,
// and each client flies its own copy to draw.

export interface ShotType {
  /** Names the art. */
  readonly look: string;
  readonly shape: Shape;
  readonly damage: number;
  /** Changes a shot's velocity before each move, as homing does. */
  steer?(shot: Shot, scene: Scene, tick: number): void;
}

export interface Shot extends Point {
  readonly type: ShotType;
  velocityX: number;
  velocityY: number;
}

/** Pure: adds whatever a body fires on this tick. */
export type Gun<B extends Body = Body> = {
  // Taken from a method, so that one list can hold games with different bodies.
  fire(shots: Shot[], seat: Seat, body: B, tick: number, scene: Scene): void;
}['fire'];

export type OnHit = (shot: Shot, target: Figure) => void;

/** Moves shots on by one tick. Each is spent on the first target in its way, and dropped when it leaves the field. */
function flyShots(shots: Shot[], scene: Scene, tick: number, onHit: OnHit): void {
  if (shots.length === 0) return;
  const lineup = scene.lineupOn(tick);
  const { field } = scene.mode;
  let kept = 0;
  for (const shot of shots) {
    shot.type.steer?.(shot, scene, tick);
    shot.x += shot.velocityX;
    shot.y += shot.velocityY;
    const { halfWidth, halfHeight, radius } = shot.type.shape;
    const near = lineup.near(
      shot,
      halfWidth + radius + Math.abs(shot.velocityX),
      halfHeight + radius + Math.abs(shot.velocityY),
    );
    const target = near.length > 0 ? firstInWay(shot, near, tick) : undefined;
    if (target) onHit(shot, target);
    else if (isInside(shot, field, 0) || isInside(shot, field, extent(shot.type.shape))) shots[kept++] = shot;
  }
  if (kept < shots.length) shots.length = kept;
}

function firstInWay(shot: Shot, figures: readonly Figure[], tick: number): Figure | undefined {
  const last = { x: shot.x - shot.velocityX, y: shot.y - shot.velocityY };
  let first: Figure | undefined;
  let firstAlong = Number.POSITIVE_INFINITY;
  for (const figure of figures) {
    if (figure.kind.hp === 0) continue;
    const { x, y } = figure.at(tick);
    const along = x * shot.velocityX + y * shot.velocityY;
    if (along < firstAlong && figure.isLive(tick) && figure.hits(shot.type.shape, last, shot, tick)) {
      first = figure;
      firstAlong = along;
    }
  }
  return first;
}

/** One seat's shots. They fly in the seat's own time, so they hit what its player saw. */
export class SeatShots {
  readonly shots: Shot[] = [];
  /** The tick that the shots have been flown to. */
  tick = Number.NaN;

  constructor(
    private readonly scene: Scene,
    private readonly seat: Seat,
    private readonly gun: Gun,
  ) {}

  /** Flies the shots, then fires. Returns the first new shot, if there is one. */
  advance(body: Body, tick: number, onHit: OnHit): Shot | undefined {
    const { scene, seat, shots } = this;
    if (!this.isArmed(tick)) return undefined;
    // Shots do not wait in mid-air through ticks that were missed, as by a seat that was away.
    if (tick !== this.tick + 1) shots.length = 0;
    this.tick = tick;
    flyShots(shots, scene, tick, onHit);
    const countBefore = shots.length;
    this.gun(shots, seat, body, tick, scene);
    return shots[countBefore];
  }

  private isArmed(tick: number): boolean {
    const { mode, state } = this.scene;
    const { away, status } = this.seat;
    if (away || tick <= 0 || tick > state.endTick) return false;
    return status === SeatStatus.playing || (status === SeatStatus.down && mode.shotsOutlastShip === true);
  }
}

/** The server's shots for every seat. */
export class Armoury {
  private readonly bySeat = new Map<Seat, SeatShots>();

  constructor(
    private readonly scene: Scene,
    private readonly gun: Gun,
  ) {}

  shotsOf(seat: Seat): readonly Shot[] {
    return this.bySeat.get(seat)?.shots ?? [];
  }

  advance(seat: Seat, body: Body, tick: number, onHit: OnHit): void {
    let seatShots = this.bySeat.get(seat);
    if (!seatShots) {
      seatShots = new SeatShots(this.scene, seat, this.gun);
      this.bySeat.set(seat, seatShots);
    }
    seatShots.advance(body, tick, (shot, target) => {
      countLandedShot(seat);
      onHit(shot, target);
    });
  }
}

const LANDED_SHOTS_MASK = 0xff;

export function countLandedShot(seat: Seat): void {
  seat.landedShots = (seat.landedShots + 1) & LANDED_SHOTS_MASK;
}

/** How many shots have hit since `landedShots` had an earlier value. */
export function shotsLandedSince(seat: Seat, earlier: number): number {
  return (seat.landedShots - earlier) & LANDED_SHOTS_MASK;
}
