import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

/** Why a seat is not in play, and what its player can do. There is nothing to say once the match is decided. */
export function seatNotice(game: GamePresentation, view: WorldView, seat: Seat): string | undefined {
  if (view.state.outcome || view.state.tick <= 0) return undefined;
  if (seat.status === SeatStatus.out) {
    // Only being away puts a seat out with health left.
    return seat.hp > 0 ? t('match.outForAway') : (ownText(game, 'out') ?? t('match.out'));
  }
  if (seat.status === SeatStatus.down) {
    const key = game.downKey ? game.downKey(view) : 'down';
    return key && (ownText(game, key) ?? t('match.down'));
  }
  return seat.away ? t('match.away') : undefined;
}

/** How a practice ends, and how it is won. */
export function practiceNotice(game: GamePresentation, { rules, options }: WorldView): string | undefined {
  return rules.isPractice?.(options) ? ownText(game, game.practiceKey?.(options) ?? 'practice') : undefined;
}

function ownText(game: GamePresentation, key: string): string | undefined {
  return key in game.text ? gameText(game, key) : undefined;
}
