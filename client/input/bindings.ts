import { settings } from '../platform/settings.ts';
import type { Action, GameWithControls } from './controls.ts';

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

export function bindingsOf({ rules, controls }: GameWithControls): Binding[] {
  const saved = settings.keyBindings.value;
  const directions = (controls.steering ? DIRECTIONS : []).map((direction) => {
    const name = `move.${direction}`;
    return { name, direction, keys: saved[name] ?? DIRECTION_KEYS[direction] };
  });
  const actions = controls.actions.map((action) => {
    const name = `${rules.id}.${action.id}`;
    return { name, action, keys: saved[name] ?? action.keys };
  });
  return [...directions, ...actions];
}

/** The control that a key is bound to. Left and right Shift, Ctrl or Alt are one key, unless each has a control of its own. */
export function bindingFor(game: GameWithControls, code: string): Binding | undefined {
  const bindings = bindingsOf(game);
  const withoutSide = (key: string): string => key.replace(/^(Shift|Control|Alt)(Left|Right)$/, '$1');
  return (
    bindings.find(({ keys }) => keys.includes(code)) ??
    bindings.find(({ keys }) => keys.map(withoutSide).includes(withoutSide(code)))
  );
}

/**
 * Puts a control on one key, and says whether that key may be used. A control that had the key in any of the games
 * loses it, and takes over this one's old keys if it would be left with none.
 */
export function rebind(games: readonly GameWithControls[], name: string, code: string): boolean {
  if (RESERVED_KEYS.test(code)) return false;
  const changes: Record<string, readonly string[]> = { [name]: [code] };
  for (const bindings of games.map(bindingsOf)) {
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
