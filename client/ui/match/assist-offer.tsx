import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import { t } from '../../i18n/index.ts';
import { bindingFor } from '../../input/bindings.ts';
import { device } from '../../input/device.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { setAssist } from '../lobby/assist-switch.tsx';
import { Badge } from '../parts/badge.tsx';
import { useInterval, useShortcuts } from '../parts/hooks.ts';
import type { MemberView } from '../state/room-view.ts';

const POLL_EVERY_MS = 500;
const OFFER_MS = 15_000;
const KEY = { code: 'KeyH', name: 'H' };

/** Whom to offer the assist: for a while, once in a match, each player here who keeps falling without it. */
export function useAssistOffer(
  game: GamePresentation,
  client: MatchClient,
  locals: readonly MemberView[],
): MemberView | undefined {
  const offeredSeats = useMemo(() => new Set<number>(), [client]);
  const [offer, setOffer] = useState<{ client: MatchClient; memberId: string }>();
  useInterval(() => {
    const { seats, state } = client;
    const falling = seats.filter(
      (seat) => !seat.assist && !offeredSeats.has(seat.index) && game.keepsFalling?.(state, seat),
    );
    const member = locals.find(({ seat, hasAssist }) => !hasAssist && falling.some(({ index }) => index === seat));
    if (!member || offer?.client === client) return;
    offeredSeats.add(member.seat);
    setOffer({ client, memberId: member.id });
  }, POLL_EVERY_MS);
  useEffect(() => {
    const timer = setTimeout(() => setOffer(undefined), OFFER_MS);
    return () => clearTimeout(timer);
  }, [offer]);
  return locals.find(({ id }) => offer?.client === client && id === offer.memberId);
}

interface AssistOfferProps {
  game: GamePresentation;
  member: MemberView;
  /** Others play at this screen too, so the offer says whom it is for. */
  isShared: boolean;
}

/** Goes in the status line. The button takes no focus, so the ship's keys keep working. */
export function AssistOffer({ game, member, isShared }: AssistOfferProps): VNode {
  const isKeyFree = !bindingFor(game, KEY.code);
  useShortcuts(({ code }) => code === KEY.code && isKeyFree && setAssist(true, member));
  const badge = isShared && <Badge colour={member.colour} />;
  if (member.hasAssist)
    return (
      <span>
        {badge}
        {t('assist.accepted')}
      </span>
    );
  const key = device.value === 'gamepad' ? 'Select' : isKeyFree && device.value !== 'touch' && KEY.name;
  return (
    <span class="assist-offer">
      <span>
        {badge}
        {t('assist.offer')}
      </span>
      <button
        type="button"
        class="button primary"
        data-select
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setAssist(true, member)}
      >
        {key ? t('assist.acceptByKey', { key }) : t('assist.accept')}
      </button>
    </span>
  );
}
