import { effect } from '@preact/signals';
import { isSoundBlocked, wakeSound } from '../audio/sound.ts';
import { t } from '../i18n/index.ts';
import { device, isTyping, watchDevices } from '../input/device.ts';
import { type MenuCommand, watchPadPresses } from '../input/gamepad.ts';
import type { FocusDirection } from '../platform/focus-geometry.ts';
import { focusedControl, isSlider, moveFocus, restoreFocus, topDialog } from '../platform/focus-navigation.ts';
import { addsFirstPlayer } from './couch-input.ts';
import { actionOf, editedField, PAD_BUTTONS, type PadButton } from './pad/actions.ts';
import { type PadHint, padHints } from './parts/pad-hints.tsx';
import { room } from './state/connection.ts';
import { absorbPress, isGuardingPresses } from './state/press-guard.ts';

const ARROWS: Readonly<Record<string, FocusDirection>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const FOLLOW_EVERY_MS = 100;

/** Where the focus last was, on each screen and in each dialog. */
const lastPlaces = new WeakMap<Element, DOMRect>();
/** Until the next press, the focus goes to the screen's main control, even if that comes late. */
let isFocusUnused = false;

/** Lets a gamepad, the arrow keys or a television's remote work every menu. Call it once. */
export function startMenuInput(): void {
  watchDevices();
  watchPadPresses(({ command }) => command && onPad(command));
  addEventListener('keydown', onKey);
  // Or else the gamepad's focus would pull the page back.
  addEventListener('wheel', () => (device.value = 'mouse'), { passive: true });
  effect(() => document.documentElement.setAttribute('data-device', device.value));
  // The server changes the page too, and no event says that a focused control has gone.
  setInterval(followPage, FOLLOW_EVERY_MS);
}

/** In a match or the tutorial, the keys and the pad belong to the ship. */
function isInMenus(): boolean {
  return topDialog() !== undefined || (room.value?.phase !== 'match' && !document.querySelector('main.learn'));
}

function onPad(command: MenuCommand): void {
  isFocusUnused = false;
  if (command === 'confirm') wakeSound();
  if (!isInMenus()) {
    if (command === 'menu') document.querySelector<HTMLElement>('[data-menu]')?.click();
    if (command === 'select') document.querySelector<HTMLElement>('[data-select]')?.click();
  } else if (command === 'up' || command === 'down' || command === 'left' || command === 'right') {
    if (!isGuardingPresses.value) move(command);
  } else if (command !== 'select' && !absorbPress()) {
    actionOf(command)?.run();
  }
  followPage();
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
    : (target as Element).matches('.replay *');
  if (hasOwnArrows) return;
  event.preventDefault();
  move(direction);
}

/** If nothing has the focus, this press is spent on finding it a place. */
function move(direction: FocusDirection): void {
  const from = focusedControl();
  if (from) moveFocus(from, direction);
  else restoreFocus();
}

/** Keeps a gamepad's focus on a control, and its hints true. */
function followPage(): void {
  if (editedField.value?.isConnected === false) editedField.value = undefined;
  const isActive = device.value === 'gamepad' && isInMenus();
  if (isActive) keepFocus();
  else isFocusUnused = false;
  const dialog = isActive ? topDialog() : undefined;
  const hints = isActive ? currentHints() : [];
  const shown = padHints.value;
  if (dialog !== shown.dialog || JSON.stringify(hints) !== JSON.stringify(shown.hints)) {
    padHints.value = { dialog, hints };
  }
}

function keepFocus(): void {
  const layer = topDialog() ?? document.querySelector('main') ?? document.body;
  const near = lastPlaces.get(layer);
  if (!near) isFocusUnused = !focusedControl();
  if (isFocusUnused) restoreFocus();
  else if (!focusedControl()) restoreFocus(near);
  const focused = focusedControl();
  // A notice that appears above it can push it out of view.
  focused?.scrollIntoView({ block: 'nearest' });
  if (focused) lastPlaces.set(layer, focused.getBoundingClientRect());
}

function currentHints(): PadHint[] {
  const hints: PadHint[] = isSlider(focusedControl()) ? [{ button: '← →', label: t('pad.adjust') }] : [];
  for (const [button, name] of Object.entries(PAD_BUTTONS)) {
    const label = button === 'confirm' && addsFirstPlayer() ? t('pad.play') : actionOf(button as PadButton)?.label;
    if (label && !hints.some((hint) => hint.label === label)) hints.push({ button: name, label });
  }
  return isSoundBlocked() ? [...hints, { button: '', label: t('pad.noSound') }] : hints;
}
