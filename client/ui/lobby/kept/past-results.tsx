import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PastResult, ResultPage } from '../../../../shared/protocol/kept.ts';
import { findGame } from '../../../games/registry.ts';
import { formatNumber, formatScore, language, t } from '../../../i18n/index.ts';
import { Badge } from '../../parts/badge.tsx';
import { Button } from '../../parts/button.tsx';
import { CardPicture } from '../../parts/card-picture.tsx';
import { Icon } from '../../parts/icon.tsx';
import { WatchLink } from '../../replay/links.tsx';
import { choiceOf } from '../game-choices.ts';
import { useKeptRequest } from './use-kept-request.tsx';

/** Only the latest few cups show at first, so that the matches below them stay in sight. */
const FIRST_CUP_COUNT = 2;
const PODIUM_PLACES = 3;

export function scoreText(gameId: string, score: number): string {
  const game = findGame(gameId);
  return game ? formatScore(game, score) : formatNumber(score);
}

/** The cups or the matches, newest first. Older ones are fetched a page at a time. */
export function PastResults({ list, firstPage }: { list: 'cups' | 'matches'; firstPage: ResultPage }): VNode {
  const [page, setPage] = useState(firstPage);
  const [isFolded, setFolded] = useState(list === 'cups');
  useEffect(() => setPage(firstPage), [firstPage]);
  const { send, isBusy, alert } = useKeptRequest();
  const shown = isFolded ? page.results.slice(0, FIRST_CUP_COUNT) : page.results;
  const showMore = async (): Promise<void> => {
    if (isFolded) return setFolded(false);
    const next = await send<ResultPage>({ type: 'more', list, skip: page.results.length });
    const unseen = next?.results.filter(({ id }) => !page.results.some((known) => known.id === id)) ?? [];
    if (next) setPage({ results: [...page.results, ...unseen], hasMore: next.hasMore });
  };
  const title = t(list === 'cups' ? 'history.champions' : 'history.matches');
  return (
    <div class="history-section">
      <h3 class="caption">{title}</h3>
      <ol class="past-results" aria-label={title}>
        {shown.map((result) => (
          <ResultRow key={result.id} result={result} />
        ))}
      </ol>
      {shown.length === 0 && <p class="muted">{t('history.noMatches')}</p>}
      {alert}
      {(page.hasMore || shown.length < page.results.length) && (
        <Button look="quiet" disabled={isBusy} onClick={showMore}>
          {t('history.more')}
        </Button>
      )}
    </div>
  );
}

function ResultRow({ result }: { result: PastResult }): VNode {
  const { game, kind, isCooperative, outcome, players, replayId } = result;
  const { title, card } = choiceOf(game);
  const date = new Date(result.playedAtMs).toLocaleString(language.value.tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const listed = kind === 'cup' ? players.filter(({ place }) => place <= PODIUM_PLACES) : players;
  const isWon = players.some(({ hasWon }) => hasWon);
  const teamVerdict = t(isWon ? 'result.won' : outcome === 'lost' ? 'result.lost' : 'result.stopped');
  return (
    <li class={kind === 'cup' ? 'cup-result' : undefined}>
      <CardPicture of={card} />
      <div>
        <p class="result-title">
          <strong>{title}</strong>
          {(kind === 'round' || kind === 'warmUp') && <span class="tag">{t(`history.${kind}`)}</span>}
          {kind === 'interrupted' && <span class="tag">{t('result.stopped')}</span>}
          {isCooperative && (
            <span class={isWon ? 'tag good' : 'tag'}>
              {teamVerdict} · {scoreText(game, result.score)}
            </span>
          )}
          <span class="muted">{date}</span>
        </p>
        <p class="result-players">
          {listed.map(({ name, colour, score, hasWon }, index) => (
            <span key={index} class={hasWon && !isCooperative ? 'winner' : undefined}>
              {hasWon && !isCooperative ? (
                <Icon name={kind === 'cup' ? 'trophy' : 'crown'} />
              ) : (
                <Badge colour={colour} />
              )}
              <bdi translate={false}>{name}</bdi>
              {!isCooperative && kind !== 'interrupted' && <small>{scoreText(game, score)}</small>}
            </span>
          ))}
        </p>
      </div>
      {replayId && <WatchLink replayId={replayId} label={t('history.watch', { game: title, date })} />}
    </li>
  );
}
