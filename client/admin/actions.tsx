import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/parts/button.tsx';
import { Alert } from '../ui/parts/notice.tsx';
import { Failure } from './api.ts';

const OUTCOME_SHOWN_MS = 8000;

/** Something that cannot be undone. */
interface Question {
  readonly title: string;
  readonly consequence: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  run(): Promise<unknown>;
  /** What to say once it is done. */
  readonly done: string;
}

const question = signal<Question | undefined>(undefined);
const outcome = signal<string | Failure | undefined>(undefined);
let outcomeTimer: ReturnType<typeof setTimeout> | undefined;

export function confirmAction(asked: Question): void {
  question.value = asked;
}

/** Shows what a job resolves to, or why it failed. */
export async function report(job: Promise<string>): Promise<void> {
  outcome.value = undefined;
  outcome.value = await job.catch(Failure.of);
  clearTimeout(outcomeTimer);
  outcomeTimer = setTimeout(() => (outcome.value = undefined), OUTCOME_SHOWN_MS);
}

export function ActionOutcome(): VNode {
  const shown = outcome.value;
  return (
    <div class="outcome" aria-live="polite">
      {shown instanceof Failure ? <Alert>{shown.explanation}</Alert> : shown && <p>{shown}</p>}
    </div>
  );
}

/** The game's own dialog is tied to a room and the browser's history. Cancel comes first, and so has the focus. */
export function ConfirmAction(): VNode | null {
  const asked = question.value;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => ref.current?.showModal(), [asked]);
  useLayoutEffect(() => withdraw, []);
  if (!asked) return null;
  const close = (): void => {
    // Closing it, and not only removing it, gives the focus back.
    ref.current?.close();
    withdraw();
  };
  const confirm = (): void => {
    close();
    void report(asked.run().then(() => asked.done));
  };
  return (
    <dialog ref={ref} class="panel" aria-labelledby={titleId} onCancel={close}>
      <h2 id={titleId}>{asked.title}</h2>
      <div class="dialog-body">
        <p>{asked.consequence}</p>
        <div class="row answers">
          <Button onClick={close}>{t('ask.cancel')}</Button>
          <Button look="danger" onClick={confirm}>
            {asked.action}
          </Button>
        </div>
      </div>
    </dialog>
  );
}

function withdraw(): void {
  question.value = undefined;
}
