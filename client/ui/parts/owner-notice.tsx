import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';

export function OwnerNoticeText({ text }: { text: string }): VNode {
  return (
    <span class="owner-notice-text">
      <strong>{t('notice.from')}</strong>{' '}
      <span dir="auto" class="isolated">
        {text}
      </span>
    </span>
  );
}
