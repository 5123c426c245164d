import type { VNode } from 'preact';
import type { BoardEntry } from '../../../shared/replay/api.ts';
import { formatScore, gameText, language, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Icon } from '../parts/icon.tsx';
import { WatchLink } from '../replay/links.tsx';

interface BoardTableProps {
  game: GamePresentation;
  entries: readonly BoardEntry[];
  ownReplayId: string | undefined;
}

export function BoardTable({ game, entries, ownReplayId }: BoardTableProps): VNode {
  if (entries.length === 0) {
    return (
      <p class="board-notice muted" role="status">
        <Icon name="trophy" />
        {t('boards.empty')}
      </p>
    );
  }
  return (
    <table class="scores" aria-label={t('boards.table')}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t('result.place')}</span>
          </th>
          <th scope="col" class="who">
            {t('boards.pilots')}
          </th>
          <th scope="col">{gameText(game, 'scoreLabel')}</th>
          <th scope="col">
            <span class="visually-hidden">{t('replay.title')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ names, score, replayId, difficulty, playedAt }, index) => (
          <tr key={replayId} class={replayId === ownReplayId ? 'own' : undefined}>
            <td>
              <span class={`medal place-${index + 1}`}>{index + 1}</span>
            </td>
            <th scope="row" class="who">
              <span class="board-names">
                {names.map((name, seat) => (
                  <span key={seat}>
                    <bdi>{name}</bdi>
                    {seat < names.length - 1 && ', '}
                  </span>
                ))}
              </span>
              <span class="muted">
                {difficulty && `${gameText(game, `option.difficulty.${difficulty}`)} · `}
                {new Date(playedAt).toLocaleDateString(language.value.tag, { dateStyle: 'medium' })}
              </span>
            </th>
            <td class="board-score">{formatScore(game, score)}</td>
            <td>
              <WatchLink replayId={replayId} label={t('boards.watch', { place: index + 1 })} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
