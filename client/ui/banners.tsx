import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isolated, t } from '../i18n/index.ts';
import { announcementsFor } from './announcements.ts';
import { InterruptionNotice } from './interruption-notice.tsx';
import { IconButton } from './parts/button.tsx';
import { CouchBanners } from './parts/couch-notices.tsx';
import { Alert, Waiting } from './parts/notice.tsx';
import { OwnerNoticeText } from './parts/owner-notice.tsx';
import { room, send } from './state/connection.ts';
import { emotes } from './state/emotes.ts';
import { failure } from './state/failure.ts';
import { dismissOwnerNotice, ownerNotice } from './state/owner-notice.ts';
import type { RoomView } from './state/room-view.ts';
import './styles/banners.css';

/** Notices that are shown over every screen. */
export function Banners(): VNode {
  return (
    <aside class="banners" aria-label={t('say.notices')}>
      {room.value && <RoomBanners room={room.value} />}
      {room.value && <InterruptionNotice room={room.value} />}
      {room.value?.isOnline && room.value.phase !== 'match' && <CouchBanners />}
      <div aria-live="polite">{room.value?.phase !== 'match' && <OwnerNotice />}</div>
      {failure.value && <Alert>{t(failure.value)}</Alert>}
      <LiveRegion />
    </aside>
  );
}

function RoomBanners({ room }: { room: RoomView }): VNode | null {
  // While offline, the server's last notices may be out of date.
  if (!room.isOnline) return <Waiting>{t(room.isHoldOver ? 'banner.holdOver' : 'match.reconnecting')}</Waiting>;
  if (room.awaitsPlayers && room.phase === 'standings') return <Waiting>{t('restart.waiting')}</Waiting>;
  if (room.busy === 'bot') return room.isHost ? <Alert>{t('banner.busyBot')}</Alert> : null;
  if (room.busy !== 'start') return null;
  return (
    <Waiting>
      {t('banner.busyStart')}
      {room.isHost && room.phase !== 'standings' && (
        <IconButton icon="close" label={t('banner.cancelStart')} onClick={() => send({ type: 'lobby' })} />
      )}
    </Waiting>
  );
}

/** In a match, the status line shows it. */
function OwnerNotice(): VNode | null {
  if (!ownerNotice.value) return null;
  return (
    <p class="owner-notice">
      <OwnerNoticeText text={ownerNotice.value.text} />
      <IconButton icon="close" label={t('notice.dismiss')} onClick={dismissOwnerNotice} />
    </p>
  );
}

function LiveRegion(): VNode {
  const view = room.value;
  const previous = useRef(view);
  const [news, setNews] = useState('');
  useEffect(() => {
    const lines = previous.current && view ? announcementsFor(previous.current, view) : [];
    previous.current = view;
    if (lines.length > 0 || !view) setNews(lines.join(' '));
  }, [view]);
  return (
    <div class="visually-hidden" aria-live="polite">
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
