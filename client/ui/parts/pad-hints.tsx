import { signal } from '@preact/signals';
import type { VNode } from 'preact';

export interface PadHint {
  /** Empty for a remark. */
  readonly button: string;
  readonly label: string;
}

/** What a gamepad's buttons do in the top dialog, or else on the screen. Empty unless a gamepad works the menus. */
export const padHints = signal<{ readonly dialog?: Element | undefined; readonly hints: readonly PadHint[] }>({
  hints: [],
});

/** A screen under a dialog keeps the line, empty, so that nothing moves. */
export function PadHints({ dialog }: { dialog?: { readonly current: Element | null } }): VNode | null {
  const { hints, dialog: top } = padHints.value;
  if (hints.length === 0) return null;
  return (
    <p class="pad-hints" aria-hidden="true">
      {top === dialog?.current &&
        hints.map(({ button, label }) => (
          <span key={button}>
            {button && <kbd data-button={button}>{button}</kbd>}
            {label}
          </span>
        ))}
    </p>
  );
}
