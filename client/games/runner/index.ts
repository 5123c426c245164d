import { runner } from '../../../shared/games/runner/index.ts';
import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import { DUCK, JUMP } from '../../../shared/games/runner/movement.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

export const runnerGame: GamePresentation<RunnerBody> = {
  rules: runner,
  text: {
    title: 'Runner',
    tagline: 'Jump, duck and outlast the pack.',
    howToPlay:
      'Jump the melons and the boars. Hold duck to slide under the pillars. Health that you bring to the finish line adds to your distance.',
    scoreLabel: 'Score',
    'action.jump': 'Jump',
    'action.duck': 'Duck',
    health: 'Health',
    distance: 'Distance',
    metres: '{metres} m',
    toGo: '{metres} m to go',
    youRan: 'You ran',
    faster: 'Faster!',
    bonus: 'Health bonus +{points}',
  },
  controls: {
    actions: [
      {
        id: 'jump',
        button: JUMP,
        keys: ['KeyK', 'Space', 'ArrowUp'],
        padButtons: [0, 12],
        mouse: 'left',
        touch: 'tap',
      },
      {
        id: 'duck',
        button: DUCK,
        keys: ['KeyJ', 'ArrowDown'],
        padButtons: [1, 13],
        mouse: 'right',
        touch: 'swipeDown',
      },
    ],
  },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  stats: [{ label: 'health', of: (seat) => seat.hp }],
};
