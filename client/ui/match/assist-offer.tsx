import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import { t } from '../../i18n/index.ts';
import { bindingFor } from '../../input/bindings.ts';
import { device } from '../../input/device.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { setAssist } from '../lobby/assist-switch.tsx';
import { useInterval, useShortcuts } from '../parts/hooks.ts';

const POLL_EVERY_MS = 500;
const OFFER_MS = 15_000;
const KEY = { code: 'KeyH', name: 'H' };

/** True for a while, once in a match, when the player keeps falling without the assist. */
export function useAssistOffer(game: GamePresentation, client: MatchClient, hasAssist: boolean): boolean {
  const [offeredIn, setOfferedIn] = useState<MatchClient>();
  const [expiredIn, setExpiredIn] = useState<MatchClient>();
  useInterval(() => {
    const { seat, state } = client;
    if (seat && !seat.assist && !hasAssist && game.keepsFalling?.(state, seat)) setOfferedIn(client);
  }, POLL_EVERY_MS);
  useEffect(() => {
    const timer = setTimeout(() => setExpiredIn(offeredIn), OFFER_MS);
    return () => clearTimeout(timer);
  }, [offeredIn]);
  return offeredIn === client && expiredIn !== client;
}

/** Goes in the status line. The button takes no focus, so the ship's keys keep working. */
export function AssistOffer({ game, hasAssist }: { game: GamePresentation; hasAssist: boolean }): VNode {
  const isKeyFree = !bindingFor(game, KEY.code);
  useShortcuts(({ code }) => code === KEY.code && isKeyFree && setAssist(true));
  if (hasAssist) return <span>{t('assist.accepted')}</span>;
  const showsKey = isKeyFree && (device.value === 'keyboard' || device.value === 'mouse');
  return (
    <span class="assist-offer">
      <span>{t('assist.offer')}</span>
      <button
        type="button"
        class="button primary"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setAssist(true)}
      >
        {showsKey ? t('assist.acceptByKey', { key: KEY.name }) : t('assist.accept')}
      </button>
    </span>
  );
}
