import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { copyText } from '../../platform/clipboard.ts';

const COPIED_FOR_MS = 2000;

/** How the last attempt to copy a text went, and the function that makes one. */
export function useCopy(text: string): ['copied' | 'refused' | undefined, () => Promise<void>] {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  useEffect(() => {
    const timer = outcome === 'copied' ? setTimeout(() => setOutcome(undefined), COPIED_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  return [outcome, async () => setOutcome((await copyText(text)) ? 'copied' : 'refused')];
}

/** For a browser that refuses to copy. */
export function SelectedLink({ link, isSecret }: { link: string; isSecret?: boolean }): VNode {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    ref.current?.focus();
    ref.current?.select();
  }, []);
  return (
    <label class={isSecret ? 'muted note blurred' : 'muted note'}>
      {t('invite.copyByHand')}
      <input ref={ref} type="text" readOnly value={link} />
    </label>
  );
}
