import type { VNode } from 'preact';
import { isDoubleRound } from '../../../shared/party/cup.ts';
import { isolated, t } from '../../i18n/index.ts';
import { choiceOf } from '../lobby/game-choices.ts';
import { CardPicture } from '../parts/card-picture.tsx';
import { roundTitle } from '../parts/rules-text.ts';
import { send } from '../state/connection.ts';
import type { RoomView } from '../state/room-view.ts';

/** The next round's game, or an empty string while it has yet to be picked. */
export function nextGameId({ cupRounds, cupRound, cupChoices, isCupPicked }: RoomView): string {
  return cupChoices.length > 0 && !isCupPicked ? '' : (cupRounds[cupRound + 1] ?? '');
}

export function isPicking(room: RoomView): boolean {
  return !room.isCupPicked && room.locals.some(({ id }) => id === room.cupPickerId);
}

/** Between rounds: what comes next, or the games from which it is being picked. */
export function NextRound({ room }: { room: RoomView }): VNode {
  const gameId = nextGameId(room);
  return (
    <div class="next-round">
      {room.cupChoices.length > 0 ? (
        <Pick room={room} />
      ) : (
        <p class="up-next" role="timer">
          <CardPicture of={choiceOf(gameId).card} />
          {t(room.busy ? 'cup.nextWaiting' : 'cup.next', { game: roundTitle(gameId), seconds: room.secondsLeft })}
        </p>
      )}
      {isDoubleRound(room.cupRound + 1, room.cupRounds.length) && <p class="double-next">{t('cup.doubleNext')}</p>}
    </div>
  );
}

function Pick({ room }: { room: RoomView }): VNode {
  const pickedId = nextGameId(room);
  const canPick = isPicking(room);
  return (
    <>
      <p class={canPick ? 'up-next your-turn' : 'up-next'}>
        <span role="status">{pickStatus(room)}</span>
        {!room.busy && <span role="timer">{t('cup.seconds', { seconds: room.secondsLeft })}</span>}
      </p>
      <fieldset class="cup-choices" aria-label={t('cup.choices')} disabled={!canPick}>
        {room.cupChoices.map((id) => (
          <button
            key={id}
            type="button"
            // A gamepad and the arrow keys start from the first primary control.
            class={canPick ? 'cup-choice primary' : 'cup-choice'}
            aria-pressed={pickedId ? id === pickedId : undefined}
            onClick={() => send({ type: 'pickGame', game: id })}
          >
            <CardPicture of={choiceOf(id).card} />
            <span>{roundTitle(id)}</span>
          </button>
        ))}
      </fieldset>
    </>
  );
}

function pickStatus(room: RoomView): string {
  const picker = room.members.find(({ id }) => id === room.cupPickerId);
  const pickedId = nextGameId(room);
  if (!picker) return pickedId ? t('cup.nextWaiting', { game: roundTitle(pickedId) }) : t('cup.drawing');
  const name = isolated(picker.name);
  if (pickedId) return t('cup.picked', { name, game: roundTitle(pickedId) });
  return picker.isYou && room.locals.length === 1 ? t('cup.youPick') : t('cup.picking', { name });
}
