import type { VNode } from 'preact';
import { EMOTES } from '../../../shared/protocol/messages.ts';
import { isolated, t } from '../../i18n/index.ts';
import { Button } from '../parts/button.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Switch } from '../parts/fields.tsx';
import { send } from '../state/connection.ts';
import { playersOf, type RoomView } from '../state/room-view.ts';

export function RoomOptions({ room }: { room: RoomView }): VNode {
  return (
    <div>
      <Switch label={t('lobby.lock')} value={room.isLocked} onChange={(locked) => send({ type: 'lock', locked })} />
      <Switch
        label={t('lobby.hideCode')}
        value={room.isCodeHidden}
        onChange={(hidden) => send({ type: 'hideCode', hidden })}
      />
      <Switch
        label={t('lobby.boards')}
        value={room.isOnBoards}
        onChange={(onBoards) => send({ type: 'boards', onBoards })}
      />
    </div>
  );
}

export function Emotes({ onSent }: { onSent?(): void }): VNode {
  return (
    <fieldset class="row chips emotes" aria-label={t('emote.title')}>
      {EMOTES.map((emote) => (
        <Button
          key={emote}
          onClick={() => {
            send({ type: 'emote', emote });
            onSent?.();
          }}
        >
          {t(`emote.${emote}`)}
        </Button>
      ))}
    </fieldset>
  );
}

export function EmoteButton(): VNode {
  return (
    <DialogButton look="icon" icon="speech" label={t('emote.title')}>
      {(close) => <Emotes onSent={close} />}
    </DialogButton>
  );
}

/** For the host it starts the match. For anyone else it toggles Ready. */
export function GoButton({
  room,
  hostLabel,
  guestLabel,
}: {
  room: RoomView;
  hostLabel: string;
  guestLabel: string;
}): VNode {
  const isReady = room.locals.length > 0 && room.locals.every((member) => member.isReady);
  return (
    <Button
      look="primary"
      icon={room.isHost ? 'play' : 'check'}
      aria-pressed={room.isHost ? undefined : isReady}
      onClick={() => send(room.isHost ? { type: 'start' } : { type: 'ready', ready: !isReady })}
    >
      {room.isHost ? hostLabel : guestLabel}
    </Button>
  );
}

/** Whom the room is waiting for. */
export function Readiness({ room }: { room: RoomView }): VNode {
  const host = room.members.find((member) => member.isHost);
  const guests = playersOf(room).filter((player) => !player.isBot && !player.isYou);
  const ready = guests.filter((guest) => guest.isReady).length;
  return (
    <p class="muted readiness" role="status">
      {room.isHost
        ? guests.length > 0 && t('lobby.readyCount', { ready, count: guests.length })
        : host && t('lobby.waitingFor', { name: isolated(host.name) })}
    </p>
  );
}
