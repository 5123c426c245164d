import type { VNode } from 'preact';
import { CODE_LENGTH } from '../../../shared/protocol/room-code.ts';
import { isolated, t } from '../../i18n/index.ts';
import { optional } from '../../platform/optional.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { SelectedLink, useCopy } from '../parts/copy.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { inviteUrl, isLoopback } from '../state/address.ts';
import type { RoomView } from '../state/room-view.ts';
import { friendsUrl } from '../state/server-info.ts';
import { QrCode } from './qr-code.tsx';

/** An address to type. A sub-path keeps its final slash, without which a proxy may not know it. */
function spoken(url: string): string {
  const { host, pathname } = new URL(url);
  return isolated(pathname === '/' ? host : host + pathname);
}

function LocalOnlyWarning(): VNode | null {
  if (!isLoopback(friendsUrl())) return null;
  return (
    <p class="note warning">
      <Icon name="warning" />
      {t('invite.localOnly', { local: isolated(new URL(friendsUrl()).hostname) })}
    </p>
  );
}

export function CodeLetters({ code }: { code: string }): VNode {
  return (
    <p class="code" translate={false}>
      {Array.from({ length: CODE_LENGTH }, (_, index) => (
        <span key={index}>{code[index]}</span>
      ))}
    </p>
  );
}

function Code({ room }: { room: RoomView }): VNode {
  return (
    <div class="invite-code">
      <h2 class="caption">
        {room.isCodeHidden ? t('invite.hidden') : t('invite.caption')}
        {room.isLocked && (
          <span class="tag warn">
            <Icon name="lock" />
            {t('invite.locked')}
          </span>
        )}
      </h2>
      <CodeLetters code={room.isCodeHidden ? '•'.repeat(CODE_LENGTH) : room.code} />
    </div>
  );
}

/** The code and the QR code, to be read from across a room. */
export function LargeInvite({ room }: { room: RoomView }): VNode {
  return (
    <div class="large-invite">
      <Code room={room} />
      {!room.isCodeHidden && (
        <>
          <QrCode text={inviteUrl(room.code, friendsUrl())} />
          <p class="muted">{t('invite.scan', { address: spoken(friendsUrl()) })}</p>
          <LocalOnlyWarning />
        </>
      )}
    </div>
  );
}

export function Invite({ room }: { room: RoomView }): VNode {
  const link = inviteUrl(room.code, friendsUrl());
  const [copy, copyLink] = useCopy(link);
  // Closing the share sheet rejects too, and is no failure.
  const share = (): void => void optional(() => navigator.share({ text: t('invite.shareText'), url: link }));

  return (
    <section class="panel invite" aria-label={t('invite.title')}>
      <Code room={room} />
      {!room.isCodeHidden && <QrCode text={link} />}
      <div class="row" aria-live="polite">
        <Button icon={copy === 'copied' ? 'check' : 'copy'} onClick={copyLink}>
          {t(copy === 'copied' ? 'invite.copied' : 'invite.copy')}
        </Button>
        {'share' in navigator && <IconButton icon="share" label={t('invite.share')} data-no-pad onClick={share} />}
        {!room.isCodeHidden && (
          <DialogButton look="icon" icon="qr" label={t('invite.enlarge')} title={t('invite.title')}>
            {() => <LargeInvite room={room} />}
          </DialogButton>
        )}
      </div>
      {copy === 'refused' && <SelectedLink link={link} isSecret={room.isCodeHidden} />}
      {isLoopback() && !isLoopback(friendsUrl()) && (
        <p class="muted note">
          {t('invite.lan', { local: isolated(location.hostname), address: spoken(friendsUrl()) })}
        </p>
      )}
      <LocalOnlyWarning />
    </section>
  );
}
