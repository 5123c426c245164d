import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { cues } from '../audio/cues.ts';
import { sound } from '../audio/sound.ts';
import { t } from '../i18n/index.ts';
import { ShareButtons } from '../replay/links.tsx';
import { Button } from '../ui/parts/button.tsx';
import { Icon } from '../ui/parts/icon.tsx';
import { Alert, Waiting } from '../ui/parts/notice.tsx';
import { replaySource } from '../ui/state/address.ts';
import type { RoomView } from '../ui/state/room-view.ts';
import './boards.css';

/** Coming back from the replay shows the result again, and the fanfare is for the first time. */
let celebratedId = '';

/** What became of the match that has just ended, and the ways to its replay. */
export function Receipt({ receipt: { status, replayId, rank } }: Pick<RoomView, 'receipt'>): VNode | null {
  useEffect(() => {
    if (rank !== 1 || celebratedId === replayId) return;
    celebratedId = replayId;
    sound.play(cues.record);
  }, [rank, replayId]);

  if (status === 'none') return null;
  if (status === 'saving') return <Waiting>{t('boards.saving')}</Waiting>;
  if (status === 'failed') return <Alert>{t('boards.notSaved')}</Alert>;
  return (
    <div class="receipt row">
      <p class={rank === 1 ? 'rank record' : rank > 1 ? 'rank' : 'unseen'} role="status">
        <Icon name="trophy" />
        {rank === 1 ? t('boards.record') : rank > 1 ? t('boards.rank', { rank }) : t('boards.saved')}
      </p>
      <Button icon="play" onClick={() => (replaySource.value = replayId)}>
        {t('replay.watch')}
      </Button>
      <ShareButtons replayId={replayId} />
    </div>
  );
}
