import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { multiplierOf } from '../../../shared/shooter/party/scoring.ts';
import { downState } from '../../../shared/shooter/party/squadron.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { backInPhrase } from '../../presentation/back-in.ts';
import type { Phrase, PlayerCard } from '../../presentation/game-presentation.ts';

/** What a player's card says of their streak, once it multiplies their points. */
export function streakPhrase(seat: Seat): Phrase | undefined {
  const multiplier = multiplierOf(seat);
  return multiplier > 1 ? { key: 'card.streak', values: { multiplier } } : undefined;
}

/** The card of both plane games. */
export function squadronCard(view: WorldView, seat: Seat): PlayerCard {
  const lives = seat.hp;
  if (view.options.ruleset !== 'party') return { lives };
  const isDown = seat.status === SeatStatus.down;
  return { lives, doing: isDown ? backInPhrase(view, downState.of(seat).returnTick) : streakPhrase(seat) };
}
