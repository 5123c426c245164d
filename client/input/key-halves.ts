import { InputButton } from '../../shared/protocol/input.ts';
import type { Direction } from './bindings.ts';
import type { Action, Controls } from './controls.ts';
import type { KeyHalf } from './player-devices.ts';

interface HalfKeys {
  readonly directions: Readonly<Record<Direction, string>>;
  /** For a game's actions, in order, besides focus. */
  readonly actions: readonly (readonly string[])[];
  readonly focus: readonly string[];
  readonly flash: string;
}

/** The keys of two players who share a keyboard. They are the same in every game, and cannot be changed. */
export const KEY_HALVES: Readonly<Record<KeyHalf, HalfKeys>> = {
  left: {
    directions: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' },
    actions: [['Space'], ['KeyE']],
    focus: ['ShiftLeft'],
    flash: 'KeyF',
  },
  right: {
    directions: { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
    actions: [['Enter', 'Slash'], ['KeyM']],
    // Windows loses the release of one Shift while the other is down, so this half does not depend on its own.
    focus: ['Period', 'ShiftRight'],
    flash: 'Comma',
  },
};

/** The half that steers with this key. */
export function halfSteeredBy(code: string): KeyHalf | undefined {
  return (['left', 'right'] as const).find((half) => Object.values(KEY_HALVES[half].directions).includes(code));
}

/** An action that is on an arrow key, as a jump is, goes on the half's key for that direction too. */
export function actionKeys(half: KeyHalf, { actions }: Controls, action: Action): string[] {
  const keys = KEY_HALVES[half];
  const arrows = Object.entries(KEY_HALVES.right.directions).filter(([, arrow]) => action.keys.includes(arrow));
  const place = actions.filter(({ button }) => button !== InputButton.focus).indexOf(action);
  return [
    ...arrows.map(([direction]) => keys.directions[direction as Direction]),
    ...(place < 0 ? keys.focus : (keys.actions[place] ?? [])),
  ];
}
