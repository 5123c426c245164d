import type { VNode } from 'preact';
import { gameText } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { ControlHints } from '../parts/control-hints.tsx';
import { howToPlayOf, roundTitle, twistOf } from '../parts/rules-text.ts';
import type { RoomView } from '../state/room-view.ts';

interface InstructionsProps {
  room: RoomView;
  game: GamePresentation;
  withControls?: boolean;
}

export function Instructions({ room: { match, cupRounds }, game, withControls = true }: InstructionsProps): VNode {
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
    </>
  );
}
