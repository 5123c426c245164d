import { signal } from '@preact/signals';
import { t } from '../../i18n/index.ts';
import { findControl, focusedControl, isSlider, topDialog } from '../../platform/focus-navigation.ts';
import { canGoBack, goBack } from '../state/back.ts';
import { chooseOption } from './choice-list.tsx';

/** The names of the buttons that work the menus, in the order of their hints. */
export const PAD_BUTTONS = { confirm: 'A', back: 'B', x: 'X', y: 'Y', menu: 'Start' } as const;
export type PadButton = keyof typeof PAD_BUTTONS;

interface PadAction {
  readonly label: string;
  run(): void;
}

/** The field that the on-screen keyboard, or the list of choices, is open for. */
export const editedField = signal<HTMLInputElement | HTMLSelectElement | undefined>(undefined);

/** What a button would do now. A control claims X, Y or Start with `data-pad`. */
export function actionOf(button: PadButton): PadAction | undefined {
  const claimant = findControl(`[data-pad="${button}"]`);
  if (claimant) return pressing(claimant);
  const focused = focusedControl();
  if (button === 'confirm') return focused && confirming(focused);
  if (button === 'x') return focused instanceof HTMLSelectElement ? editing(focused, t('pad.choices')) : undefined;
  if (button === 'y') return undefined;
  if (topDialog()) return { label: t('close'), run: goBack };
  if (button === 'back') return canGoBack() ? { label: t('pad.back'), run: goBack } : undefined;
  const primary = findControl('.primary');
  return primary && pressing(primary);
}

function pressing(control: HTMLElement, label = control.getAttribute('aria-label') ?? control.textContent): PadAction {
  return { label, run: () => control.click() };
}

function editing(field: HTMLInputElement | HTMLSelectElement, label: string): PadAction {
  return { label, run: () => (editedField.value = field) };
}

function confirming(control: HTMLElement): PadAction | undefined {
  if (control instanceof HTMLSelectElement) {
    // Stepping would act on every choice along the way.
    if (control.matches('[data-acts]')) return editing(control, t('pad.choices'));
    return { label: t('pad.next'), run: () => stepSelect(control) };
  }
  if (control instanceof HTMLInputElement && ['text', 'password'].includes(control.type)) {
    return control.readOnly ? undefined : editing(control, t('pad.type'));
  }
  return control.matches('a, button, input') && !isSlider(control) ? pressing(control, t('pad.select')) : undefined;
}

function stepSelect(select: HTMLSelectElement): void {
  const enabled = [...select.options].filter(({ disabled }) => !disabled);
  const next = enabled.find(({ index }) => index > select.selectedIndex) ?? enabled[0];
  if (next) chooseOption(select, next.value);
}
