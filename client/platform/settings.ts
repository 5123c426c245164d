import { effect, type Signal, signal } from '@preact/signals';
import { optional } from './optional.ts';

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

/**
 * A signal that lasts in the browser's storage, and follows what other tabs store there. If the storage is blocked,
 * full or corrupt, it lasts for this visit.
 */
export function stored<T>(
  name: string,
  initial: T,
  isValid: Guard<T>,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Signal<T> {
  const key = `wingmates.${name}`;
  const value = signal(initial);
  // Only changes are written, so a default goes on following the system and later releases.
  let savedText = JSON.stringify(initial);
  const load = (): void => {
    try {
      const text = globalThis[area].getItem(key) ?? '';
      const saved: unknown = JSON.parse(text);
      if (text === savedText || !isValid(saved)) return;
      savedText = JSON.stringify(saved);
      value.value = saved;
    } catch {
      // Nothing usable was saved.
    }
  };
  load();
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      if (text !== savedText) globalThis[area].setItem(key, text);
      savedText = text;
    } catch {
      // It cannot be saved.
    }
  });
  globalThis.addEventListener?.('storage', (event) => event.key === key && load());
  // A page hears no events while it is in the back-forward cache.
  globalThis.addEventListener?.('pageshow', load);
  return value;
}

export function storedText(name: string, area?: 'sessionStorage'): Signal<string> {
  return stored(name, '', isText, area);
}

const prefersCalm = optional(() => matchMedia('(prefers-reduced-motion: reduce)').matches) ?? false;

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
  assist: stored('assist', false, isSwitch),
  keyBindings: stored<KeyBindings>('keyBindings', {}, isBindings),
} as const;
