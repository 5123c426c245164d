import { clamp } from '../../math/geometry.ts';
import { type Bounds, steerByAxis } from '../../motion/steer.ts';
import type { Input } from '../../protocol/input.ts';
import { type Crosshair, FIELD, POINTER_SPEED_PER_TICK } from './entities.ts';

export const BOUNDS: Bounds = { left: 0, right: FIELD.width, top: 0, bottom: FIELD.height };

/** Moves the crosshair, and says whether it has reached the spot at which a press is waiting to fire. */
export function aim(body: Crosshair, input: Input): boolean {
  steerByAxis(body, input, POINTER_SPEED_PER_TICK, BOUNDS);
  const hasArrived = body.x === clamp(input.x, 0, FIELD.width) && body.y === clamp(input.y, 0, FIELD.height);
  return body.pressTick !== 0 && hasArrived;
}
