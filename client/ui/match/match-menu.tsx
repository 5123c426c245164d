import type { VNode } from 'preact';
import type { Command } from '../../../shared/protocol/messages.ts';
import { t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Invite } from '../lobby/invite.tsx';
import { MemberList } from '../lobby/member-list.tsx';
import { Emotes, RoomOptions } from '../lobby/room-controls.tsx';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { SettingSwitch } from '../parts/fields.tsx';
import { FullScreenButton } from '../parts/full-screen.tsx';
import { SettingsButton } from '../settings/settings.tsx';
import { send } from '../state/connection.ts';
import { askToEndMatch, askToLeave } from '../state/questions.ts';
import type { MatchView, RoomView } from '../state/room-view.ts';
import { Instructions } from './instructions.tsx';
import { areGraphsShown } from './net-graphs.tsx';
import { isHeld } from './pause-card.tsx';

interface MatchMenuProps {
  room: RoomView;
  match: MatchView;
  game: GamePresentation;
  onClose(): void;
}

export function MatchMenu({ room, match, game, onClose }: MatchMenuProps): VNode {
  const order = (command: Command) => (): void => {
    send(command);
    onClose();
  };
  const ask = (question: () => void) => (): void => {
    onClose();
    question();
  };
  const isPaused = isHeld(match);
  const canResume = room.isHost && isPaused;
  return (
    <Dialog title={t(isPaused ? 'match.paused' : 'match.menu')} onClose={onClose}>
      <Button look="primary" icon="play" onClick={canResume ? order({ type: 'pause', paused: false }) : onClose}>
        {t(canResume ? 'match.resume' : 'match.back')}
      </Button>
      {!isPaused && <p class="muted">{t('match.stillRunning')}</p>}
      <div class="menu-grid">
        {room.isHost && !isPaused && (
          <Button icon="pause" onClick={order({ type: 'pause', paused: true })}>
            {t('match.pause')}
          </Button>
        )}
        {room.isHost && match.isPractice && (
          <Button icon="retry" disabled={match.isCountingDown} onClick={order({ type: 'retry' })}>
            {t('match.retry')}
          </Button>
        )}
        <DialogButton icon="help" label={t('match.howToPlay')}>
          {() => <Instructions room={room} game={game} />}
        </DialogButton>
        <DialogButton icon="qr" label={t('invite.caption')}>
          {() => (
            <>
              <Invite room={room} />
              <MemberList room={room} />
              {room.isHost && <RoomOptions room={room} />}
            </>
          )}
        </DialogButton>
        <SettingsButton look="plain" />
        <FullScreenButton withLabel />
        {room.isHost && (
          <Button look="danger" icon="flag" onClick={ask(askToEndMatch)}>
            {t('match.end')}
          </Button>
        )}
        <Button look="danger" icon="leave" onClick={ask(askToLeave)}>
          {t('lobby.leave')}
        </Button>
      </div>
      {room.locals.length > 0 && <Emotes onSent={onClose} />}
      <SettingSwitch label={t('net.title')} setting={areGraphsShown} />
    </Dialog>
  );
}
