import { effect, type Signal, signal } from '@preact/signals';

/** `KeyboardEvent.code` values for each control that the player has changed. `client/input` names the controls. */
export type KeyBindings = Readonly<Record<string, readonly string[]>>;

type Guard<T> = (value: unknown) => value is T;

const isText: Guard<string> = (value) => typeof value === 'string';
const isSwitch: Guard<boolean> = (value) => typeof value === 'boolean';
const isVolume: Guard<number> = (value): value is number => typeof value === 'number' && value >= 0 && value <= 1;
const isBindings: Guard<KeyBindings> = (value): value is KeyBindings =>
  value instanceof Object &&
  !Array.isArray(value) &&
  Object.values(value).every((keys) => Array.isArray(keys) && keys.every(isText));

/** A signal that lasts in the browser's storage. If that is blocked, full or corrupt, it lasts for this visit. */
export function stored<T>(
  name: string,
  initial: T,
  isValid: Guard<T>,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Signal<T> {
  const key = `wingmates.${name}`;
  const value = signal(initial);
  try {
    const saved: unknown = JSON.parse(globalThis[area].getItem(key) ?? '');
    if (isValid(saved)) value.value = saved;
  } catch {
    // Nothing usable was saved.
  }
  const loaded = value.peek();
  let hasChanged = false;
  effect(() => {
    // A default is never written, so that it goes on following the system and later releases.
    hasChanged ||= value.value !== loaded;
    const text = JSON.stringify(value.value);
    try {
      if (hasChanged) globalThis[area].setItem(key, text);
    } catch {
      // It cannot be saved.
    }
  });
  return value;
}

export function storedText(name: string, area?: 'sessionStorage'): Signal<string> {
  return stored(name, '', isText, area);
}

const prefersCalm = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;

export const settings = {
  name: storedText('name'),
  /** A language tag, or empty to follow the browser. */
  language: storedText('language'),
  /** From 0 to 1. */
  musicVolume: stored('musicVolume', 0.6, isVolume),
  effectsVolume: stored('effectsVolume', 0.8, isVolume),
  reducedMotion: stored('reducedMotion', prefersCalm, isSwitch),
  shake: stored('shake', !prefersCalm, isSwitch),
  flashes: stored('flashes', !prefersCalm, isSwitch),
  vibration: stored('vibration', true, isSwitch),
  keyBindings: stored<KeyBindings>('keyBindings', {}, isBindings),
} as const;
