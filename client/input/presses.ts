import { bindingFor, DIRECTIONS, type Direction } from './bindings.ts';
import type { GameWithControls } from './controls.ts';
import { isTyping } from './device.ts';
import { watchPadPresses } from './gamepad.ts';
import { type PlayerDevices, seatDevices } from './player-devices.ts';

export type SeatPress = Direction | 'confirm';

/**
 * Reports each player's own presses in a match, for a panel in which everybody has a cursor. A key of any action
 * but Shift confirms, and so does a pad's A. Nothing is reported while a dialog is open. Returns a function that stops it.
 */
export function watchSeatPresses(
  game: GameWithControls,
  onPress: (seatIndex: number, press: SeatPress) => void,
): () => void {
  const report = (pressOn: (devices: PlayerDevices) => SeatPress | undefined): void => {
    if (document.querySelector('dialog[open]')) return;
    for (const [seatIndex, devices] of seatDevices.peek()) {
      const press = pressOn(devices);
      if (press) onPress(seatIndex, press);
    }
  };
  const onKey = ({ code, repeat, target, defaultPrevented }: KeyboardEvent): void => {
    // Enter presses a focused button by itself, and Shift may be the start of Shift+Tab.
    const isForPage =
      code === 'Enter' ? target instanceof HTMLButtonElement && !defaultPrevented : code.startsWith('Shift');
    if (repeat || isForPage || isTyping(target)) return;
    report(({ keys }) => {
      const binding = keys && bindingFor(game, code, keys);
      return binding?.direction ?? (binding || (keys === 'all' && code === 'Enter') ? 'confirm' : undefined);
    });
  };
  addEventListener('keydown', onKey);
  const stopPads = watchPadPresses(({ pad, command, isRepeat }) => {
    const press = [...DIRECTIONS, 'confirm' as const].find((wanted) => wanted === command);
    if (!isRepeat) report((devices) => (devices.pad === 'all' || devices.pad === pad ? press : undefined));
  });
  return () => {
    removeEventListener('keydown', onKey);
    stopPads();
  };
}
