import { gameText, t } from '../i18n/index.ts';
import { type Binding, bindingFor, bindingsOf, flashKey } from './bindings.ts';
import type { Action, GameWithControls, Steering } from './controls.ts';
import { type Device, device, keyCaps } from './device.ts';
import { FLASH_BUTTON } from './gamepad.ts';
import { ALL_DEVICES, type KeyHalf, type PlayerDevices } from './player-devices.ts';

export interface ControlHint {
  /** What the control does. */
  readonly label: string;
  /** The ways to do it, each short enough for a key cap. */
  readonly inputs: readonly string[];
}

/** A device, or one player's devices, of which the hints name the one in use. */
export type HintTarget = Device | PlayerDevices;

interface Hinted {
  readonly on: Device;
  readonly keys: KeyHalf | 'all';
  readonly hasPointer: boolean;
}

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };
const PUNCTUATION: Readonly<Record<string, string>> = { Comma: ',', Period: '.', Slash: '/' };
/** By index in the standard mapping. */
const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];

export function keyName(code: string): string {
  if (code === 'Space') return t('input.space');
  return ARROWS[code] ?? keyCaps.value[code] ?? PUNCTUATION[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '');
}

export function bindingLabel(game: GameWithControls, { direction, action }: Binding): string {
  return action ? gameText(game, `action.${action.id}`) : t(`input.${direction}`);
}

/** How to play a game on a device: steering first, then each action. */
export function hintsFor(game: GameWithControls, target: HintTarget = ALL_DEVICES): ControlHint[] {
  const { steering, actions } = game.controls;
  const hinted = resolve(target);
  const hints = actions.map((action) => ({
    label: gameText(game, `action.${action.id}`),
    inputs: actionInputs(game, action, hinted),
  }));
  return steering ? [{ label: t('input.move'), inputs: steeringInputs(game, steering, hinted) }, ...hints] : hints;
}

/** The first way to do one action, to go in a sentence. On a touch screen, that is the name on its button. */
export function hintFor(game: GameWithControls, actionId: string, target: HintTarget = ALL_DEVICES): string {
  const action = game.controls.actions.find(({ id }) => id === actionId);
  if (!action) throw new RangeError(`${game.rules.id} has no action ${actionId}`);
  const hinted = resolve(target);
  if (hinted.on === 'touch' && action.touch === 'button') return gameText(game, `action.${actionId}`);
  return actionInputs(game, action, hinted)[0] ?? '';
}

/** The key or button that confirms a choice, or that flashes the ship. Empty if there is none, as on a touch screen. */
export function pressName(
  game: GameWithControls,
  press: 'confirm' | 'flash',
  target: HintTarget = ALL_DEVICES,
): string {
  const { on, keys } = resolve(target);
  if (on === 'touch') return '';
  if (on === 'gamepad') return PAD_BUTTONS[press === 'flash' ? FLASH_BUTTON : 0] ?? '';
  if (press === 'confirm') return keyName(keys === 'left' ? 'Space' : 'Enter');
  return bindingFor(game, flashKey(keys), keys) ? '' : keyName(flashKey(keys));
}

/** On a couch, the device that was used last may be somebody else's. */
function resolve(target: HintTarget): Hinted {
  if (typeof target === 'string') return { on: target, keys: 'all', hasPointer: true };
  const { pad, keys = 'all', hasPointer } = target;
  if (pad === 'all') return { on: device.value, keys, hasPointer };
  const byHand = hasPointer && device.value === 'touch' ? 'touch' : target.keys ? 'keyboard' : 'mouse';
  return { on: pad ? 'gamepad' : byHand, keys, hasPointer };
}

/** Lists both mouse and keyboard inputs, with those of the device in use first. */
function mouseAndKeys({ on, hasPointer }: Hinted, mouse: readonly string[], keys: readonly string[]): string[] {
  if (!hasPointer) return [...keys];
  return [...new Set(on === 'mouse' ? [...mouse, ...keys] : [...keys, ...mouse])];
}

function steeringInputs(game: GameWithControls, steering: Steering, hinted: Hinted): string[] {
  if (hinted.on === 'touch') return [t(`input.touch.${steering.touch}`)];
  if (hinted.on === 'gamepad') return [t('input.stick'), t('input.dpad')];
  const directions = bindingsOf(game, hinted.keys).filter(({ direction }) => direction);
  const sets = [0, 1].map((choice) => directions.map(({ keys }) => keys[choice]));
  const keys = sets.filter((set) => set.every(Boolean)).map((set) => (set as string[]).map(keyName).join(' '));
  return mouseAndKeys(hinted, [t(`input.mouse.${steering.mouse}`)], keys);
}

function actionInputs(game: GameWithControls, action: Action, hinted: Hinted): string[] {
  const { on } = hinted;
  if (on === 'touch' && action.touch === 'tap' && game.controls.steering?.touch === 'point') {
    return [t('input.touch.tap'), t('input.touch.lift')];
  }
  if (on === 'touch') return action.touch ? [t(`input.touch.${action.touch}`)] : [];
  if (on === 'gamepad') return action.padButtons.map((index) => PAD_BUTTONS[index] ?? String(index));
  const keys = bindingsOf(game, hinted.keys).find((binding) => binding.action === action)?.keys ?? [];
  return mouseAndKeys(hinted, action.mouse ? [t(`input.mouse.${action.mouse}`)] : [], keys.map(keyName));
}
