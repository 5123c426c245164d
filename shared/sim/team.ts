import { type Seat, SeatStatus } from '../protocol/match-state.ts';

/**
 * How a team stands: `alive` while any of them is playing, `down` while the best of them could still be revived, and
 * otherwise `out`. Each caller decides whether to wait for those who are away.
 */
export function teamStatus(seats: readonly Seat[], waitsForAway: boolean): 'alive' | 'down' | 'out' {
  let isAnyDown = false;
  for (const { status, away } of seats) {
    if (away && !waitsForAway) continue;
    if (status === SeatStatus.playing) return 'alive';
    isAnyDown ||= status === SeatStatus.down;
  }
  return isAnyDown ? 'down' : 'out';
}
