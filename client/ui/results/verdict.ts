import type { MatchResult } from '../../../shared/sim/result.ts';
import { isStillIn } from '../../../shared/sim/scene.ts';
import { t } from '../../i18n/index.ts';
import { isolated } from '../state/room-view.ts';

export interface Verdict {
  readonly headline: string;
  /** Why the match ended, where that is not plain to see. */
  readonly note?: string;
  readonly isFestive: boolean;
}

/** How a result is put into words. */
export function verdictOf({ outcome, placings }: MatchResult, isCooperative: boolean): Verdict {
  const [first, second] = placings;
  const isContest = !isCooperative && second !== undefined;
  const winner = isContest && second.place > 1 ? first?.seat : undefined;
  const victory = winner && t('result.winner', { name: isolated(winner.name) });

  const stillIn = placings.map(({ seat }) => seat).filter(isStillIn);
  if (outcome === 'stopped' && stillIn.length > 0 && stillIn.every(({ bot }) => bot)) {
    return { headline: victory ?? t('result.lost'), note: t('result.botsOnly'), isFestive: winner?.bot === false };
  }
  if (isContest && outcome !== 'stopped') return { headline: victory ?? t('result.draw'), isFestive: true };
  return { headline: t(`result.${outcome}`), isFestive: outcome === 'won' };
}
