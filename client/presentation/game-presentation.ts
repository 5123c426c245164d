import type { MatchState, Seat } from '../../shared/protocol/match-state.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { GameOptions, GameRules } from '../../shared/sim/game-rules.ts';
import type { TutorialModule } from '../../shared/sim/tutorial.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';
import type { Brush } from '../render/art.ts';
import type { DrawableGame } from '../render/draw-context.ts';
import type { RendererModule } from '../render/game-renderer.ts';
import type { ChoiceModule } from './choice.ts';
import type { SummaryModule } from './summary.ts';

/**
 * The client's half of a game. Every game's presentation is in the page's first download, so it must not import art or
 * music. Those come through `loadCard` and `loadRenderer`.
 */
export interface GamePresentation<B extends Body = Body> extends DrawableGame {
  readonly rules: GameRules<B>;
  /** `() => import('./card.ts')`. The lobby calls it. */
  loadCard(): Promise<CardModule>;
  /** `() => import('./renderer.ts')`. It is called when the game is chosen. */
  loadRenderer(): Promise<RendererModule<B>>;
  /** For Learn to fly. The game's text has `lesson.<id>`, `lesson.<id>.how` and `lesson.<id>.cheer` for each lesson. */
  loadTutorial?(): Promise<TutorialModule>;
  /** `() => import('./choices.ts')`, for a game that asks its players to choose among cards. */
  loadChoices?(): Promise<ChoiceModule>;
  /** `() => import('./summary.ts')`, for a result screen that shows a route, and what each player had. */
  loadSummary?(): Promise<SummaryModule>;
  /** More columns for the result table. `label` is a key of the game's text. */
  readonly stats?: readonly { readonly label: string; of(seat: Seat): number }[];
  /** What a player's card shows during a match. The page reads it five times a second. */
  cardOf?(view: WorldView, seat: Seat): PlayerCard;
  /** Lines for the result screen about what happened in the match. */
  highlights?(state: MatchState): Phrase[];
  /** Whether this player should be offered the assist. */
  keepsFalling?(state: MatchState, seat: Seat): boolean;
  /** The result's headline when a team has won. `scores` is in seat order. */
  teamVictory?(options: GameOptions, scores: readonly number[]): Phrase | undefined;
  /** The key of the text to use in place of `down`. Undefined shows no line. */
  downKey?(view: WorldView): string | undefined;
  /** The key of the text to use in place of `practice`. */
  practiceKey?(options: GameOptions): string;
}

/** The page adds the player's colour, number, name and score, and says if they are away, down or out. */
export interface PlayerCard {
  /** Shown as hearts. */
  readonly lives?: number;
  readonly bombs?: number;
  /** From 0 to 1, shown as a bar: health, a meter, or how far a revival has got. */
  readonly bar?: number;
  /** Two or three words. For a player who is down, they replace "Down". */
  readonly doing?: Phrase;
}

/** One of the game's texts, and what fills its placeholders. A list holds players' names, and a `key` names another of its texts. */
export interface Phrase {
  readonly key: string;
  readonly values?: Readonly<Record<string, number | readonly string[] | { readonly key: string }>>;
}

export interface CardModule {
  /** Paints the lobby card's picture, which is 320 × 200 units. */
  paintCard(brush: Brush): void;
}
