import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { placeOf } from '../../../shared/sim/result.ts';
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

/** In a round of the cup, even a team's players compete. */
export function describeCard(game: GamePresentation, view: WorldView, seat: Seat, isCupRound: boolean): CardView {
  const card = game.cardOf?.(view, seat) ?? {};
  const { scoring, scoresArePlaces } = view.rules;
  const rivals = seatsWithCards(view).filter((other) => other !== seat);
  const isContest = (scoring !== 'team' || isCupRound) && !scoresArePlaces && rivals.length > 0;
  const place = placeOf(
    seat.score,
    seatsWithCards(view).map(({ score }) => score),
  );
  const standing = isContest && seat.score > 0 ? t('card.place', { place }) : undefined;
  return {
    ...card,
    name: seatLabel(seat),
    colour: seat.colour,
    score: scoresArePlaces ? undefined : formatScore(game, seat.score),
    doing: doingOf(seat, card.doing && phraseText(game, card.doing)) ?? standing,
    isInPlay: seat.status === SeatStatus.playing && !seat.away,
    isLeading: isContest && rivals.every(({ score }) => score < seat.score),
  };
}

function doingOf({ status, away }: Seat, gamesWords: string | undefined): string | undefined {
  if (status === SeatStatus.out) return t('card.out');
  if (away) return t('card.away');
  return gamesWords ?? (status === SeatStatus.down ? t('card.down') : undefined);
}
