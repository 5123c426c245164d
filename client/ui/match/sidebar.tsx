import type { VNode } from 'preact';
import { useReducer } from 'preact/hooks';
import type { Session } from '../../../shared/net/session.ts';
import { resultOf } from '../../../shared/sim/result.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { LargeInvite } from '../lobby/invite.tsx';
import { useInterval } from '../parts/hooks.ts';
import { MatchTable } from '../results/match-table.tsx';
import type { RoomView } from '../state/room-view.ts';

const REFRESH_EVERY_MS = 1000;

/** Beside the field on a big screen: how to get in, and who is ahead. */
export function Sidebar({ room, game, session }: { room: RoomView; game: GamePresentation; session: Session }): VNode {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useInterval(() => refresh(undefined), REFRESH_EVERY_MS);
  const state = session.match?.state;
  return (
    <div class="sidebar stack">
      <LargeInvite room={room} />
      {state && !game.rules.scoresArePlaces && (
        <MatchTable room={room} game={game} result={resultOf(state, game.rules.scoring)} />
      )}
    </div>
  );
}
