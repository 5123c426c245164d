import { settings } from '../platform/settings.ts';
import type { Action, GameWithControls } from './controls.ts';
import { actionKeys, KEY_HALVES } from './key-halves.ts';
import type { KeyHalf } from './player-devices.ts';

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const DIRECTION_KEYS: Readonly<Record<Direction, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
};

/** The page or the system needs these. */
const RESERVED_KEYS = /^(Escape|Tab|F\d+|Meta.*|Unidentified|)$/;

/** A control and its keys. The directions are shared by every game, and an action belongs to one. */
export type Binding = { readonly name: string; readonly keys: readonly string[] } & (
  | { readonly direction: Direction; readonly action?: undefined }
  | { readonly direction?: undefined; readonly action: Action }
);

export function bindingsOf({ rules, controls }: GameWithControls, keyboard: KeyHalf | 'all' = 'all'): Binding[] {
  const saved = settings.keyBindings.value;
  const directions = (controls.steering ? DIRECTIONS : []).map((direction) => {
    const name = `move.${direction}`;
    const keys =
      keyboard === 'all' ? (saved[name] ?? DIRECTION_KEYS[direction]) : [KEY_HALVES[keyboard].directions[direction]];
    return { name, direction, keys };
  });
  const actions = controls.actions.map((action) => {
    const name = `${rules.id}.${action.id}`;
    return {
      name,
      action,
      keys: keyboard === 'all' ? (saved[name] ?? action.keys) : actionKeys(keyboard, controls, action),
    };
  });
  return [...directions, ...actions];
}

/** A control that is bound to the same key takes it over. */
export function flashKey(keyboard: KeyHalf | 'all'): string {
  return KEY_HALVES[keyboard === 'all' ? 'left' : keyboard].flash;
}

/**
 * The control that a key is bound to. On a whole keyboard, left and right Shift, Ctrl or Alt are one key, unless each has
 * a control of its own.
 */
export function bindingFor(
  game: GameWithControls,
  code: string,
  keyboard: KeyHalf | 'all' = 'all',
): Binding | undefined {
  const bindings = bindingsOf(game, keyboard);
  const withoutSide = (key: string): string => key.replace(/^(Shift|Control|Alt)(Left|Right)$/, '$1');
  const exact = bindings.find(({ keys }) => keys.includes(code));
  if (exact || keyboard !== 'all') return exact;
  return bindings.find(({ keys }) => keys.map(withoutSide).includes(withoutSide(code)));
}

/**
 * Puts a control on one key, and says whether that key may be used. A control that had the key in any of the games
 * loses it, and takes over this one's old keys if it would be left with none.
 */
export function rebind(games: readonly GameWithControls[], name: string, code: string): boolean {
  if (RESERVED_KEYS.test(code)) return false;
  const changes: Record<string, readonly string[]> = { [name]: [code] };
  for (const bindings of games.map((game) => bindingsOf(game))) {
    const changed = bindings.find((binding) => binding.name === name);
    const rival = bindings.find((binding) => binding !== changed && binding.keys.includes(code));
    if (!changed || !rival) continue;
    const kept = rival.keys.filter((key) => key !== code);
    changes[rival.name] = kept.length > 0 ? kept : changed.keys;
  }
  settings.keyBindings.value = { ...settings.keyBindings.value, ...changes };
  return true;
}

export function resetBindings(): void {
  settings.keyBindings.value = {};
}
