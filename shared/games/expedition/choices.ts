import { choiceIn } from '../../protocol/input.ts';
import type { MatchState, Seat } from '../../protocol/match-state.ts';
import { choiceState, runState } from './state.ts';

export const OFFER_COUNT = 3;

/** In the vote on flying on, these are the options' places, from 0. */
export const Onward = { flyOn: 0, goHome: 1 } as const;

export interface Question {
  readonly kind: 'draft' | 'vote' | 'onward';
  /** Differs from that of the seat's question before. */
  readonly number: number;
  /** What to hold with `withChoice`, for each option. Hold it until the question changes, so that no stall loses it. */
  readonly choices: readonly number[];
  /** In a draft, the upgrades' places in `UPGRADES`, from 0. */
  readonly offers: readonly number[];
  readonly endTick: number;
}

/** What a seat is being asked, if anything. One who joins late drafts while the others fly. */
export function questionFor(state: MatchState, seat: Seat): Question | undefined {
  const { question: number, offer1, offer2, offer3, picked, pickEndTick, isVoting } = choiceState.of(seat);
  if (offer1 > 0 && picked === 0) {
    const offers = [offer1, offer2, offer3].filter((offer) => offer > 0).map((offer) => offer - 1);
    return { kind: 'draft', number, choices: choicesOf(number, offers.length), offers, endTick: pickEndTick };
  }
  if (!isVoting) return undefined;
  const { runPhase, phaseEndTick: endTick } = runState.of(state);
  return {
    kind: runPhase === 'onward' ? 'onward' : 'vote',
    number,
    choices: choicesOf(number, 2),
    offers: [],
    endTick,
  };
}

/** The place of the option that these buttons hold, from 0, or -1. */
export function answerIn(buttons: number, { choices }: Question): number {
  return choices.indexOf(choiceIn(buttons));
}

/** Questions take turns with two sets of choices, so an answer that is still held never answers the next one. */
function choicesOf(questionNumber: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => 1 + place + OFFER_COUNT * (questionNumber % 2));
}
