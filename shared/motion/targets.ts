import type { Seat } from '../protocol/match-state.ts';

/** A set of seats, as one bit for each seat's slot. */
export function seatMask(seats: readonly Seat[]): number {
  return seats.reduce((mask, seat) => mask | (1 << seat.slot), 0);
}

export function isInMask(mask: number, seat: Seat): boolean {
  // Most masks are full or empty, and reading a synced seat is slow.
  return mask === EVERY_SEAT || (mask !== 0 && (mask & (1 << seat.slot)) !== 0);
}

export const EVERY_SEAT = -1;
