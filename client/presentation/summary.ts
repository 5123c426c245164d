import type { MatchState, Seat } from '../../shared/protocol/match-state.ts';
import type { Art } from '../render/art.ts';
import type { TextOf } from './choice.ts';

export interface SummaryStep {
  readonly icon: Art;
  /** All that the icon and its mark say, in words. */
  readonly label: string;
  /** A tick for a step that went well, or a cross where the match ended. */
  readonly mark?: 'earned' | 'ended' | undefined;
}

/** Something that a player had, such as an upgrade. */
export interface SummaryItem {
  readonly icon: Art;
  readonly name: string;
  readonly line: string;
  /** What it did in this match. */
  readonly figure: string;
}

/** For the result screen: the way that the team took, and what each player had. Its texts are in the player's language. */
export interface Summary {
  readonly routeTitle: string;
  readonly steps: readonly SummaryStep[];
  /** How many steps the team did not reach. */
  readonly stepsAhead: number;
  readonly itemsTitle: string;
  /** The most telling first. A big screen has room to name only those. */
  itemsOf(seat: Seat): readonly SummaryItem[];
}

export interface SummaryModule {
  summaryOf(state: MatchState, text: TextOf): Summary;
}
