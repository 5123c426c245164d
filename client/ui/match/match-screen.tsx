import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import type { Session } from '../../../shared/net/session.ts';
import { EMOTES } from '../../../shared/protocol/messages.ts';
import { gameText } from '../../i18n/index.ts';
import { bindingFor } from '../../input/bindings.ts';
import { device } from '../../input/device.ts';
import { devicesOf } from '../../input/player-devices.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { useShortcuts } from '../parts/hooks.ts';
import { Screen } from '../parts/screen.tsx';
import { send } from '../state/connection.ts';
import { question } from '../state/questions.ts';
import type { MatchView, RoomView } from '../state/room-view.ts';
import { seatsWithCards } from './card-view.ts';
import { Corner } from './corner.tsx';
import { usePolled } from './hooks.ts';
import { useHowToMoment } from './how-to.tsx';
import { MatchMenu } from './match-menu.tsx';
import { areGraphsShown, NetGraphs } from './net-graphs.tsx';
import { Panels } from './panels.tsx';
import { isHeld } from './pause-card.tsx';
import { Playfield } from './playfield.tsx';
import { useOwnSeats } from './status-line.tsx';
import { useLayout } from './use-layout.ts';

interface MatchProps {
  room: RoomView;
  match: MatchView;
  game: GamePresentation;
}

export function MatchScreen({ room, match, game, session }: MatchProps & { session: Session }): VNode {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const client = session.match as MatchClient;
  const own = useOwnSeats(game, client);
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
    else if (emote && room.locals.length > 0) send({ type: 'emote', emote });
    else return;
    event.preventDefault();
  });

  const pointing = own.find(({ index }) => devicesOf(index).hasPointer);
  const isFar = isScreen || own.length > 1;
  const all = usePolled(() => seatsWithCards(client.view).length);
  const howToMoment = useHowToMoment(match, own.length > 0);
  const isInPlay = own.some(({ isOut }) => !isOut);
  const moment = !isHeld(match) && (isInPlay || howToMoment === 'countdown') ? howToMoment : undefined;
  const hasCards = isFar || all > 1;
  const isCrowded = isHeld(match) || moment === 'countdown';
  const layout = useLayout({ game, ships: { all, own: own.length }, isFar, hasCards, isCrowded });

  return (
    <Screen name="match" label={gameText(game, 'title')}>
      <h1 class="visually-hidden">{gameText(game, 'title')}</h1>
      <div
        class={`match-layout ${layout.isStacked ? 'stacked' : 'beside'}${isHeld(match) ? ' held' : ''}`}
        style={layout.style}
      >
        <Playfield
          game={game}
          client={client}
          hasButtons={pointing !== undefined && !pointing.isOut}
          readyActionIds={pointing?.readyActionIds ?? []}
          isDown={pointing?.isDown ?? false}
        />
        <Panels
          room={room}
          match={match}
          game={game}
          client={client}
          own={own}
          layout={layout}
          hasCards={hasCards}
          moment={moment}
        >
          <Corner
            room={room}
            session={session}
            hasCode={isFar}
            hasFlash={pointing?.isOut === false && all > 1 && device.value === 'touch'}
            onMenu={() => setMenuOpen(true)}
            onRetry={canRetry ? retry : undefined}
          />
        </Panels>
      </div>
      {areGraphsShown.value && <NetGraphs session={session} />}
      {isMenuOpen && <MatchMenu room={room} match={match} game={game} onClose={() => setMenuOpen(false)} />}
    </Screen>
  );
}

/** A button that kept the focus would be pressed by the next Space or Enter that was meant for the ship. */
function focusField(): void {
  document.querySelector<HTMLElement>('main.match')?.focus({ preventScroll: true });
}
