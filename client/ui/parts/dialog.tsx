import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { IconButton } from './button.tsx';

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
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Left to itself, a browser may focus the body that scrolls, which a gamepad cannot press.
    dialog?.querySelector<HTMLElement>(':is(button, input, select):enabled')?.focus({ preventScroll: true });
    // Closing it, rather than only removing it, gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={wide ? 'panel wide' : 'panel'} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      <div class="dialog-body">{children}</div>
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </dialog>
  );
}
