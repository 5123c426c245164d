import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { roundTitle } from '../parts/rules-text.ts';
import { WatchLink } from '../replay/links.tsx';
import type { RoomView } from '../state/room-view.ts';

/** A link to each round of the cup that has been saved. */
export function RoundReplays({ room: { cupReplays, cupRounds } }: { room: RoomView }): VNode | null {
  if (!cupReplays.some(Boolean)) return null;
  return (
    <ol class="row chips round-replays" aria-label={t('cup.replays')}>
      {cupReplays.map((replayId, index) => {
        const round = `${index + 1}. ${roundTitle(cupRounds[index] ?? '')}`;
        return (
          replayId && (
            <li key={replayId}>
              <WatchLink replayId={replayId} label={t('cup.watch', { round })} caption={round} />
            </li>
          )
        );
      })}
    </ol>
  );
}
