import { isInside, type Point } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import type { Seat } from '../protocol/match-state.ts';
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
export type Gun = (shots: Shot[], seat: Seat, body: Body, tick: number, scene: Scene) => void;

/** Moves shots on by one tick. Each is spent on the first target in its way, and dropped when it leaves the field. */
export function flyShots(shots: Shot[], scene: Scene, tick: number, onHit: (shot: Shot, target: Figure) => void): void {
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

/** The server's shots for each seat. A seat's shots fly in its own time, so they hit what its player saw. */
export class Armoury {
  private readonly bySeat = new Map<Seat, { shots: Shot[]; tick: number }>();

  constructor(
    private readonly scene: Scene,
    private readonly gun: Gun,
  ) {}

  shotsOf(seat: Seat): readonly Shot[] {
    return this.bySeat.get(seat)?.shots ?? [];
  }

  /** Flies the seat's shots, then fires. Shots do not wait in mid-air for a seat that was off the field. */
  advance(seat: Seat, body: Body, tick: number, onHit: (shot: Shot, target: Figure) => void): void {
    let magazine = this.bySeat.get(seat);
    if (magazine?.tick !== tick - 1) {
      magazine = { shots: [], tick };
      this.bySeat.set(seat, magazine);
    }
    magazine.tick = tick;
    flyShots(magazine.shots, this.scene, tick, onHit);
    this.gun(magazine.shots, seat, body, tick, this.scene);
  }
}
