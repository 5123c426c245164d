import { fold, type Point, type Size } from '../../math/geometry.ts';
import { box, type Shape } from '../../math/sweep.ts';
import { cos, degrees, sin, UP } from '../../math/trig.ts';
import { type Pattern, straight } from '../../motion/pattern.ts';
import type { Bounds } from '../../motion/steer.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { type Body, BodyType } from '../../sim/body.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import { declareMatchState, declareSeatState, flag, integer } from '../../sim/game-state.ts';
import type { Gun, Shot, ShotType } from '../../sim/shots.ts';

export const FIELD: Size = { width: 700, height: 503 };
export const WAVE_COUNT = 10;

export const PLANE: Shape = box(51, 51);
const ASSISTED_HIT_BOX: Shape = box(25, 25);
export const PLANE_HP = 5;
export const PLANE_SPEED_PER_TICK = 5;
export const PLANE_BOUNDS: Bounds = {
  left: PLANE.halfWidth,
  right: FIELD.width - PLANE.halfWidth,
  top: PLANE.halfHeight,
  bottom: FIELD.height - PLANE.halfHeight,
};

export function hitBoxOf(seat: Seat): Shape {
  return seat.assist ? ASSISTED_HIT_BOX : PLANE;
}

export interface RaidBody extends Body {
  /** When it last fired, or 0. */
  shotTick: number;
}
export const raidBody = new BodyType<RaidBody>({ shotTick: 'tick' });

export const raidState = declareMatchState({
  /** The wave that is being fought, from 1. */
  wave: integer,
});

export const planeState = declareSeatState({
  /** Whether it has the three-way gun. */
  isUpgraded: flag,
});

/** A wave is about to enter. The value is its number. */
export const WAVE_EVENT = 'wave';

export const SHOT_SPEED_PER_TICK = 20;
export const RELOAD_TICKS = 18;
const bolt: ShotType = { look: 'bolt', shape: box(6, 14), damage: 1 };
/** The width of a shot with the assist. */
export const WIDE_SHOT_PIXELS = 20;
const wideBolt: ShotType = { look: 'wide', shape: box(WIDE_SHOT_PIXELS, 14), damage: 1 };
const SINGLE = [UP];
const TRIPLE = [UP, UP - degrees(30), UP + degrees(30)];

export const gun: Gun<RaidBody> = (shots, seat, body, tick) => {
  if (body.shotTick === tick) fireBolts(shots, seat, body, 0);
};

/** `turn` is the gun's angle from straight up. */
export function fireBolts(shots: Shot[], seat: Seat, from: Point, turn: number): void {
  const type = seat.assist ? wideBolt : bolt;
  for (const angle of planeState.of(seat).isUpgraded ? TRIPLE : SINGLE) {
    const velocityX = cos(angle + turn) * SHOT_SPEED_PER_TICK;
    const velocityY = sin(angle + turn) * SHOT_SPEED_PER_TICK;
    shots.push({ type, x: from.x, y: from.y - PLANE.halfHeight, velocityX, velocityY });
  }
}

export const bomber: ActorKind = { id: 'bomber', shape: box(100, 100), harmful: true, hp: 6 };

/** Its variant is the way that it first drifts: −1 or 1. */
export const spinner: ActorKind = {
  id: 'spinner',
  shape: box(80, 100),
  harmful: true,
  hp: 8,
  locate(actorState, tick, out) {
    const { halfWidth } = spinner.shape;
    const age = tick - actorState.startTick;
    out.x = fold(actorState.x + actorState.variant * age, halfWidth, FIELD.width - halfWidth);
    out.y = actorState.y + age;
  },
};

export const diver: ActorKind = { id: 'diver', shape: box(70, 70), harmful: true, hp: 3 };
export const upgrade: ActorKind = { id: 'upgrade', shape: box(32, 32), harmful: false, hp: 0 };

export const WORTH: ReadonlyMap<ActorKind, number> = new Map([
  [bomber, 100],
  [spinner, 150],
  [diver, 50],
]);

const BULLET: Shape = box(12, 12);
/** From a UFO's centre to its bullet's. It works out the same for the bomber and the spinner. */
export const MUZZLE: Point = { x: -4, y: 36 };

export const bomb: Pattern = {
  id: 'bomb',
  look: 'bomb',
  shape: BULLET,
  lifeTicks: 70,
  ...straight({ count: 1, speedPerTick: 10 }),
};

export const sporeRing: Pattern = {
  id: 'ring',
  look: 'spore',
  shape: BULLET,
  lifeTicks: 960,
  ...straight({ count: 10, speedPerTick: 1, step: degrees(36) }),
};
