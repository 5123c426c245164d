import type { VNode } from 'preact';
import type { GamePresentation } from '../../games/presentation.ts';
import { gameText } from '../../i18n/index.ts';
import { ControlHints } from './control-hints.tsx';

export function Instructions({ game, withControls = true }: { game: GamePresentation; withControls?: boolean }): VNode {
  return (
    <>
      <h2>{gameText(game, 'title')}</h2>
      <p>{gameText(game, 'howToPlay')}</p>
      {withControls && <ControlHints game={game} />}
    </>
  );
}
