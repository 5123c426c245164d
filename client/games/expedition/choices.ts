import { questionFor } from '../../../shared/games/expedition/choices.ts';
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
    return { id: `draft ${sectorNumber}`, title, note, ...draftOf(state, here, text) };
  }
  const behind = ownSeats.filter((seat) => questionFor(state, seat)?.kind === 'draft');
  if (behind.length > 0) {
    const [title, note] = [text('draft.catchUp'), text('draft.catchUp.note')];
    return {
      id: 'catch up',
      title,
      note,
      isDuringPlay: !isBetweenSectors(state),
      ...draftOf(state, behind, text),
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

type ChoiceState = Omit<Choice, 'id' | 'title' | 'note'>;

function draftOf(state: MatchState, seats: readonly Seat[], text: TextOf): ChoiceState {
  const offers = seats.flatMap((seat): Offer[] => {
    const { question: serial, picked: pick, picksLeft, pickEndTick: endTick } = choiceState.of(seat);
    const cards = upgradeCards(state, seat, text);
    const note = picksLeft > 1 ? text('draft.left', { count: picksLeft }) : undefined;
    return cards.length > 0 ? [{ seat, serial, cards, answers: answersOf(state, seat), pick, endTick, note }] : [];
  });
  return { isVote: false, isClosed: offers.every(({ pick }) => pick > 0), offers };
}

function voteOf(state: MatchState, seats: readonly Seat[], cards: readonly ChoiceCard[]): ChoiceState {
  const { phaseEndTick: endTick, winner } = runState.of(state);
  const offers = seats.flatMap((seat): Offer[] => {
    const { question: serial, vote: pick, isVoting } = choiceState.of(seat);
    return isVoting || winner > 0 ? [{ seat, serial, cards, answers: answersOf(state, seat), pick, endTick }] : [];
  });
  return { isVote: true, isClosed: winner > 0, winner, offers };
}

function answersOf(state: MatchState, seat: Seat): readonly number[] {
  return questionFor(state, seat)?.choices ?? [];
}
