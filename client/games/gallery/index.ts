import type { Crosshair } from '../../../shared/games/gallery/entities.ts';
import { KEY_SPEED_PER_TICK } from '../../../shared/games/gallery/entities.ts';
import { gallery } from '../../../shared/games/gallery/index.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

export const galleryGame: GamePresentation<Crosshair> = {
  rules: gallery,
  text: {
    title: 'Gallery',
    tagline: 'Ten shots a round. Make them count.',
    howToPlay:
      'Put the crosshair on a target and fire. You have ten bullets and 30 seconds a round, and everyone shoots at the same targets.',
    scoreLabel: 'Hits',
    'action.fire': 'Fire',
    round: 'Round',
    time: 'Time',
    roundNumber: 'Round {round}',
    roundScore: 'Your hits in round {round}',
    bestRoundScore: 'Most hits in round {round}',
    question: 'Another round? Shoot a sign ({seconds})',
    waiting: 'Waiting for the others ({seconds})',
    empty: 'Out of bullets. Waiting for the others',
    goOn: 'Go on',
    stop: 'Stop',
  },
  controls: {
    steering: { mouse: 'follow', touch: 'point', keyPixelsPerTick: KEY_SPEED_PER_TICK, perAxis: true },
    actions: [
      { id: 'fire', button: InputButton.primary, keys: ['Space'], padButtons: [0, 7], mouse: 'left', touch: 'tap' },
    ],
  },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
};
