import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../../shared/net/session.ts';
import { EMOTES } from '../../../shared/protocol/messages.ts';
import { NOT_SEATED } from '../../../shared/protocol/room-state.ts';
import { gameText, t } from '../../i18n/index.ts';
import { bindingFor } from '../../input/bindings.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Badge } from '../parts/badge.tsx';
import { IconButton } from '../parts/button.tsx';
import { useShortcuts } from '../parts/hooks.ts';
import { Screen } from '../parts/screen.tsx';
import { send } from '../state/connection.ts';
import { emotes } from '../state/emotes.ts';
import { ownerNotice } from '../state/owner-notice.ts';
import { question } from '../state/questions.ts';
import type { MatchView, RoomView } from '../state/room-view.ts';
import { aspectOf, shapeOf } from './field-shape.ts';
import { HowTo, type HowToMoment, useHowToMoment } from './how-to.tsx';
import { MatchMenu } from './match-menu.tsx';
import { areGraphsShown, NetGraphs } from './net-graphs.tsx';
import { isHeld, PauseCard, ResumeCount } from './pause-card.tsx';
import { Playfield } from './playfield.tsx';
import { Sidebar } from './sidebar.tsx';
import { SignalBars } from './signal-bars.tsx';
import { StatusLine, useOwnSeat } from './status-line.tsx';

interface MatchProps {
  room: RoomView;
  match: MatchView;
  game: GamePresentation;
}

export function MatchScreen({ room, match, game, session }: MatchProps & { session: Session }): VNode {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const moment = useHowToMoment(match, isSeated(room));
  const own = useOwnSeat(game, session.match);
  const isScreen = room.you?.role === 'screen';
  const canRetry = room.isHost && match.isPractice;
  const retry = (): void => {
    send({ type: 'retry' });
    focusField();
  };
  const isCovered = isMenuOpen || question.value !== undefined;
  useLayoutEffect(() => {
    if (!isCovered) focusField();
  }, [isCovered]);

  useShortcuts((event) => {
    const { code } = event;
    const emote = EMOTES.find((_, index) => code === `Digit${index + 1}`);
    if (bindingFor(game, code)) return;
    if (code === 'Escape') setMenuOpen(true);
    else if (code === 'F3') areGraphsShown.value = !areGraphsShown.value;
    else if (code === 'KeyP' && room.isHost) send({ type: 'pause', paused: !isHeld(match) });
    else if (code === 'KeyR' && canRetry) retry();
    else if (emote && !isScreen) send({ type: 'emote', emote });
    else return;
    event.preventDefault();
  });

  return (
    <Screen
      name={`match ${shapeOf(game)}${isScreen ? ' big' : ''}${canRetry ? ' retries' : ''}${ownerNotice.value?.isFresh ? ' with-notice' : ''}`}
      label={gameText(game, 'title')}
    >
      <h1 class="visually-hidden">{gameText(game, 'title')}</h1>
      {session.match && (
        <Playfield
          game={game}
          client={session.match}
          hasButtons={isSeated(room) && !own.isOut}
          readyActionIds={own.readyActionIds}
          isDown={own.isDown}
        />
      )}
      {isScreen && <Sidebar room={room} game={game} session={session} />}
      <div class="corner" onPointerDown={(event) => event.preventDefault()}>
        <IconButton icon="menu" label={t('match.menu')} data-menu onClick={() => setMenuOpen(true)} />
        {canRetry && <IconButton icon="retry" label={t('match.retry')} onClick={retry} />}
        <SignalBars session={session} isOnline={room.isOnline} />
      </div>
      <EmoteBubbles room={room} />
      {areGraphsShown.value && <NetGraphs session={session} />}
      <div aria-live="polite" style={{ '--aspect': aspectOf(game) }}>
        {session.match && <StatusLine room={room} game={game} client={session.match} own={own} />}
        {!isCovered && <Overlay room={room} match={match} game={game} moment={own.isOut ? undefined : moment} />}
      </div>
      {isMenuOpen && <MatchMenu room={room} match={match} game={game} onClose={() => setMenuOpen(false)} />}
    </Screen>
  );
}

/** A button that kept the focus would be pressed by the next Space or Enter that was meant for the ship. */
function focusField(): void {
  document.querySelector<HTMLElement>('main.match')?.focus({ preventScroll: true });
}

function isSeated({ you }: RoomView): boolean {
  return you !== undefined && you.seat !== NOT_SEATED;
}

function Overlay({ room, match, game, moment }: MatchProps & { moment: HowToMoment | undefined }): VNode | null {
  if (isHeld(match)) return <PauseCard room={room} />;
  return (
    <>
      {match.isPaused && <ResumeCount seconds={match.resumeSeconds} />}
      {(moment === 'countdown' || (moment && isSeated(room))) && (
        <HowTo room={room} game={game} moment={moment} withControls={isSeated(room)} />
      )}
    </>
  );
}

/** Hidden from screen readers, which hear emotes from the live region in the banners. */
function EmoteBubbles({ room }: { room: RoomView }): VNode {
  return (
    <div class="emote-bubbles" aria-hidden="true">
      {emotes.value.map(({ memberId, emote }) => {
        const member = room.members.find(({ id }) => id === memberId);
        return (
          member && (
            <p key={memberId} class="player-label">
              <Badge colour={member.colour} />
              <bdi>{member.name}</bdi>
              <span class="bubble">{t(`emote.${emote}`)}</span>
            </p>
          )
        );
      })}
    </div>
  );
}
