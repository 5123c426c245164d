import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { Logo } from '../parts/badge.tsx';
import { IconButton } from '../parts/button.tsx';
import { CardPicture } from '../parts/card-picture.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { FullScreenButton } from '../parts/full-screen.tsx';
import { Screen } from '../parts/screen.tsx';
import { SettingsButton } from '../settings/settings.tsx';
import { askToLeave } from '../state/questions.ts';
import type { RoomView } from '../state/room-view.ts';
import { AssistSwitch } from './assist-switch.tsx';
import { choiceOf } from './game-choices.ts';
import { GameDetails, GameSummary } from './game-details.tsx';
import { GamePicker } from './game-picker.tsx';
import { Invite, LargeInvite } from './invite.tsx';
import { KeptButtons, TallyPanel } from './kept/tally-panel.tsx';
import { MemberList } from './member-list.tsx';
import { EmoteButton, Emotes, GoButton, Readiness, RoomOptions } from './room-controls.tsx';

export function LobbyBackground({ selection }: { selection: string }): VNode {
  return (
    <div class="card-background">
      <CardPicture of={choiceOf(selection).card} />
    </div>
  );
}

/** A big screen has a layout of its own, with more room while nobody plays on it. */
export function screenClasses({ you, locals }: RoomView): string {
  if (you?.role !== 'screen') return '';
  return locals.length > 0 ? 'big' : 'big unseated';
}

export function TopBar({ room }: { room: RoomView }): VNode {
  return (
    <div class="top-bar">
      <Logo />
      {room.isHost && (
        <DialogButton look="icon" icon="lock" label={t('lobby.options')}>
          {() => <RoomOptions room={room} />}
        </DialogButton>
      )}
      <SettingsButton />
      <FullScreenButton />
      <IconButton icon="leave" label={t('lobby.leave')} onClick={askToLeave} />
    </div>
  );
}

export function Lobby({ room }: { room: RoomView }): VNode {
  const isScreen = room.you?.role === 'screen';
  return (
    <Screen name={`lobby ${screenClasses(room)}`} label={t('lobby.title')}>
      <LobbyBackground selection={room.selection} />
      <h1 class="visually-hidden">{t('lobby.title')}</h1>
      <TopBar room={room} />
      {isScreen ? <ScreenLobby room={room} /> : <PlayerLobby room={room} />}
    </Screen>
  );
}

function PlayerLobby({ room }: { room: RoomView }): VNode {
  return (
    <>
      <div class="scroller lobby-columns" tabIndex={-1}>
        <TallyPanel room={room} />
        <div class="stack">
          <Invite room={room} />
          <MemberList room={room} />
          <AssistSwitch room={room} gameId={room.selection} />
        </div>
        <div class="stack">
          <GamePicker room={room} />
          <GameDetails room={room} />
          <p class="muted boards-note">{t(room.offBoards ? `boards.off.${room.offBoards}` : 'lobby.onBoards')}</p>
        </div>
      </div>
      <div class="bottom-bar">
        <Emotes />
        <EmoteButton />
        <Readiness room={room} />
        <GoButton room={room} hostLabel={t('lobby.start')} guestLabel={t('lobby.ready')} />
      </div>
    </>
  );
}

/** Everything at once, since nobody scrolls a television. What only the host sets is behind a button. */
function ScreenLobby({ room }: { room: RoomView }): VNode {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with no control inside, the keyboard could not scroll it. */}
      <div class="scroller screen-columns" tabIndex={0}>
        <div class="stack">
          <div class="panel screen-invite">
            <LargeInvite room={room} />
          </div>
          <TallyPanel room={room} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above. Only a crowd of watchers makes it scroll. */}
        <div class="screen-roster" tabIndex={0} data-pane>
          <MemberList room={room} />
        </div>
        <div class="stack">
          <GamePicker room={room} />
          <GameSummary room={room} />
        </div>
      </div>
      {room.locals.length > 0 && (
        <div class="bottom-bar">
          <EmoteButton />
          <KeptButtons room={room} />
          <Readiness room={room} />
          <GoButton room={room} hostLabel={t('lobby.start')} guestLabel={t('lobby.ready')} />
        </div>
      )}
    </>
  );
}
