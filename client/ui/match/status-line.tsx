import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { NOT_SEATED } from '../../../shared/protocol/room-state.ts';
import { t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Badge } from '../parts/badge.tsx';
import { addressedTo, couchNotices } from '../parts/couch-notices.tsx';
import { OwnerNoticeText } from '../parts/owner-notice.tsx';
import { twistOf } from '../parts/rules-text.ts';
import { localPlayers } from '../state/couch.ts';
import { ownerNotice } from '../state/owner-notice.ts';
import type { RoomView } from '../state/room-view.ts';
import { AssistOffer, useAssistOffer } from './assist-offer.tsx';
import { usePolled } from './hooks.ts';
import { practiceNotice, seatNotice } from './seat-notice.ts';

/** A player who was away probably missed the notice, so another is shown for this long after they return. */
const BACK_NOTICE_MS = 5000;

export interface OwnSeat {
  readonly index: number;
  readonly colour: number;
  readonly isDown: boolean;
  readonly isOut: boolean;
  readonly notice: string | undefined;
  readonly readyActionIds: readonly string[];
}

/** How each of this browser's seats is doing. */
export function useOwnSeats(game: GamePresentation, client: MatchClient): OwnSeat[] {
  const lastAwayMs = useRef(new Map<number, number>()).current;
  return usePolled(() =>
    client.seats.map((seat) => {
      const { index, colour, status } = seat;
      const isPlaying = status === SeatStatus.playing;
      // The couch's own notice says that a gamepad is unplugged.
      const isUnplugged = localPlayers.peek().some((player) => player.member.seat === index && player.isUnplugged);
      if (isPlaying && !isUnplugged && seat.away && client.state.tick > 0) lastAwayMs.set(index, performance.now());
      const isBack = isPlaying && performance.now() - (lastAwayMs.get(index) ?? -Infinity) < BACK_NOTICE_MS;
      return {
        index,
        colour,
        isDown: status === SeatStatus.down,
        isOut: status === SeatStatus.out,
        readyActionIds: game.controls.actions.filter(({ isReady }) => isReady?.(seat)).map(({ id }) => id),
        notice: isUnplugged
          ? undefined
          : (seatNotice(game, client.view, seat) ?? (isBack ? t('match.backIn') : undefined)),
      };
    }),
  );
}

/** The lasting notices: why each player here is not in play, or else the round's twist and how a practice is won. */
export function useStatusLines(
  { waitingFor, locals }: RoomView,
  game: GamePresentation,
  client: MatchClient,
  own: readonly OwnSeat[],
  withTwist: boolean,
): VNode[] {
  const offered = useAssistOffer(game, client, locals);
  if (ownerNotice.value?.isFresh) return [line('owner', <OwnerNoticeText text={ownerNotice.value.text} />, true)];

  const notices = [...new Set(own.flatMap(({ notice }) => notice ?? []))];
  const lines = [
    ...couchNotices().map(({ type, content }) => line(type, content, type !== 'news')),
    ...notices.map((notice) => line(notice, seatsNotice(notice, own), true)),
  ];
  if (waitingFor) {
    const waiting = locals.length > 1 ? locals.filter(({ seat }) => seat === NOT_SEATED) : [];
    const text = t(waitingFor === 'nextMatch' ? 'match.nextMatch' : 'match.watching');
    lines.push(line('waiting', addressedTo(waiting, text), true));
  }
  if (offered && !own.some(({ index, notice }) => notice && index === offered.seat)) {
    lines.push(line('offer', <AssistOffer game={game} member={offered} isShared={own.length > 1} />));
  }
  if (lines.length > 0) return lines;
  const practice = practiceNotice(game, client.view);
  const twist = withTwist && twistOf(game, client.view.options);
  if (!practice && !twist) return [];
  const text = (
    <span>
      {twist && <strong class="twist-name">{twist.title} </strong>}
      {practice}
    </span>
  );
  return [line('rules', text)];
}

function line(key: string, content: ComponentChildren, isUrgent = false): VNode {
  return (
    <p key={key} class={isUrgent ? 'status-line urgent' : 'status-line'}>
      {content}
    </p>
  );
}

/** On a shared screen, a notice starts with the badges of those whom it is for. */
function seatsNotice(notice: string, own: readonly OwnSeat[]): VNode {
  const addressed = own.length > 1 ? own.filter((seat) => seat.notice === notice) : [];
  return (
    <span>
      {addressed.map(({ index, colour }) => (
        <Badge key={index} colour={colour} />
      ))}
      {notice}
    </span>
  );
}
