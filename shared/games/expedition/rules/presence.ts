import { type Seat, SeatStatus } from '../../../protocol/match-state.ts';

export function isHere(seat: Seat): boolean {
  return !seat.away && seat.status !== SeatStatus.left;
}

/** The seats that a draft or a vote waits for. While every person is away the match waits too, so they lose no choice. */
export function awaitedOf(seats: readonly Seat[]): Seat[] {
  const isAnyPersonHere = seats.some((seat) => !seat.bot && isHere(seat));
  return seats.filter((seat) => (isAnyPersonHere ? isHere(seat) : seat.status !== SeatStatus.left));
}
