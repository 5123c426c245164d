import { topDialog } from '../../platform/focus-navigation.ts';
import { optional } from '../../platform/optional.ts';
import { replaySource, showInAddressBar } from './address.ts';
import { room } from './connection.ts';
import { askToLeave } from './questions.ts';

// The page keeps two entries in the browser's history and stays on the upper one. Arriving at the lower one is Back.
const LOWER = 'wingmates.lower';
const UPPER = 'wingmates.upper';

/** What Back would do now, if anything. A screen marks its own way back with `data-back`. */
function backAction(): (() => void) | undefined {
  const dialog = topDialog();
  if (dialog) return () => dialog.close();
  if (replaySource.value) return () => (replaySource.value = undefined);
  const control = document.querySelector<HTMLElement>('[data-back]');
  if (control) return () => control.click();
  return room.value && askToLeave;
}

export function canGoBack(): boolean {
  return backAction() !== undefined;
}

/** For the browser's Back, the mouse's, Escape and a gamepad's B: closes what is on top, or asks to leave the room. */
export function goBack(): void {
  backAction()?.();
}

/** Keeps the browser's next Back on this page. Call it when something opens that Back should close. */
export function catchBrowserBack(): void {
  if (history.state === UPPER) return;
  optional(() => {
    history.replaceState(LOWER, '');
    history.pushState(UPPER, '');
  });
}

/** Follows the browser's Back until the returned function is called. */
export function watchBrowserBack(): () => void {
  let isReturning = false;
  const onMove = (): void => {
    const hasReturned = isReturning && history.state === UPPER;
    isReturning = history.state === LOWER && canGoBack();
    showInAddressBar();
    // Chromium's Back skips entries that are pushed without a fresh gesture, so the old one is used again.
    if (isReturning) history.forward();
    else if (hasReturned) goBack();
    else if (history.state === LOWER) history.back();
  };
  addEventListener('popstate', onMove);
  return () => removeEventListener('popstate', onMove);
}
