import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { announcementsFor } from './announcements.ts';
import { Alert, Waiting } from './parts/notice.tsx';
import { room } from './state/connection.ts';
import { emotes } from './state/emotes.ts';
import { failure } from './state/failure.ts';
import { isolated } from './state/room-view.ts';

/** News that belongs to no one screen. */
export function Banners(): VNode {
  return (
    <aside class="banners" aria-label={t('say.notices')}>
      {room.value?.isOnline === false && <Waiting>{t('match.reconnecting')}</Waiting>}
      {room.value?.isClosing && <Alert>{t('match.closing')}</Alert>}
      {failure.value && <Alert>{t(failure.value)}</Alert>}
      <Announcer />
    </aside>
  );
}

function Announcer(): VNode {
  const view = room.value;
  const previous = useRef(view);
  const [news, setNews] = useState('');
  useEffect(() => {
    const lines = previous.current && view ? announcementsFor(previous.current, view) : [];
    previous.current = view;
    if (lines.length > 0 || !view) setNews(lines.join(' '));
  }, [view]);
  return (
    <div class="unseen" aria-live="polite">
      <p>{news}</p>
      {emotes.value.map(({ memberId, emote }) => (
        <p key={memberId}>
          {t('say.emote', {
            name: isolated(view?.members.find(({ id }) => id === memberId)?.name ?? ''),
            emote: t(`emote.${emote}`),
          })}
        </p>
      ))}
    </div>
  );
}
