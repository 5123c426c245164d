import type { VNode } from 'preact';
import { editedField } from './actions.ts';
import { ChoiceList } from './choice-list.tsx';
import { Keyboard } from './keyboard.tsx';

function close(): void {
  editedField.value = undefined;
}

/** The dialog in which a gamepad fills in a text field or a list. */
export function FieldEditor(): VNode | null {
  const field = editedField.value;
  if (!field) return null;
  const title = field.labels?.[0]?.textContent ?? field.getAttribute('aria-label') ?? '';
  if (field instanceof HTMLSelectElement) return <ChoiceList select={field} title={title} onClose={close} />;
  return <Keyboard input={field} title={title} onClose={close} />;
}
