import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { menuTune } from '../audio/menu-tune.ts';
import { sound } from '../audio/sound.ts';
import { t } from '../i18n/index.ts';
import { findGame } from '../modes/registry.ts';
import type { Session } from '../net/session.ts';
import { Banners } from './banners.tsx';
import { keepAwake } from './device/wake-lock.ts';
import { Home } from './home/home.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { MatchScreen } from './match/match-screen.tsx';
import { Button } from './parts/button.tsx';
import { Alert, Waiting } from './parts/notice.tsx';
import { Screen } from './parts/screen.tsx';
import { Podium, Standings } from './results/cup.tsx';
import { Result } from './results/result.tsx';
import { replaySource } from './state/address.ts';
import { room, send, session } from './state/connection.ts';
import { reportFailedLoad } from './state/failure.ts';
import type { RoomView } from './state/room-view.ts';

export function App(): VNode {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  const view = room.value;
  const replay = replaySource.value;
  const isInRoom = view !== undefined;
  const isPlaying = view?.phase === 'match';

  useEffect(() => (isInRoom ? keepAwake() : undefined), [isInRoom]);
  useEffect(() => {
    if (isPlaying) replaySource.value = undefined;
    // On a field, the music is the game's.
    else if (!replay) sound.music(menuTune);
  }, [isPlaying, replay, isInRoom]);

  if (error) return <Crash />;
  return (
    <>
      {replay ? (
        <Replay source={replay} />
      ) : view && session.value ? (
        <Room room={view} session={session.value} />
      ) : (
        <Home />
      )}
      <Banners />
    </>
  );
}

function Room({ room, session }: { room: RoomView; session: Session }): VNode {
  // Only the host can move the room, but anyone may leave a result to wait in the lobby.
  const [dismissedSerial, dismiss] = useState<number>();
  const { phase, match, isHost } = room;
  const game = match && findGame(match.gameId);
  const back = (): void => (isHost ? send({ type: 'lobby' }) : dismiss(match?.serial));

  if (phase === 'lobby' || !game || !session.match) return <Lobby room={room} />;
  if (phase === 'match') return <MatchScreen room={room} match={match} game={game} session={session} />;
  if (phase === 'standings') return <Standings room={room} />;
  if (dismissedSerial === match.serial) return <Lobby room={room} />;
  if (phase === 'podium') return <Podium room={room} onBack={back} />;
  return <Result room={room} game={game} state={session.match.state} onBack={back} />;
}

function Replay({ source }: { source: string | File }): VNode {
  const [viewer, setViewer] = useState<typeof import('../replay/viewer.tsx')>();
  useEffect(() => {
    import('../replay/viewer.tsx').then(setViewer, () => {
      replaySource.value = undefined;
      return reportFailedLoad();
    });
  }, []);
  if (viewer) return <viewer.ReplayViewer source={source} />;
  return (
    <Screen name="centred" label={t('loading')}>
      <Waiting>{t('loading')}</Waiting>
    </Screen>
  );
}

function Crash(): VNode {
  return (
    <Screen name="centred" label="Wingmates">
      <Alert>{t('failure.crash')}</Alert>
      <Button look="primary" icon="retry" onClick={() => location.reload()}>
        {t('failure.reload')}
      </Button>
    </Screen>
  );
}
