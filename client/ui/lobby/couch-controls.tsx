import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_COUCH_PLAYERS } from '../../../shared/protocol/room-state.ts';
import { isolated, t } from '../../i18n/index.ts';
import { device } from '../../input/device.ts';
import { padKeys } from '../../input/gamepad.ts';
import { keyName } from '../../input/hints.ts';
import { KEY_HALVES } from '../../input/key-halves.ts';
import { isPad } from '../../input/player-devices.ts';
import { Button } from '../parts/button.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Waiting } from '../parts/notice.tsx';
import {
  absentProfiles,
  deviceRequest,
  isCouch,
  type LocalPlayer,
  localPlayers,
  replacePlayer,
  sparePad,
} from '../state/couch.ts';
import { newProfile, type Profile } from '../state/couch-profiles.ts';
import { askToLeaveAlone } from '../state/questions.ts';
import type { RoomView } from '../state/room-view.ts';
import { AssistSwitch } from './assist-switch.tsx';
import './couch.css';

/** A phone with no gamepad has nothing to give to a second player. */
function canAdd({ locals, isLocked, isHost }: RoomView): boolean {
  const hasDevices = device.value !== 'touch' || padKeys.value.length > 0;
  return hasDevices && locals.length < MAX_COUCH_PLAYERS && (isHost || !isLocked);
}

/** For a player whom no single press could tell from the first, such as a friend with the only gamepad. */
export function AddLocalPlayer({ room }: { room: RoomView }): VNode | null {
  if (!canAdd(room) || room.you?.role === 'screen') return null;
  return (
    <DialogButton look="quiet" icon="plus" label={t('couch.add')}>
      {(close) => <AwaitDevice onDone={close} />}
    </DialogButton>
  );
}

/** Says how one more player joins here, or else what the buttons of those who have joined do. */
export function CouchHint({ room }: { room: RoomView }): VNode | null {
  if (room.phase === 'match') return null;
  const padCount = localPlayers.value.filter(({ claim }) => isPad(claim)).length;
  const lines = [canAdd(room) && joinHint(), padCount > 0 && room.locals.length > 1 && t('couch.hint.buttons')];
  const text = lines.filter(Boolean).join(' ');
  return text ? <p class="muted couch-hint">{text}</p> : null;
}

function joinHint(): string {
  const claims = localPlayers.value.map(({ claim }) => claim);
  if (!isCouch.value) return t(sparePad.value ? 'couch.hint.sparePad' : 'couch.hint.lone');
  if (claims.length === 0) return t('couch.hint.any');
  const half = (['left', 'right'] as const).find((free) => !claims.includes(free));
  if (!half || claims.includes(undefined)) return t('couch.hint.pad');
  return t('couch.hint.more', { key: keyName(KEY_HALVES[half].directions.up) });
}

export function deviceName({ claim, devices: { keys } }: LocalPlayer): string {
  if (isPad(claim)) return t('couch.device.pad', { number: Number.parseInt(claim, 10) + 1 });
  return t(`couch.device.${keys ?? 'pointer'}`);
}

interface CouchOptionsProps {
  room: RoomView;
  player: LocalPlayer;
  /** Gives the name that was typed in the dialog, if any, which then does not rename this player. */
  takeTypedName(): string;
  close(): void;
}

/** What a couch player can do for themselves, besides choosing a name and a colour. */
export function CouchOptions({ room, player, takeTypedName, close }: CouchOptionsProps): VNode {
  const { member } = player;
  const thenClose = (action: () => void) => (): void => {
    close();
    action();
  };
  const playAs = (profile?: Profile): (() => void) =>
    thenClose(() => {
      const name = takeTypedName();
      replacePlayer(player, profile ?? newProfile(name));
    });
  return (
    <div class="stack">
      <AssistSwitch room={room} gameId={room.selection} only={member} />
      {room.phase === 'lobby' && (
        <fieldset class="field">
          <legend>{t('couch.notYou', { name: isolated(member.name) })}</legend>
          <div class="row chips">
            {absentProfiles().map((profile) => (
              <Button key={profile.player} onClick={playAs(profile)}>
                <bdi translate={false}>{profile.name}</bdi>
              </Button>
            ))}
            <Button icon="plus" onClick={playAs()}>
              {t('couch.somebodyNew')}
            </Button>
          </div>
        </fieldset>
      )}
      <div class="menu-grid">
        <DialogButton icon="settings" label={t('couch.change')}>
          {(closeInner) => <AwaitDevice memberId={member.id} onDone={closeInner} />}
        </DialogButton>
        <Button look="danger" icon="leave" onClick={thenClose(() => askToLeaveAlone(member))}>
          {t('lobby.leave')}
        </Button>
      </div>
    </div>
  );
}

/** While it is shown, the next device that is pressed goes to that member, or else to a new player. */
function AwaitDevice({ memberId, onDone }: { memberId?: string; onDone(): void }): VNode {
  useLayoutEffect(() => {
    deviceRequest.value = { memberId, onDone };
    return () => {
      deviceRequest.value = undefined;
    };
  }, [memberId]);
  return <Waiting>{t(memberId ? 'couch.pressToChange' : 'couch.pressToAdd')}</Waiting>;
}
