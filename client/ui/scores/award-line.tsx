import type { VNode } from 'preact';
import type { ChosenAward } from '../../../shared/party/awards.ts';
import { t } from '../../i18n/index.ts';
import { roundTitle } from '../parts/rules-text.ts';
import { awardText } from './award-text.ts';

export function AwardLine({ award, withGame }: { award: ChosenAward; withGame: boolean }): VNode {
  const { title, figure } = awardText(award);
  return (
    <span class={award.isBest ? 'award best' : 'award'}>
      {title && <strong>{title} </strong>}
      {withGame && award.gameId ? t('award.inGame', { figure, game: roundTitle(award.gameId) }) : figure}
    </span>
  );
}
