import type { Seat } from '../../shared/protocol/match-state.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import type { GameWithText } from '../i18n/index.ts';

/** One thing that a game's player can do, and the default way to do it on each device. */
export interface Action {
  /** Names it in the game's text and in the saved key bindings. */
  readonly id: string;
  /** The `InputButton` bit that it sets. */
  readonly button: number;
  /** `KeyboardEvent.code` values, so that keys go by position on any layout. */
  readonly keys: readonly string[];
  /** Indexes in the standard gamepad mapping. */
  readonly padButtons: readonly number[];
  readonly mouse?: 'left' | 'right';
  /** `button` is a button on the screen, and `always` holds it for as long as a finger steers. */
  readonly touch?: 'button' | 'always' | 'tap' | 'swipeDown';
  /** For an action that must be charged first. Its touch button lights up while this holds. */
  isReady?(seat: Seat): boolean;
}

export interface Steering {
  /** `follow` heads for the cursor. `drag` moves by the drag's own distance. */
  readonly mouse: 'follow' | 'drag';
  /** `point` heads for the finger, and a `tap` counts when it lifts. `drag` keeps the finger off the ship. */
  readonly touch: 'point' | 'drag';
  /** How far arrows, WASD or a full stick ask to move in a tick. The game's `move` still caps it. */
  readonly keyPixelsPerTick: number;
  /** Whether a diagonal is that far on each axis, rather than in all. */
  readonly perAxis: boolean;
}

/** How a game is played. `client/input` turns any device into intents by this description alone. */
export interface Controls {
  /** Missing in a game with nothing to steer. */
  readonly steering?: Steering;
  readonly actions: readonly Action[];
}

/** The part of a game's presentation that is needed to read and describe its controls. */
export interface GameWithControls extends GameWithText {
  readonly rules: Pick<GameRules, 'id' | 'field'>;
  readonly controls: Controls;
}
