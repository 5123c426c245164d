import type { Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { declareSeatState, integer } from '../../sim/game-state.ts';
import type { World } from '../../sim/world.ts';

/** A seat has won or lost points at this place. The value is how many. */
export const POINTS_EVENT = 'points';

export const STREAK_PER_MULTIPLIER = 5;
export const MAX_MULTIPLIER = 6;

export const streakState = declareSeatState({
  /** Successes since the last mistake. */
  streak: integer,
  bestStreak: integer,
});

export function multiplierOf(seat: Seat): number {
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(streakState.of(seat).streak / STREAK_PER_MULTIPLIER));
}

/** Changes a score, and shows the change to the players. */
export function addPoints(world: World, seat: Seat, points: number, at: Point, tick: number): void {
  if (points === 0) return;
  seat.score += points;
  world.emit(POINTS_EVENT, tick, at, seat, points);
}

export function extendStreak(seat: Seat): void {
  const values = streakState.of(seat);
  values.streak++;
  values.bestStreak = Math.max(values.bestStreak, values.streak);
}

export function breakStreak(seat: Seat): void {
  streakState.of(seat).streak = 0;
}

/** Shortens the streak to the start of the multiplier below. */
export function dropMultiplier(seat: Seat): void {
  streakState.of(seat).streak = Math.max(0, multiplierOf(seat) - 2) * STREAK_PER_MULTIPLIER;
}

/** Scores a success at the seat's multiplier, and adds it to the streak. */
export function reward(world: World, seat: Seat, points: number, at: Point, tick: number): void {
  addPoints(world, seat, points * multiplierOf(seat), at, tick);
  extendStreak(seat);
}
