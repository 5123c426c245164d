import type { Frame } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { GameOptions, GameRules } from '../../shared/sim/game-rules.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';
import type { Controls } from '../input/controls.ts';
import type { DrawContext } from '../render/draw-context.ts';

/** A game's words, in English. Other languages translate the same keys in `client/i18n`. */
export interface GameText {
  readonly title: string;
  /** One line, for the lobby's card. */
  readonly tagline: string;
  /** Two or three short sentences, for the "how to play" card. The controls are listed by themselves. */
  readonly howToPlay: string;
  /** What the score counts, as a column heading. */
  readonly scoreLabel: string;
  /**
   * Also `action.<id>`, `option.<key>`, `option.<key>.<value>`, and whatever the view writes. `{name}` is a slot.
   * `out` and `down` tell a player in that state why, and what they can do. `practice` says how a practice is won.
   */
  readonly [key: string]: string;
}

/** A game's presentation: the client's half of a `GameRules`. */
export interface GamePresentation<B extends Body = Body> {
  readonly rules: GameRules<B>;
  readonly text: GameText;
  readonly controls: Controls;
  /** Paints the lobby card's picture, which is 320 × 200 units. */
  paintCard(context: CanvasRenderingContext2D): void;
  /** For a score that is not a plain count. */
  formatScore?(score: number): string;
  /** More columns for the result table. `label` is a key of the game's text. */
  readonly stats?: readonly { readonly label: string; of(seat: Seat): number }[];
  /** The key of the text to use in place of `down`. Undefined shows no line. */
  downKey?(view: WorldView): string | undefined;
  /** The key of the text to use in place of `practice`. */
  practiceKey?(options: GameOptions): string;
  /** One view draws one match, and lives no longer than its kit. */
  createRenderer(ctx: DrawContext): GameRenderer<B>;
}

export interface GameRenderer<B extends Body = Body> {
  draw(frame: Frame<B>): void;
}
