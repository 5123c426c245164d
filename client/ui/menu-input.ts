import { effect } from '@preact/signals';
import { device, isTyping, watchDevices } from '../input/device.ts';
import { type MenuCommand, watchPadMenu } from '../input/gamepad.ts';
import {
  type FocusDirection,
  moveFocus,
  pressFocused,
  primaryControl,
  topDialog,
} from '../platform/focus-navigation.ts';
import { goBack } from './state/back.ts';
import { room } from './state/connection.ts';
import { absorbPress, isGuardingPresses } from './state/press-guard.ts';

const ARROWS: Readonly<Record<string, FocusDirection>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Lets a gamepad, the arrow keys or a television's remote work every menu. Call it once. */
export function startMenuInput(): void {
  watchDevices();
  watchPadMenu(onPad);
  addEventListener('keydown', onKey);
  effect(() => document.documentElement.setAttribute('data-device', device.value));
}

/** In a match or the tutorial, the keys and the pad belong to the ship. */
function isInMenus(): boolean {
  return topDialog() !== undefined || (room.value?.phase !== 'match' && !document.querySelector('main.learn'));
}

function onPad(command: MenuCommand): void {
  if (!isInMenus()) {
    if (command === 'menu') document.querySelector<HTMLElement>('[data-menu]')?.click();
  } else if (command !== 'confirm' && command !== 'back' && command !== 'menu') {
    if (!isGuardingPresses.value) moveFocus(command);
  } else if (!absorbPress()) {
    if (command === 'confirm') pressFocused();
    else if (command === 'back' || topDialog()) goBack();
    else primaryControl()?.click();
  }
}

function onKey(event: KeyboardEvent): void {
  // A held Enter would press its way through one screen after another.
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
  const direction = ARROWS[event.key];
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || (event.repeat && !topDialog());
  if (!direction || isTaken || !isInMenus() || isGuardingPresses.value) return;
  const { target } = event;
  const hasOwnArrows = isTyping(target)
    ? !(target as Element).matches('.switch')
    : (target as Element).matches('.scroller, .replay *');
  if (hasOwnArrows) return;
  event.preventDefault();
  moveFocus(direction);
}
