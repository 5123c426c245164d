import type { VNode } from 'preact';
import { isLocked } from '../../../shared/party/unlocks.ts';
import { findGame } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { ControlHints } from '../parts/control-hints.tsx';
import { type Choice, Segmented, Select } from '../parts/fields.tsx';
import { howToPlayOf } from '../parts/rules-text.ts';
import { send } from '../state/connection.ts';
import type { RoomView } from '../state/room-view.ts';
import { CupPicker } from './cup-picker.tsx';
import { choiceOf } from './game-choices.ts';

const MAX_SEGMENTS = 4;

/** The selected game: how it is played, and its options. */
export function GameDetails({ room }: { room: RoomView }): VNode {
  const { title, howToPlay, isCooperative } = choiceOf(room.selection);
  const game = findGame(room.selection);
  return (
    <div class="panel game-details">
      <div class="stack">
        <div class="row">
          <h2>{title}</h2>
          <span class="tag">{t(isCooperative ? 'lobby.cooperative' : 'lobby.versus')}</span>
        </div>
        <p>{game ? howToPlayOf(game, room.options) : howToPlay}</p>
        {game && room.you?.role !== 'screen' && <ControlHints game={game} />}
      </div>
      {game ? <GameOptions room={room} game={game} /> : <CupPicker room={room} />}
    </div>
  );
}

function GameOptions({ room, game }: { room: RoomView; game: GamePresentation }): VNode {
  const choiceFor = (key: string, value: string): Choice<string> => {
    const label = gameText(game, `option.${key}.${value}`);
    const disabled = isLocked(room.unlocked, game.rules, key, value);
    return { value, label: disabled ? t('lobby.notReached', { choice: label }) : label, disabled };
  };
  return (
    <div class="stack">
      {Object.entries(game.rules.options)
        .filter(([, spec]) => !spec.isCupOnly)
        .map(([key, { values, default: initial }]) => {
          const Field = values.length > MAX_SEGMENTS ? Select : Segmented;
          return (
            <Field
              key={key}
              label={gameText(game, `option.${key}`)}
              value={room.options[key] ?? initial}
              choices={values.map((value) => choiceFor(key, value))}
              disabled={!room.isHost}
              onChange={(value: string) => send({ type: 'option', key, value })}
            />
          );
        })}
    </div>
  );
}
