import { gameText, t } from '../i18n/index.ts';
import { type Binding, bindingsOf } from './bindings.ts';
import type { Action, GameWithControls, Steering } from './controls.ts';
import { type Device, device, keyCaps } from './device.ts';

export interface ControlHint {
  /** What the control does. */
  readonly label: string;
  /** The ways to do it, each short enough for a key cap. */
  readonly inputs: readonly string[];
}

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };
/** By index in the standard mapping. */
const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];

export function keyName(code: string): string {
  if (code === 'Space') return t('input.space');
  return ARROWS[code] ?? keyCaps.value[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '');
}

export function bindingLabel(game: GameWithControls, { direction, action }: Binding): string {
  return action ? gameText(game, `action.${action.id}`) : t(`input.${direction}`);
}

/** How to play a game on a device: steering first, then each action. */
export function hintsFor(game: GameWithControls, on: Device = device.value): ControlHint[] {
  const { steering, actions } = game.controls;
  const hints = actions.map((action) => ({
    label: gameText(game, `action.${action.id}`),
    inputs: actionInputs(game, action, on),
  }));
  return steering ? [{ label: t('input.move'), inputs: steeringInputs(game, steering, on) }, ...hints] : hints;
}

/** The first way to do one action, to go in a sentence. On a touch screen, that is the name on its button. */
export function hintFor(game: GameWithControls, actionId: string, on: Device = device.value): string {
  const action = game.controls.actions.find(({ id }) => id === actionId);
  if (!action) throw new RangeError(`${game.rules.id} has no action ${actionId}`);
  if (on === 'touch' && action.touch === 'button') return gameText(game, `action.${actionId}`);
  return actionInputs(game, action, on)[0] ?? '';
}

/** Lists both mouse and keyboard inputs, with those of the device in use first. */
function mouseAndKeys(on: Device, mouse: readonly string[], keys: readonly string[]): string[] {
  return [...new Set(on === 'mouse' ? [...mouse, ...keys] : [...keys, ...mouse])];
}

function steeringInputs(game: GameWithControls, steering: Steering, on: Device): string[] {
  if (on === 'touch') return [t(`input.touch.${steering.touch}`)];
  if (on === 'gamepad') return [t('input.stick'), t('input.dpad')];
  const directions = bindingsOf(game).filter(({ direction }) => direction);
  const sets = [0, 1].map((choice) => directions.map(({ keys }) => keys[choice]));
  const keys = sets.filter((set) => set.every(Boolean)).map((set) => (set as string[]).map(keyName).join(' '));
  return mouseAndKeys(on, [t(`input.mouse.${steering.mouse}`)], keys);
}

function actionInputs(game: GameWithControls, action: Action, on: Device): string[] {
  if (on === 'touch' && action.touch === 'tap' && game.controls.steering?.touch === 'point') {
    return [t('input.touch.tap'), t('input.touch.lift')];
  }
  if (on === 'touch') return action.touch ? [t(`input.touch.${action.touch}`)] : [];
  if (on === 'gamepad') return action.padButtons.map((index) => PAD_BUTTONS[index] ?? String(index));
  const keys = bindingsOf(game).find((binding) => binding.action === action)?.keys ?? [];
  return mouseAndKeys(on, action.mouse ? [t(`input.mouse.${action.mouse}`)] : [], keys.map(keyName));
}
