import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../../shared/net/session.ts';
import { PARTY_CUP } from '../../shared/protocol/room-state.ts';
import { menuTune } from '../audio/menu-tune.ts';
import { sound } from '../audio/sound.ts';
import { findGame } from '../games/registry.ts';
import { t } from '../i18n/index.ts';
import { keepAwake } from '../platform/wake-lock.ts';
import { Banners } from './banners.tsx';
import { Home } from './home/home.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { MatchScreen } from './match/match-screen.tsx';
import { FieldEditor } from './pad/field-editor.tsx';
import { useBigScreen } from './parts/big-screen.ts';
import { Button } from './parts/button.tsx';
import { Confirm } from './parts/confirm.tsx';
import { useShortcuts } from './parts/hooks.ts';
import { Alert, Waiting } from './parts/notice.tsx';
import { Screen } from './parts/screen.tsx';
import { protectTextNodes } from './parts/text-nodes.ts';
import { Podium, Standings } from './results/cup.tsx';
import { Result } from './results/result.tsx';
import { replaySource } from './state/address.ts';
import { catchBrowserBack, goBack, watchBrowserBack } from './state/back.ts';
import { room, send, session } from './state/connection.ts';
import { Covered } from './state/covered.ts';
import { reportFailedLoad } from './state/failure.ts';
import {
  guardPresses,
  isGuardingPresses,
  PRESS_GUARD_AFTER_MATCH_MS,
  PRESS_GUARD_MS,
  watchPresses,
} from './state/press-guard.ts';
import { question } from './state/questions.ts';
import { fetchRenderer } from './state/renderers.ts';
import type { RoomView } from './state/room-view.ts';

const VIEWER_TIMEOUT_MS = 20_000;

protectTextNodes();

type ScreenName = 'home' | RoomView['phase'];

export function App(): VNode {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  // Only the host can move the room, but anyone may leave a result to wait in the lobby.
  const [dismissed, dismiss] = useState<string>();
  const view = room.value;
  const resultKey = `${view?.code} ${view?.match?.serial}`;
  const screen = screenOf(view, dismissed === resultKey);
  const isInRoom = view !== undefined;
  const isPlaying = screen === 'match';
  const replay = isPlaying ? undefined : replaySource.value;

  useEffect(() => (isInRoom ? keepAwake() : undefined), [isInRoom]);
  useEffect(() => {
    if (isPlaying) replaySource.value = undefined;
    // During a match or a replay, the game's renderer chooses the music.
    else if (!replay) sound.music(menuTune);
  }, [isPlaying, replay, isInRoom]);
  useUpcomingGames(view);
  useNavigation(replay ? 'replay' : screen);

  if (error) return <Crash />;
  const toLobby = (): void => (view?.isHost ? send({ type: 'lobby' }) : dismiss(resultKey));
  return (
    <div aria-disabled={isGuardingPresses.value || undefined}>
      {replay && <Replay source={replay} />}
      <Covered.Provider value={Boolean(replay)}>
        <div hidden={Boolean(replay)}>
          {view && session.value ? (
            <Room screen={screen} room={view} session={session.value} onBack={toLobby} />
          ) : (
            <Home />
          )}
        </div>
      </Covered.Provider>
      <Banners />
      <Confirm />
      <FieldEditor />
    </div>
  );
}

function screenOf(view: RoomView | undefined, isDismissed: boolean): ScreenName {
  if (!view) return 'home';
  const { phase, match } = view;
  const isOver = phase !== 'match' && phase !== 'standings';
  return !match || (isOver && isDismissed) ? 'lobby' : phase;
}

/** Downloads the games that the room is about to play, so that they are ready before the countdown ends. */
function useUpcomingGames(view: RoomView | undefined): void {
  const cupIds = view?.selection === PARTY_CUP ? [...view.cupPicks, ...view.cupRounds, ...view.cupChoices] : [];
  const ids = [view?.selection, ...cupIds].join();
  useEffect(() => {
    for (const game of ids.split(',').map(findGame)) if (game) void fetchRenderer(game);
  }, [ids]);
}

/** Handles Back and Escape, and ignores presses for a moment after the screen changes. */
function useNavigation(shown: ScreenName | 'replay'): void {
  const previous = useRef(shown);
  useLayoutEffect(watchBrowserBack, []);
  useLayoutEffect(watchPresses, []);
  useLayoutEffect(() => {
    if (shown !== 'home') catchBrowserBack();
    if (shown === previous.current) return;
    if (shown !== 'match' || !question.peek()?.lastsIntoMatch) question.value = undefined;
    // A match needs no guard: it has a countdown, and steering would keep extending the guard.
    guardPresses(shown === 'match' ? 0 : previous.current === 'match' ? PRESS_GUARD_AFTER_MATCH_MS : PRESS_GUARD_MS);
    previous.current = shown;
  }, [shown]);
  useShortcuts((event) => {
    // In a match, Escape opens the menu.
    if (event.key !== 'Escape' || shown === 'match') return;
    // Otherwise the same press would close the question that it opens.
    event.preventDefault();
    goBack();
  });
}

interface RoomProps {
  screen: ScreenName;
  room: RoomView;
  session: Session;
  onBack(): void;
}

function Room({ screen, room, session, onBack }: RoomProps): VNode {
  useBigScreen(room.you?.role === 'screen');
  const { match } = room;
  const game = match && findGame(match.gameId);
  if (screen === 'lobby' || !game || !session.match) return <Lobby room={room} />;
  if (screen === 'match') return <MatchScreen room={room} match={match} game={game} session={session} />;
  if (screen === 'standings') return <Standings room={room} />;
  if (screen === 'podium') return <Podium room={room} onBack={onBack} />;
  return <Result room={room} game={game} state={session.match.state} onBack={onBack} />;
}

function Replay({ source }: { source: string | File }): VNode {
  const [viewer, setViewer] = useState<typeof import('./replay/viewer.tsx')>();
  useEffect(() => {
    const giveUp = (): void => {
      replaySource.value = undefined;
      void reportFailedLoad();
    };
    const timer = setTimeout(giveUp, VIEWER_TIMEOUT_MS);
    import('./replay/viewer.tsx').then(setViewer, giveUp).finally(() => clearTimeout(timer));
    return () => clearTimeout(timer);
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
