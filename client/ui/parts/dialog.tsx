import type { ComponentChildren, VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { catchBrowserBack } from '../state/back.ts';
import { Covered } from '../state/covered.ts';
import { IconButton } from './button.tsx';
import { PadHints } from './pad-hints.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. The browser traps the focus and closes it on Escape. */
export function Dialog({ title, onClose, wide, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isCovered = useContext(Covered);
  const lastFocus = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog || isCovered) return;
    dialog.showModal();
    catchBrowserBack();
    // Left to itself, a browser may focus the body that scrolls, which a gamepad cannot press.
    const first = dialog.querySelector<HTMLElement>(':is(button, input, select):enabled');
    const chosen = lastFocus.current ?? dialog.querySelector<HTMLElement>('[autofocus]') ?? first;
    chosen?.focus({ preventScroll: true });
    return () => {
      lastFocus.current = dialog.querySelector(':focus');
      // Closing it, rather than only removing it, gives the focus back to whatever opened it.
      dialog.close();
    };
  }, [isCovered]);
  const onClosed = (): void => {
    if (!isCovered && !ref.current?.open) onClose();
  };
  return (
    <dialog ref={ref} class={wide ? 'panel wide' : 'panel'} aria-labelledby={titleId} onClose={onClosed}>
      <h2 id={titleId}>{title}</h2>
      <div class="dialog-body" tabIndex={-1}>
        {children}
      </div>
      <PadHints dialog={ref} />
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </dialog>
  );
}
