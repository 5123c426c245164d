import { box } from '../../math/sweep.ts';
import type { Gun, ShotType } from '../../sim/shots.ts';
import { rivalState } from './state.ts';

const SHOT_EVERY_TICKS = 6;
export const SHOT_SPEED_PER_TICK = 18;

/** In the order of `SHIPS`. They differ only in looks. */
const SHOT_TYPES: readonly ShotType[] = ['feather', 'lance', 'dart'].map((look) => ({
  look,
  shape: box(8, 18),
  damage: 1,
}));

/** One thin stream for every ship and for ghosts, so that a player can pick which enemy to hit. */
export const gun: Gun = (shots, seat, { x, y }, tick) => {
  if (tick % SHOT_EVERY_TICKS !== 0) return;
  const type = SHOT_TYPES[rivalState.of(seat).ship] as ShotType;
  shots.push({ type, x, y: y - 14, velocityX: 0, velocityY: -SHOT_SPEED_PER_TICK });
};
