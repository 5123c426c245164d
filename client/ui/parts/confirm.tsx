import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { question } from '../state/questions.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

function withdraw(): void {
  question.value = undefined;
}

/** Shows the open question. Cancel comes first, and so has the focus. */
export function Confirm(): VNode | null {
  const asked = question.value;
  if (!asked) return null;
  const confirm = (): void => {
    withdraw();
    asked.onConfirm();
  };
  return (
    <Dialog title={asked.title} onClose={withdraw}>
      <p>{asked.consequence}</p>
      <div class="row answers">
        <Button onClick={withdraw}>{t('ask.cancel')}</Button>
        <Button look="danger" onClick={confirm}>
          {asked.action}
        </Button>
      </div>
    </Dialog>
  );
}
