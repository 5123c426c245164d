import { signal } from '@preact/signals';

/** Long enough to absorb a double click. */
export const PRESS_GUARD_MS = 300;
/** Longer than the gap between two jumps or shots. */
export const PRESS_GUARD_AFTER_MATCH_MS = 800;

/** A new screen or question ignores presses at first, since they were meant for what it replaced. */
export const isGuardingPresses = signal(false);

let quietMs = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Ignores presses until there has been none for `ms`. Zero ends that at once. */
export function guardPresses(ms: number): void {
  quietMs = ms;
  clearTimeout(timer);
  isGuardingPresses.value = ms > 0;
  if (ms > 0) timer = setTimeout(() => guardPresses(0), ms);
}

/** Says whether a press must be ignored. If so the wait starts again, for someone who keeps tapping. */
export function absorbPress(): boolean {
  if (isGuardingPresses.peek()) guardPresses(quietMs);
  return isGuardingPresses.peek();
}

/** Listens to fingers, the mouse and the keys until the returned function is called. */
export function watchPresses(): () => void {
  const onClick = (event: Event): void => {
    if (!isGuardingPresses.peek()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    // No game uses Tab, so whoever presses it is already working the new screen.
    if (key === 'Tab') guardPresses(0);
    else if (key !== 'Enter' && key !== 'Escape') absorbPress();
  };
  const listeners = Object.entries({
    click: onClick,
    keydown: onKey,
    pointerdown: absorbPress,
    pointerup: absorbPress,
  });
  for (const [type, listener] of listeners) addEventListener(type, listener as EventListener, true);
  return () => {
    for (const [type, listener] of listeners) removeEventListener(type, listener as EventListener, true);
  };
}
