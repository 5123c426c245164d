import type { Frame } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Values } from '../i18n/index.ts';
import type { Art } from '../render/art.ts';

/** A short remark at the foot of a card, such as a risk. */
export interface ChoiceNote {
  readonly label: string;
  readonly text: string;
  readonly colour: number;
}

export interface ChoiceCard {
  /** A square picture. */
  readonly icon: Art;
  /** A dark picture that fills the card, behind its text. */
  readonly backdrop?: Art;
  readonly colour: number;
  readonly name: string;
  readonly line: string;
  /** A word or two beside the name, such as the kind of card. */
  readonly tag?: { readonly text: string; readonly colour: number } | undefined;
  readonly notes?: readonly ChoiceNote[];
}

/** One seat's part in a choice. */
export interface Offer {
  readonly seat: Seat;
  /** It changes when the seat gets new cards within one choice. */
  readonly serial: number;
  readonly cards: readonly ChoiceCard[];
  /** What an input carries, through `withChoice`, to pick each card. */
  readonly answers: readonly number[];
  /** The card that the server has recorded, counted from 1, or 0 for none. */
  readonly pick: number;
  /** The last tick on which an answer counts. */
  readonly endTick: number;
  /** Shown beside the player's name, such as how many picks are left. */
  readonly note?: string | undefined;
}

/** A choice as the match's state has it now. Its texts are in the player's language. */
export interface Choice {
  /** It differs from the id of the choice before. */
  readonly id: string;
  readonly title: string;
  readonly note?: string | undefined;
  /** In a vote every offer has the same cards, and a pick may be changed. Otherwise a pick is final. */
  readonly isVote: boolean;
  /** Play goes on meanwhile, so the panel keeps off the field if another player at this screen is flying. */
  readonly isDuringPlay?: boolean;
  /** It takes no more picks, and shows what was chosen. */
  readonly isClosed: boolean;
  /** The card that won a closed vote, counted from 1. */
  readonly winner?: number;
  readonly offers: readonly Offer[];
}

/** One of the game's texts, in the player's language. */
export type TextOf = (key: string, values?: Values) => string;

export interface ChoiceModule {
  /** The choice that this browser should show, if any. It is called on every frame. */
  choiceOf(frame: Frame, text: TextOf): Choice | undefined;
}
