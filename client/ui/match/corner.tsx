import type { VNode } from 'preact';
import type { Session } from '../../../shared/net/session.ts';
import { t } from '../../i18n/index.ts';
import { CodeLetters } from '../lobby/invite.tsx';
import { QrCode } from '../lobby/qr-code.tsx';
import { IconButton } from '../parts/button.tsx';
import { inviteUrl } from '../state/address.ts';
import type { RoomView } from '../state/room-view.ts';
import { friendsUrl } from '../state/server-info.ts';
import { SignalBars } from './signal-bars.tsx';

interface CornerProps {
  room: RoomView;
  session: Session;
  hasCode: boolean;
  /** The button that makes your ship flash. `MatchInput` reads it. */
  hasFlash: boolean;
  onMenu(): void;
  onRetry: (() => void) | undefined;
}

/** The top right corner of a match. Its buttons take no focus, so the ship's keys keep working. */
export function Corner({ room, session, hasCode, hasFlash, onMenu, onRetry }: CornerProps): VNode {
  return (
    <div class="corner" onPointerDown={(event) => event.preventDefault()}>
      <IconButton icon="menu" label={t('match.menu')} data-menu onClick={onMenu} />
      {onRetry && <IconButton icon="retry" label={t('match.retry')} onClick={onRetry} />}
      {hasFlash && <IconButton icon="eye" label={t('match.flash')} data-flash />}
      <SignalBars session={session} isOnline={room.isOnline} />
      {hasCode && !room.isCodeHidden && (
        <div class="corner-invite">
          <QrCode text={inviteUrl(room.code, friendsUrl())} />
          <div>
            {t('invite.caption')}
            <CodeLetters code={room.code} />
          </div>
        </div>
      )}
    </div>
  );
}
