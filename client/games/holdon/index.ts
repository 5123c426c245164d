import { holdon } from '../../../shared/games/holdon/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { formatTime } from './format-time.ts';

export const holdonGame: GamePresentation = {
  rules: holdon,
  text: {
    title: 'Hold On',
    tagline: 'How many seconds can you last?',
    howToPlay:
      'Keep your red block away from the four blue ones. They speed up, and one touch is the end. The last one in wins.',
    scoreLabel: 'Time',
    speed: 'Speed',
    fasterIn: 'Faster in {seconds}',
    faster: 'Faster!',
    nearMiss: 'Close!',
    out: 'You are out: a blue block touched you. Watch the others, and play again in the next match.',
    lasted: 'You lasted {time}',
  },
  controls: { steering: { mouse: 'drag', touch: 'drag', keyPixelsPerTick: 5, perAxis: true }, actions: [] },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  formatScore: formatTime,
};
