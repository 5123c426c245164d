import type { ComponentChildren, VNode } from 'preact';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { NOT_SEATED } from '../../../shared/protocol/room-state.ts';
import { t } from '../../i18n/index.ts';
import { device } from '../../input/device.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Badge } from '../parts/badge.tsx';
import { emotes } from '../state/emotes.ts';
import type { MatchView, MemberView, RoomView } from '../state/room-view.ts';
import { seatsWithCards } from './card-view.ts';
import { HowTo, type HowToMoment } from './how-to.tsx';
import { isHeld, PauseCard, ResumeCount } from './pause-card.tsx';
import { PlayerCards } from './player-cards.tsx';
import { type OwnSeat, useStatusLines } from './status-line.tsx';
import { type ScreenLayout, styleOf } from './use-layout.ts';

interface PanelsProps {
  room: RoomView;
  match: MatchView;
  game: GamePresentation;
  client: MatchClient;
  own: readonly OwnSeat[];
  layout: ScreenLayout;
  hasCards: boolean;
  moment: HowToMoment | undefined;
  /** The corner. */
  children: ComponentChildren;
}

/** Shares the space around the field between the corner, the notices, the rules and the players' cards. */
export function Panels({ room, match, game, client, own, layout, hasCards, moment, children }: PanelsProps): VNode {
  const { isStacked, isRoomy, main, spare } = layout;
  const statusLines = useStatusLines(room, game, client, own, moment !== 'countdown');
  // Where it shares a panel with the cards, only its controls linger.
  const howTo = moment && (moment !== 'lingering' || isRoomy) && (
    <HowTo
      room={room}
      game={game}
      moment={moment === 'lingering' && !spare ? 'late' : moment}
      withControls={own.length > 0}
    />
  );
  const card = isHeld(match) ? <PauseCard room={room} /> : howTo;
  const isCardBelow = isStacked && isRoomy && spare !== undefined;
  const speakers = room.members.filter(({ seat }) => !hasCards || seat === NOT_SEATED);
  const bubbles = emoteBubbles(speakers);
  const isResuming = match.isPaused && !isHeld(match);
  const isBarFree = !card && !isResuming && statusLines.length + bubbles.length === 0;

  const seats = hasCards ? seatsWithCards(client.view) : [];
  const isSplit = !isStacked && !card && !layout.hasButtons;
  // Beside the field, the cards keep away from the touch buttons unless the rules need their place.
  const isSpareFree = spare && (isStacked || card || !layout.hasButtons);
  const spareCount = !isSpareFree ? 0 : isSplit ? Math.ceil(seats.length / 2) : seats.length;
  const cards = (shown: readonly Seat[]): VNode | false =>
    shown.length > 0 && (
      <PlayerCards
        room={room}
        game={game}
        view={client.view}
        seats={shown}
        places={spareCount || shown.length}
        minTextPixels={layout.textPixels}
      />
    );
  const { width, height } = layout.field;
  const gainsByTurning = isStacked && isRoomy && width > height && device.value === 'touch' && !layout.hasButtons;

  return (
    <div ref={layout.areaRef} class="panels">
      <div class="main-panel" style={styleOf(main)}>
        <div ref={layout.contentRef} class="panel-content">
          {children}
          <div aria-live="polite">
            {isResuming && <ResumeCount seconds={match.resumeSeconds} />}
            {statusLines}
            {!isCardBelow && card}
          </div>
          {bubbles}
          {gainsByTurning && statusLines.length === 0 && <p class="turn-hint">{t('match.turn')}</p>}
          {isStacked && isBarFree && cards(seats.slice(spareCount))}
        </div>
        {!isStacked && cards(seats.slice(spareCount))}
      </div>
      {spare && (
        <div class={isSplit ? 'spare-panel split' : 'spare-panel'} style={styleOf(spare)}>
          <div aria-live="polite">{isCardBelow && card}</div>
          {cards(seats.slice(0, spareCount))}
        </div>
      )}
    </div>
  );
}

/** The emotes of those who have no card. They are hidden from screen readers, which hear them from the banners. */
function emoteBubbles(members: readonly MemberView[]): VNode[] {
  return emotes.value.slice(-2).flatMap(({ memberId, emote }) =>
    members
      .filter(({ id }) => id === memberId)
      .map(({ colour, name }) => (
        <p key={memberId} class="player-label" aria-hidden="true">
          <Badge colour={colour} />
          <bdi>{name}</bdi>
          <span class="bubble">{t(`emote.${emote}`)}</span>
        </p>
      )),
  );
}
