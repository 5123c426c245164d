import type { Point, Size } from '../math/geometry.ts';
import { circle, type Shape } from '../math/sweep.ts';
import type { Bounds } from '../motion/steer.ts';

export const FIELD: Size = { width: 480, height: 640 };
export const MIDDLE_X = FIELD.width / 2;
/** Where a boss waits between attacks. */
export const BOSS_HOME: Point = { x: MIDDLE_X, y: 130 };

/** The only part of a ship that can be hit. */
export const HIT_BOX: Shape = circle(2);
export const SPEED_PER_TICK = 5.5;
export const FOCUS_SPEED_PER_TICK = 2.25;
export const SHIP_BOUNDS: Bounds = { left: 12, right: FIELD.width - 12, top: 40, bottom: FIELD.height - 20 };

/** No bullet flies faster, so none can cross the hit box and leave the grazing distance within a tick. */
export const MAX_BULLET_SPEED_PER_TICK = 8;
/** Twice the diagonal of the field, so that neither end of a beam laid across it shows. */
export const BEAM_PIXELS = 1600;
/** A bullet whose edge comes this near the middle of a ship is grazed. */
export const GRAZE_RADIUS = 20;
export const PICKUP_RADIUS = 44;
/** Generous, because each player sees the others a moment late. */
export const REVIVE_RADIUS = 64;
export const REVIVE_TICKS = 90;
/** A bomb clears these circles in turn, about the spot where it went off. */
export const BOMB_RADII: readonly number[] = [110, 155, 200];
export const BOMB_PULSE_TICKS = 14;
/** A bomb pressed this soon after a hit saves the life. */
export const LAST_MOMENT_TICKS = 12;
