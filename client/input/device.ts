import { signal } from '@preact/signals';
import { optional } from '../platform/optional.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** The device that the player last used. */
export const device = signal<Device>(optional(() => matchMedia('(pointer: coarse)').matches) ? 'touch' : 'mouse');

/** What is printed on the keys that have been pressed so far. A page on plain HTTP cannot ask for the layout. */
export const keyCaps = signal<Readonly<Record<string, string>>>({});

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, textarea, select, [contenteditable]');
}

/** Keeps `device` and `keyCaps` up to date. Call it once. Whatever reads a gamepad reports that itself. */
export function watchDevices(): void {
  const onPointer = ({ pointerType }: PointerEvent): void => {
    device.value = pointerType === 'mouse' ? 'mouse' : 'touch';
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('keydown', noteKey, true);
}

function noteKey({ code, key, target, shiftKey, altKey }: KeyboardEvent): void {
  // A phone's keyboard types too, and the player will still play by touch.
  if (!isTyping(target)) device.value = 'keyboard';
  // A browser's autofill sends key events with neither field.
  const cap = /^\S$/u.test(key) && !shiftKey && !altKey ? key.toUpperCase() : undefined;
  if (cap && code && keyCaps.value[code] !== cap) keyCaps.value = { ...keyCaps.value, [code]: cap };
}
