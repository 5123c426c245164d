import { effect } from '@preact/signals';
import { device, isTyping, watchDevices } from '../../input/device.ts';
import { type MenuCommand, watchPadMenu } from '../../input/gamepad.ts';
import { room } from '../state/connection.ts';
import { type Direction, moveFocus, pressFocused, topDialog } from './focus-navigation.ts';

/** Presses that were meant for the ship must not work the screen that follows a match. */
const DEAF_AFTER_MATCH_MS = 700;
const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

let deafUntilMs = 0;

/** Lets a gamepad, the arrow keys or a television's remote work every menu. Call it once. */
export function startMenuInput(): void {
  watchDevices();
  watchPadMenu(onPad);
  addEventListener('keydown', onKey);
  effect(() => document.documentElement.setAttribute('data-device', device.value));
  effect(() => {
    const isInMatch = room.value?.phase === 'match';
    return () => {
      if (isInMatch) deafUntilMs = performance.now() + DEAF_AFTER_MATCH_MS;
    };
  });
}

function isListening(): boolean {
  return topDialog() !== undefined || (room.value?.phase !== 'match' && performance.now() >= deafUntilMs);
}

function onPad(command: MenuCommand): void {
  const dialog = topDialog();
  const click = (selector: string): void => document.querySelector<HTMLElement>(selector)?.click();
  if (command === 'menu' && !dialog && room.value?.phase === 'match') click('[data-menu]');
  else if (!isListening()) return;
  else if (command === 'confirm') pressFocused();
  else if (command !== 'menu' && command !== 'back') moveFocus(command);
  else if (dialog) dialog.close();
  else click(command === 'menu' ? '.primary' : '[data-back]');
}

function onKey(event: KeyboardEvent): void {
  // A held Enter would press its way through one screen after another.
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
  const direction = ARROWS[event.key];
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || (event.repeat && !topDialog());
  if (!direction || isTaken || !isListening()) return;
  const { target } = event;
  const hasOwnArrows = isTyping(target)
    ? !(target as Element).matches('.switch')
    : (target as Element).matches('.scroller, .replay *');
  if (hasOwnArrows) return;
  event.preventDefault();
  moveFocus(direction);
}
