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

const last: Point = { x: 0, y: 0 };

/** Moves shots on by one tick. Each is spent on the first target in its way, and dropped when it leaves the field. */
export function flyShots(shots: Shot[], scene: Scene, tick: number, onHit: (shot: Shot, target: Figure) => void): void {
  if (shots.length === 0) return;
  const targets = targetsOn(scene, tick);
  let kept = 0;
  for (const shot of shots) {
    shot.type.steer?.(shot, scene, tick);
    last.x = shot.x;
    last.y = shot.y;
    shot.x += shot.velocityX;
    shot.y += shot.velocityY;
    const target = firstInWay(shot, targets, tick);
    if (target) onHit(shot, target);
    else if (isInside(shot, scene.mode.field, extent(shot.type.shape))) shots[kept++] = shot;
  }
  shots.length = kept;
}

interface Target extends Point {
  figure: Figure;
  /** A shot further than this from the centre, on either axis, cannot have touched it. */
  reachX: number;
  reachY: number;
}

const pool: Target[] = [];
let targetCount = 0;

function targetsOn(scene: Scene, tick: number): readonly Target[] {
  targetCount = 0;
  for (const figure of scene.figures) {
    if (figure.kind.hp === 0 || !figure.isLive(tick)) continue;
    const { x, y } = figure.at(tick);
    const before = figure.at(tick - 1);
    const { halfWidth, halfHeight, radius } = figure.kind.shape;
    pool[targetCount] ??= { figure, x, y, reachX: 0, reachY: 0 };
    const target = pool[targetCount++] as Target;
    target.figure = figure;
    target.x = x;
    target.y = y;
    target.reachX = halfWidth + radius + Math.abs(x - before.x);
    target.reachY = halfHeight + radius + Math.abs(y - before.y);
  }
  return pool;
}

function firstInWay(shot: Shot, targets: readonly Target[], tick: number): Figure | undefined {
  const { shape } = shot.type;
  const shotReachX = shape.halfWidth + shape.radius + Math.abs(shot.velocityX);
  const shotReachY = shape.halfHeight + shape.radius + Math.abs(shot.velocityY);
  let first: Figure | undefined;
  let firstAlong = Number.POSITIVE_INFINITY;
  for (let index = 0; index < targetCount; index++) {
    const { figure, x, y, reachX, reachY } = targets[index] as Target;
    if (Math.abs(x - shot.x) > reachX + shotReachX || Math.abs(y - shot.y) > reachY + shotReachY) continue;
    const along = x * shot.velocityX + y * shot.velocityY;
    if (along < firstAlong && !figure.isDestroyed && figure.hits(shape, last, shot, tick)) {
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
