import type { VNode } from 'preact';
import { MAX_PLAYERS, type Role } from '../../../shared/protocol/room-state.ts';
import { t } from '../../i18n/index.ts';
import { AssistTag } from '../parts/assist-tag.tsx';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { send } from '../state/connection.ts';
import { isCouch, localPlayers } from '../state/couch.ts';
import { emotes } from '../state/emotes.ts';
import { type MemberView, playersOf, type RoomView } from '../state/room-view.ts';
import { AddLocalPlayer, CouchHint, deviceName } from './couch-controls.tsx';
import { AddBot, EditSelf, ManageMember } from './member-dialogs.tsx';

export function MemberList({ room }: { room: RoomView }): VNode {
  const count = playersOf(room).length;
  const has = (role: Role): boolean => room.members.some((member) => member.role === role);
  return (
    <div class="panel roster">
      <h2 class="caption">
        {t('lobby.players')}
        <span>
          {count} / {MAX_PLAYERS}
        </span>
      </h2>
      <Members room={room} having="player" label={t('lobby.players')} />
      {count === 0 && <p class="muted">{t('lobby.nobody')}</p>}
      <div class="roster-buttons">
        {room.isHost && count < MAX_PLAYERS && <AddBot />}
        <AddLocalPlayer room={room} />
      </div>
      <CouchHint room={room} />
      {has('watcher') && (
        <>
          <h2 class="caption">{t('lobby.watching')}</h2>
          <Members room={room} having="watcher" label={t('lobby.watching')} />
        </>
      )}
      {has('screen') && room.you?.role !== 'screen' && (
        <Members room={room} having="screen" label={t('lobby.screens')} />
      )}
      {room.isHost && room.kicked.length > 0 && <Kicked room={room} />}
    </div>
  );
}

function Kicked({ room }: { room: RoomView }): VNode {
  return (
    <>
      <h2 class="caption">{t('lobby.kicked')}</h2>
      <ul aria-label={t('lobby.kicked')}>
        {room.kicked.map(({ id, name }) => (
          <li key={id} class="member kicked">
            <span class="member-name">
              <bdi translate={!name}>{name || t('lobby.screen')}</bdi>
            </span>
            <Button look="quiet" icon="retry" onClick={() => send({ type: 'unkick', memberId: id })}>
              {t('member.unkick')}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Members({ room, having, label }: { room: RoomView; having: Role; label: string }): VNode {
  return (
    <ul aria-label={label}>
      {room.members
        .filter((member) => member.role === having)
        .map((member) => (
          <MemberRow key={member.id} room={room} member={member} />
        ))}
    </ul>
  );
}

function MemberRow({ room, member }: { room: RoomView; member: MemberView }): VNode {
  const emote = emotes.value.find(({ memberId }) => memberId === member.id)?.emote;
  const isScreen = member.role === 'screen';
  const number = room.members.indexOf(member) + 1;
  const couchPlayer = isCouch.value && localPlayers.value.find((player) => player.member.id === member.id);
  return (
    <li class={member.isYou ? 'member own' : 'member'}>
      {member.role === 'player' ? <Badge colour={member.colour} /> : <Icon name={isScreen ? 'screen' : 'eye'} />}
      <span class="member-name">
        <bdi translate={isScreen}>{isScreen ? t('lobby.screen') : member.name}</bdi>
        {couchPlayer && !member.isAway && <small class="member-device">{deviceName(couchPlayer)}</small>}
      </span>
      {emote ? <span class="bubble">{t(`emote.${emote}`)}</span> : <Tags member={member} />}
      {member.isYou && (room.phase !== 'match' || isCouch.value) && (
        <EditSelf room={room} you={member} number={number} />
      )}
      {member.canKick && <ManageMember member={member} number={number} />}
    </li>
  );
}

function Tags({ member }: { member: MemberView }): VNode {
  return (
    <>
      {member.isYou && <span class="visually-hidden">{t('you')}</span>}
      {member.hasAssist && <AssistTag />}
      {member.isBot && <span class="tag">{t('member.bot')}</span>}
      {member.isAway && <span class="tag warn">{t('member.away')}</span>}
      {member.isReady && !member.isBot && !member.isAway && !member.isHost && (
        <span class="tag good">
          <Icon name="check" />
          {t('lobby.ready')}
        </span>
      )}
      {member.isHost && (
        <span class="tag gold">
          <Icon name="crown" />
          {t('member.host')}
        </span>
      )}
    </>
  );
}
