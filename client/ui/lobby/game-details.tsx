import type { ComponentChildren, VNode } from 'preact';
import { isLocked } from '../../../shared/party/unlocks.ts';
import type { OptionSpec } from '../../../shared/sim/game-rules.ts';
import { findGame } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { ControlHints } from '../parts/control-hints.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { type Choice, Segmented, Select } from '../parts/fields.tsx';
import { howToPlayOf, roundTitle } from '../parts/rules-text.ts';
import { send } from '../state/connection.ts';
import type { RoomView } from '../state/room-view.ts';
import { CupPicker } from './cup-picker.tsx';
import { choiceOf } from './game-choices.ts';

const MAX_SEGMENTS = 4;

/** The selected game: how it is played, and its options. */
export function GameDetails({ room }: { room: RoomView }): VNode {
  return (
    <div class="panel game-details">
      <Description room={room} />
      <Options room={room} />
    </div>
  );
}

/** For a big screen, which has room only for what has been chosen. */
export function GameSummary({ room }: { room: RoomView }): VNode {
  const chosen = chosenOptions(room);
  return (
    <div class="panel game-details">
      <Description room={room}>
        {room.isHost && chosen.length > 0 && (
          <DialogButton icon="pencil" label={t('lobby.gameOptions')} title={choiceOf(room.selection).title} wide>
            {() => <Options room={room} />}
          </DialogButton>
        )}
      </Description>
      <p class="chosen-options">
        {chosen.map((choice, index) => (
          <span key={index}>{choice}</span>
        ))}
      </p>
    </div>
  );
}

function chosenOptions({ selection, options, cupPicks }: RoomView): string[] {
  const game = findGame(selection);
  if (!game)
    return cupPicks.length > 0 ? cupPicks.map((id, index) => `${index + 1}. ${roundTitle(id)}`) : [t('cup.shuffle')];
  return optionsOf(game).map(([key, spec]) =>
    t('lobby.chosen', {
      option: gameText(game, `option.${key}`),
      choice: gameText(game, `option.${key}.${options[key] ?? spec.default}`),
    }),
  );
}

function optionsOf(game: GamePresentation): [string, OptionSpec][] {
  return Object.entries(game.rules.options).filter(([, spec]) => !spec.isCupOnly);
}

function Description({ room, children }: { room: RoomView; children?: ComponentChildren }): VNode {
  const { title, howToPlay, isCooperative } = choiceOf(room.selection);
  const game = findGame(room.selection);
  return (
    <div class="stack">
      <div class="row">
        <h2>{title}</h2>
        <span class="tag">{t(isCooperative ? 'lobby.cooperative' : 'lobby.versus')}</span>
        {children}
      </div>
      <p>{game ? howToPlayOf(game, room.options) : howToPlay}</p>
      {game && room.you?.role !== 'screen' && <ControlHints game={game} />}
    </div>
  );
}

function Options({ room }: { room: RoomView }): VNode {
  const game = findGame(room.selection);
  return game ? <GameOptions room={room} game={game} /> : <CupPicker room={room} />;
}

function GameOptions({ room, game }: { room: RoomView; game: GamePresentation }): VNode {
  const choiceFor = (key: string, value: string): Choice<string> => {
    const label = gameText(game, `option.${key}.${value}`);
    const disabled = isLocked(room.unlocked, game.rules, key, value);
    return { value, label: disabled ? t('lobby.notReached', { choice: label }) : label, disabled };
  };
  return (
    <div class="stack">
      {optionsOf(game).map(([key, { values, default: initial }]) => {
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
