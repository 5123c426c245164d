import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from './button.tsx';
import { Dialog } from './dialog.tsx';
import type { IconName } from './icon.tsx';

interface DialogButtonProps {
  label: string;
  icon: IconName;
  /** The dialog's, where it differs from the label. */
  title?: string;
  look?: 'icon' | 'plain' | 'quiet';
  wide?: boolean;
  children(close: () => void): ComponentChildren;
}

export function DialogButton({ label, icon, title = label, look = 'plain', wide, children }: DialogButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  const close = (): void => setOpen(false);
  return (
    <>
      {look === 'icon' ? (
        <IconButton icon={icon} label={label} aria-haspopup="dialog" onClick={open} />
      ) : (
        <Button look={look} icon={icon} aria-haspopup="dialog" onClick={open}>
          {label}
        </Button>
      )}
      {isOpen && (
        <Dialog title={title} wide={wide} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
