import { box, type Shape } from '../../../math/sweep.ts';
import type { Bounds } from '../../../motion/steer.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';
import type { Gun } from '../../../sim/shots.ts';
import { FIELD, fighter, noseGun, PLANE } from '../entities.ts';

export const MATCH_TICKS = seconds(180);
export const LEVEL_TICKS = seconds(30);

/** Small enough for eight planes to fly side by side. */
export const PLANE_SCALE = 5 / 8;
export const SMALL_PLANE: Shape = box(2 * PLANE.halfWidth * PLANE_SCALE, 2 * PLANE.halfHeight * PLANE_SCALE);
const ASSISTED_HIT_BOX: Shape = box(SMALL_PLANE.halfWidth, SMALL_PLANE.halfHeight);
/** Near the keys' speed, so that a mouse does not win every race for a target. */
export const SPEED_PER_TICK = 12;
export const BOUNDS: Bounds = { left: 0, right: FIELD.width, top: 250, bottom: FIELD.height };

export function hitBoxOf(seat: Seat): Shape {
  return seat.assist ? ASSISTED_HIT_BOX : SMALL_PLANE;
}

export const gun: Gun = noseGun(SMALL_PLANE.halfHeight, 9);

export const raider: ActorKind = { ...fighter, id: 'raider', hp: 6 };
export const giant: ActorKind = { ...fighter, id: 'giant', shape: box(140, 110), hp: 72 };
/** It is destroyed by flying into it. */
export const bumper: ActorKind = { ...fighter, id: 'bumper', harmful: false };
