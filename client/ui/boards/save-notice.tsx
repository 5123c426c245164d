import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameOptions } from '../../../shared/sim/game-rules.ts';
import { sound } from '../../audio/sound.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Alert, Waiting } from '../parts/notice.tsx';
import { boardOptionNames } from '../parts/rules-text.ts';
import { ShareButtons } from '../replay/links.tsx';
import { replaySource } from '../state/address.ts';
import type { RoomView } from '../state/room-view.ts';
import './boards.css';

/** The result is shown again after its replay, but the record's sound plays only once. */
let celebratedId = '';

interface SaveNoticeProps extends Pick<RoomView, 'saveResult'> {
  /** A cup's rounds are on no board, and need none. */
  game?: GamePresentation;
  options?: GameOptions | undefined;
}

/** What became of the match that has just ended, and the ways to its replay. */
export function SaveNotice({ saveResult, game, options = {} }: SaveNoticeProps): VNode {
  const { status, replayId, rank, offBoards } = saveResult;
  const rankKey = game?.rules.isDaily?.(options) ? 'boards.dayRank' : 'boards.rank';
  useEffect(() => {
    if (rank !== 1 || celebratedId === replayId) return;
    celebratedId = replayId;
    sound.play(soundEffects.record);
  }, [rank, replayId]);

  return (
    <>
      {offBoards && <p class="muted board-name">{t(`boards.off.${offBoards}`)}</p>}
      {status === 'saving' && <Waiting>{t('boards.saving')}</Waiting>}
      {status === 'failed' && <Alert>{t('boards.notSaved')}</Alert>}
      {status === 'saved' && (
        <div class="save-notice row">
          <p class={rank === 1 ? 'rank record' : rank > 1 ? 'rank' : 'visually-hidden'} role="status">
            <Icon name="trophy" />
            {rank === 1 ? t('boards.record') : rank > 1 ? t(rankKey, { rank }) : t('boards.saved')}
          </p>
          {rank > 0 && game && <p class="muted board-name">{boardName(game, options, saveResult)}</p>}
          <Button icon="play" onClick={() => (replaySource.value = replayId)}>
            {t('replay.watch')}
          </Button>
          <ShareButtons replayId={replayId} />
        </div>
      )}
    </>
  );
}

function boardName(
  game: GamePresentation,
  options: GameOptions,
  { difficulty, players }: RoomView['saveResult'],
): string {
  const parts = [
    gameText(game, 'title'),
    difficulty && gameText(game, `option.difficulty.${difficulty}`),
    ...boardOptionNames(game, options),
    players === 1 ? t('boards.solo') : t('boards.players', { count: players }),
    !game.rules.isDaily?.(options) && t('boards.all'),
  ];
  return parts.filter(Boolean).join(' · ');
}
