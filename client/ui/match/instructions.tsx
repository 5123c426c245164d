import type { VNode } from 'preact';
import { gameText } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { ControlHints } from '../parts/control-hints.tsx';

export function Instructions({ game, withControls = true }: { game: GamePresentation; withControls?: boolean }): VNode {
  return (
    <>
      <h2>{gameText(game, 'title')}</h2>
      <p>{gameText(game, 'howToPlay')}</p>
      {withControls && <ControlHints game={game} />}
    </>
  );
}
