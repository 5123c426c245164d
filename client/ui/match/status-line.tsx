import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { useInterval } from '../parts/hooks.ts';
import { OwnerNoticeText } from '../parts/owner-notice.tsx';
import { twistOf } from '../parts/rules-text.ts';
import { ownerNotice } from '../state/owner-notice.ts';
import type { RoomView } from '../state/room-view.ts';
import { AssistOffer, useAssistOffer } from './assist-offer.tsx';
import { practiceNotice, seatNotice } from './seat-notice.ts';

const POLL_EVERY_MS = 200;
/** A player who was away probably missed the notice, so another is shown for this long after they return. */
const BACK_NOTICE_MS = 5000;

export interface OwnSeat {
  readonly isInPlay: boolean;
  readonly isDown: boolean;
  readonly isOut: boolean;
  readonly notice: string | undefined;
  readonly readyActionIds: readonly string[];
}

/** How the player's own seat is doing. The room's view leaves that out, so this reads the match. */
export function useOwnSeat(game: GamePresentation, client: MatchClient | undefined): OwnSeat {
  const read = (): OwnSeat & { isAway: boolean } => {
    const seat = client?.seat;
    const isPlaying = seat?.status === SeatStatus.playing;
    return {
      isInPlay: isPlaying,
      isDown: seat?.status === SeatStatus.down,
      isOut: seat?.status === SeatStatus.out,
      isAway: isPlaying && seat.away && (client?.state.tick ?? 0) > 0,
      readyActionIds: game.controls.actions.filter(({ isReady }) => seat && isReady?.(seat)).map(({ id }) => id),
      notice: client && seat && seatNotice(game, client.view, seat),
    };
  };
  const own = read();
  const [, setSeen] = useState('');
  useInterval(() => setSeen(JSON.stringify(read())), POLL_EVERY_MS);

  const [wasAway, setWasAway] = useState(false);
  useEffect(() => {
    if (own.isAway) return setWasAway(true);
    const timer = setTimeout(() => setWasAway(false), BACK_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [own.isAway]);
  return { ...own, notice: own.notice ?? (wasAway && own.isInPlay ? t('match.backIn') : undefined) };
}

interface StatusLineProps {
  room: RoomView;
  game: GamePresentation;
  client: MatchClient;
  own: OwnSeat;
}

/** One lasting line: the round's twist, and why you are not in play, or else how a practice is won. */
export function StatusLine({ room: { waitingFor, you }, game, client, own }: StatusLineProps): VNode | null {
  const notice = waitingFor ? t(waitingFor === 'nextMatch' ? 'match.nextMatch' : 'match.watching') : own.notice;
  const text = notice ?? practiceNotice(game, client.view);
  const twist = twistOf(game, client.view.options);
  const hasAssist = you?.hasAssist ?? false;
  const isOffered = useAssistOffer(game, client, hasAssist);
  if (ownerNotice.value?.isFresh) {
    return (
      <p class="status-line urgent">
        <OwnerNoticeText text={ownerNotice.value.text} />
      </p>
    );
  }
  if (isOffered && !notice) {
    return (
      <p class="status-line">
        <AssistOffer game={game} hasAssist={hasAssist} />
      </p>
    );
  }
  if (!text && !twist) return null;
  return (
    <p class={notice ? 'status-line urgent' : text ? 'status-line' : 'status-line twist-only'}>
      <span>
        {twist && <strong class="twist-name">{twist.title} </strong>}
        {text}
      </span>
    </p>
  );
}
