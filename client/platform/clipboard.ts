import { optional } from './optional.ts';

/** Says truthfully whether the text is now on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Plain HTTP has no clipboard API, and that is how a home network serves the game. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('input'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  });
  // Everything outside an open dialog is inert, and cannot be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  // The command reports success even when it finds nothing to copy, so the text is put there by hand.
  let isCopied = false;
  field.addEventListener('copy', (event) => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    isCopied = event.clipboardData !== null;
  });
  optional(() => document.execCommand('copy'));
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
