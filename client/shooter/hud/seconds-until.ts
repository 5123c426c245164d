import { clamp } from '../../../shared/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';

export function secondsUntil(endTick: number, tick: number): number {
  return clamp(Math.ceil((endTick - tick) / TICKS_PER_SECOND), 0, 99);
}
