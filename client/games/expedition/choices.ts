import { type Question, questionFor } from '../../../shared/games/expedition/choices.ts';
import { choiceState, isBetweenSectors, runState } from '../../../shared/games/expedition/state.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { type MatchState, type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import type { Choice, ChoiceCard, Offer, TextOf } from '../../presentation/choice.ts';
import { onwardCards, sectorCard, upgradeCards } from './choice-cards.ts';
import { sectorPlace } from './sector-words.ts';

/** The draft and the votes. One who is catching up has a draft of their own, whatever the others are doing. */
export function choiceOf({ view: { state, seats }, ownShips }: Frame, text: TextOf): Choice | undefined {
  const { runPhase, sectorNumber, left, right } = runState.of(state);
  const ownSeats = ownShips.map(({ seat }) => seat);
  const here = seats.filter((seat) => seat.status !== SeatStatus.left && (!seat.away || ownSeats.includes(seat)));
  if (runPhase === 'draft') {
    const title = text(ownSeats.length > 0 ? 'draft.title' : 'draft.watched');
    const note = text('sector.cleared', { number: sectorNumber });
    return { id: `draft ${sectorNumber}`, title, note, ...draftOf(state, here, ownSeats, text) };
  }
  const behind = ownSeats.filter((seat) => questionFor(state, seat)?.kind === 'draft');
  if (behind.length > 0) {
    const [title, note] = [text('draft.catchUp'), text('draft.catchUp.note')];
    return {
      id: 'catch up',
      title,
      note,
      isDuringPlay: !isBetweenSectors(state),
      ...draftOf(state, behind, behind, text),
    };
  }
  const id = `${runPhase} ${sectorNumber}`;
  if (runPhase === 'onward') {
    return { id, title: text('onward.title'), note: text('onward.note'), ...voteOf(state, here, onwardCards(text)) };
  }
  if (runPhase !== 'vote' || !left || !right) return undefined;
  const cards = [sectorCard(left, text), sectorCard(right, text)];
  return { id, title: text('vote.title'), note: text(...sectorPlace(sectorNumber + 1)), ...voteOf(state, here, cards) };
}

type Proceedings = Omit<Choice, 'id' | 'title' | 'note'>;

function draftOf(state: MatchState, seats: readonly Seat[], ownSeats: readonly Seat[], text: TextOf): Proceedings {
  const offers = seats.flatMap((seat): Offer[] => {
    const { question: serial, picked: pick, picksLeft } = choiceState.of(seat);
    const cards = upgradeCards(state, seat, text);
    const answers = questionFor(state, seat)?.choices ?? [];
    const note = picksLeft > 1 ? text('draft.left', { count: picksLeft }) : undefined;
    return cards.length > 0 ? [{ seat, serial, cards, answers, pick, note }] : [];
  });
  const questionsOf = (asked: readonly Seat[]): Question[] => asked.flatMap((seat) => questionFor(state, seat) ?? []);
  const [own, all] = [questionsOf(ownSeats), questionsOf(seats)];
  // The clock shows a player's own time while they choose, and then how long the others may still take.
  const endTick = own.length > 0 ? Math.min(...own.map(endOf)) : Math.max(0, ...all.map(endOf));
  return { isVote: false, endTick, isClosed: all.length === 0, offers };
}

function endOf({ endTick }: Question): number {
  return endTick;
}

function voteOf(state: MatchState, seats: readonly Seat[], cards: readonly ChoiceCard[]): Proceedings {
  const { phaseEndTick: endTick, winner } = runState.of(state);
  const offers = seats.flatMap((seat): Offer[] => {
    const { question: serial, vote: pick, isVoting } = choiceState.of(seat);
    const answers = isVoting ? (questionFor(state, seat)?.choices ?? []) : [];
    return isVoting || winner > 0 ? [{ seat, serial, cards, answers, pick }] : [];
  });
  return { isVote: true, endTick, isClosed: winner > 0, winner, offers };
}
