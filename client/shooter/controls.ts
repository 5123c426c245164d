import { InputButton } from '../../shared/protocol/input.ts';
import { SPEED_PER_TICK } from '../../shared/shooter/field.ts';
import type { Action, GameWithControls } from '../input/controls.ts';

/** Steering, focus, and one more button that the game names. */
export function shooterControls(
  secondary: Pick<Action, 'id' | 'isReady'>,
  topSpeedPerTick = SPEED_PER_TICK,
): GameWithControls['controls'] {
  return {
    steering: { mouse: 'follow', touch: 'drag', keyPixelsPerTick: Math.ceil(topSpeedPerTick), perAxis: false },
    actions: [
      // Shift is the genre's key, and Z spares Windows players its Sticky Keys prompt.
      {
        id: 'focus',
        button: InputButton.focus,
        keys: ['ShiftLeft', 'KeyZ'],
        padButtons: [0, 4, 6],
        mouse: 'left',
        touch: 'button',
      },
      {
        ...secondary,
        button: InputButton.secondary,
        keys: ['KeyX', 'Space'],
        padButtons: [1, 5, 7],
        mouse: 'right',
        touch: 'button',
      },
    ],
  };
}
