import type { MatchState, Seat } from '../../../shared/protocol/match-state.ts';
import { seconds } from '../../../shared/protocol/timing.ts';
import { shipState } from '../../../shared/shooter/fight/state.ts';

const FALLS_BEFORE_OFFER = 3;
const TICKS_PER_FALL = seconds(60);

/** At least three lives lost, and at least one for each minute played. */
export function losesManyLives(state: MatchState, seat: Seat): boolean {
  return shipState.of(seat).deaths >= Math.max(FALLS_BEFORE_OFFER, state.tick / TICKS_PER_FALL);
}
