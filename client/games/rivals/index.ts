import { rivals } from '../../../shared/games/rivals/index.ts';
import { FULL_METER, rivalState, targetOf } from '../../../shared/games/rivals/state.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { shooterControls } from '../../shooter/controls.ts';
import { pictureFor } from './layout.ts';
import { highlights, teamVictory } from './result.ts';
import { text } from './text.ts';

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
  pictureFor,
  cardOf(view, seat) {
    const { meter } = rivalState.of(seat);
    const target = targetOf(view, seat);
    const attacking = target && { key: 'card.attacks', values: { name: [target.name] } };
    return { lives: seat.hp, bar: meter / FULL_METER, doing: isGhost(seat) ? { key: 'ghost' } : attacking };
  },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
};
