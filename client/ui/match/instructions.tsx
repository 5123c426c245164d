import type { VNode } from 'preact';
import { gameText, t } from '../../i18n/index.ts';
import { device } from '../../input/device.ts';
import { pressName } from '../../input/hints.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { ControlHints } from '../parts/control-hints.tsx';
import { Icon } from '../parts/icon.tsx';
import { howToPlayOf, roundTitle, twistOf } from '../parts/rules-text.ts';
import { localPlayers } from '../state/couch.ts';
import { playersOf, type RoomView } from '../state/room-view.ts';

interface InstructionsProps {
  room: RoomView;
  game: GamePresentation;
  withControls?: boolean;
}

export function Instructions({ room, game, withControls = true }: InstructionsProps): VNode {
  const { match, cupRounds } = room;
  const isCupRound = cupRounds.length > 0;
  const twist = twistOf(game, match?.options);
  return (
    <>
      <h2>{isCupRound ? roundTitle(game.rules.id) : gameText(game, 'title')}</h2>
      <p>{howToPlayOf(game, match?.options ?? {}, isCupRound)}</p>
      {twist && (
        <p class="twist">
          <strong>{twist.title}</strong> {twist.note}
        </p>
      )}
      {withControls && <ControlHints game={game} />}
      {withControls && playersOf(room).length > 1 && <FlashHint game={game} />}
    </>
  );
}

/** A touch screen has a button for it, beside the menu's. */
function FlashHint({ game }: { game: GamePresentation }): VNode | null {
  const inputs = new Set(
    localPlayers.value.flatMap(({ devices }) => {
      const name = pressName(game, 'flash', devices);
      return name || (device.value === 'touch' && devices.hasPointer) ? name : [];
    }),
  );
  if (inputs.size === 0) return null;
  return (
    <ul class="hints">
      <li>
        {t('match.flash')}
        {Array.from(inputs, (name) => (
          <kbd key={name}>{name || <Icon name="eye" />}</kbd>
        ))}
      </li>
    </ul>
  );
}
