import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { Mode, Options } from '../../shared/sim/mode.ts';
import type { Scene } from '../../shared/sim/scene.ts';
import type { Controls } from '../input/controls.ts';
import type { Frame } from '../net/frame.ts';
import type { Kit } from '../render/kit.ts';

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

/** A game's presentation: the client's half of a `Mode`. */
export interface Game<B extends Body = Body> {
  readonly mode: Mode<B>;
  readonly text: GameText;
  readonly controls: Controls;
  /** Paints the lobby card's picture, which is 320 × 200 units. */
  paintCard(context: CanvasRenderingContext2D): void;
  /** For a score that is not a plain count. */
  formatScore?(score: number): string;
  /** More columns for the result table. `label` is a key of the game's text. */
  readonly stats?: readonly { readonly label: string; of(seat: Seat): number }[];
  /** The key of the text to use in place of `down`. Undefined shows no line. */
  downKey?(scene: Scene): string | undefined;
  /** The key of the text to use in place of `practice`. */
  practiceKey?(options: Options): string;
  /** One view draws one match, and lives no longer than its kit. */
  createView(kit: Kit): GameView<B>;
}

export interface GameView<B extends Body = Body> {
  draw(frame: Frame<B>): void;
}
