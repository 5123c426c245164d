import type { VNode } from 'preact';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';

export function chooseOption(select: HTMLSelectElement, value: string): void {
  select.value = value;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

interface ChoiceListProps {
  select: HTMLSelectElement;
  title: string;
  onClose(): void;
}

/** A gamepad cannot work the browser's own list of options. */
export function ChoiceList({ select, title, onClose }: ChoiceListProps): VNode {
  const choose = (value: string) => (): void => {
    onClose();
    chooseOption(select, value);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {[...select.options].map(({ value, text, selected, disabled }) => (
        <Button key={value} aria-pressed={selected} autofocus={selected} disabled={disabled} onClick={choose(value)}>
          <bdi>{text}</bdi>
        </Button>
      ))}
    </Dialog>
  );
}
