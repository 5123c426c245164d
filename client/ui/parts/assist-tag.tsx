import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { ASSIST_MARK } from '../../render/seat-label.ts';

/** Goes beside the name of a player who has the assist. Where space is short, only its mark shows. */
export function AssistTag(): VNode {
  return (
    <span class="tag good assist-tag" title={t('assist.label')}>
      <span aria-hidden="true">{ASSIST_MARK}</span>
      <span class="word">{t('assist.label')}</span>
    </span>
  );
}
