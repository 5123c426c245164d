import { rivals } from '../../../shared/games/rivals/index.ts';
import { FULL_METER, rivalState } from '../../../shared/games/rivals/state.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { shooterControls } from '../../shooter/controls.ts';
import { highlights, teamVictory } from './result.ts';
import { text } from './text.ts';

/** A larger space shows the same picture enlarged. In a smaller one, a unit of the picture is a CSS pixel. */
const LARGEST_PICTURE = { width: 540, height: 720 };

export const rivalsGame: GamePresentation = {
  rules: rivals,
  text,
  controls: shooterControls({ id: 'signature', isReady: (seat) => rivalState.of(seat).meter >= FULL_METER }),
  stats: [
    { label: 'tally.sent', of: (seat) => rivalState.of(seat).powerSent },
    { label: 'tally.hits', of: (seat) => rivalState.of(seat).hitsLanded },
  ],
  highlights,
  teamVictory,
  pictureFor({ width, height }) {
    const zoom = Math.max(1, Math.min(width / LARGEST_PICTURE.width, height / LARGEST_PICTURE.height));
    return { width: width / zoom, height: height / zoom };
  },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
};
