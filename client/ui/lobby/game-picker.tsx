import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { CardPicture } from '../parts/card-picture.tsx';
import { Icon } from '../parts/icon.tsx';
import { send } from '../state/connection.ts';
import type { RoomView } from '../state/room-view.ts';
import { allChoices } from './game-choices.ts';

export function GamePicker({ room }: { room: RoomView }): VNode {
  return (
    <fieldset class="field games" disabled={!room.isHost}>
      <legend>{t(room.isHost ? 'lobby.games' : 'lobby.hostChooses')}</legend>
      <div class="cards">
        {allChoices().map(({ id, title, tagline, card }) => (
          <div key={id} class="card">
            <input
              type="radio"
              class="cover"
              name="game"
              aria-label={title}
              aria-describedby={`tagline-${id}`}
              checked={id === room.selection}
              data-first-focus={id === room.selection || undefined}
              onChange={() => send({ type: 'select', selection: id })}
            />
            <div class="card-face">
              <CardPicture of={card} />
              <strong aria-hidden="true">{title}</strong>
              <small id={`tagline-${id}`}>{tagline}</small>
              <Icon name="check" />
            </div>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
