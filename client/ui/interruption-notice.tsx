import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { IconButton } from './parts/button.tsx';
import { Alert } from './parts/notice.tsx';
import { WatchLink } from './replay/links.tsx';
import { replaySource } from './state/address.ts';
import type { RoomView } from './state/room-view.ts';

/** Says why the last match could not go on. It never covers a match in play. */
export function InterruptionNotice({ room }: { room: RoomView }): VNode | null {
  const { interruption, interruptedReplayId, match, isOnline } = room;
  const [isDismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [interruption]);
  const isCovered = (match && !match.isBriefing) || replaySource.value;
  if (!interruption || isDismissed || isCovered || !isOnline) return null;
  return (
    <Alert>
      <div class="interruption">
        <span>
          {t(`restart.${interruption}`)} {interruptedReplayId && t('restart.saved')} {match && t('restart.roundAgain')}
        </span>
        {interruptedReplayId && !match && <WatchLink replayId={interruptedReplayId} label={t('replay.watch')} />}
        <IconButton icon="close" label={t('restart.dismiss')} onClick={() => setDismissed(true)} />
      </div>
    </Alert>
  );
}
