import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { formatScore, t } from '../../i18n/index.ts';
import type { GamePresentation, PlayerCard } from '../../presentation/game-presentation.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { phraseText } from '../scores/phrase.ts';

/** All that one player's card shows. */
export interface CardView extends Omit<PlayerCard, 'doing'> {
  readonly name: string;
  readonly colour: number;
  readonly score: string | undefined;
  readonly doing: string | undefined;
  readonly isInPlay: boolean;
  /** They alone have the best score of a contest. */
  readonly isLeading: boolean;
}

export function seatsWithCards({ seats }: WorldView): Seat[] {
  return seats.filter(({ status }) => status !== SeatStatus.left);
}

export function describeCard(game: GamePresentation, view: WorldView, seat: Seat): CardView {
  const card = game.cardOf?.(view, seat) ?? {};
  const { scoring, scoresArePlaces } = view.rules;
  const rivals = seatsWithCards(view).filter((other) => other !== seat);
  const isContest = scoring !== 'team' && !scoresArePlaces && rivals.length > 0;
  return {
    ...card,
    name: seatLabel(seat),
    colour: seat.colour,
    score: scoresArePlaces ? undefined : formatScore(game, seat.score),
    doing: doingOf(seat, card.doing && phraseText(game, card.doing)),
    isInPlay: seat.status === SeatStatus.playing && !seat.away,
    isLeading: isContest && rivals.every(({ score }) => score < seat.score),
  };
}

function doingOf({ status, away }: Seat, gamesWords: string | undefined): string | undefined {
  if (status === SeatStatus.out) return t('card.out');
  if (away) return t('card.away');
  return gamesWords ?? (status === SeatStatus.down ? t('card.down') : undefined);
}
