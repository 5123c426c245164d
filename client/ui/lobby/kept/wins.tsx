import type { VNode } from 'preact';
import { PARTY_CUP } from '../../../../shared/protocol/room-state.ts';
import { t } from '../../../i18n/index.ts';
import { Icon } from '../../parts/icon.tsx';
import { choiceOf } from '../game-choices.ts';

type Wins = Readonly<Record<string, number>>;

export function totalOf(wins: Wins): number {
  return Object.values(wins).reduce((sum, count) => sum + count, 0);
}

/** Cups first, and then the games with the most wins. */
export function WinsByGame({ wins }: { wins: Wins }): VNode {
  const sorted = Object.entries(wins).sort(
    ([a, aCount], [b, bCount]) => Number(b === PARTY_CUP) - Number(a === PARTY_CUP) || bCount - aCount,
  );
  return (
    <span class="wins">
      {sorted.map(([id, count]) => (
        <span key={id} class={id === PARTY_CUP ? 'cups' : undefined}>
          {id === PARTY_CUP && <Icon name="trophy" />}
          {t('tally.wins', { game: id === PARTY_CUP ? t('cup.short') : choiceOf(id).title, count })}
        </span>
      ))}
    </span>
  );
}
