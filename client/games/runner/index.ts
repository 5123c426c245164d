import { runner } from '../../../shared/games/runner/index.ts';
import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import { DUCK, JUMP } from '../../../shared/games/runner/movement.ts';
import { type Art, type Brush, stamp } from '../../render/art.ts';
import type { GamePresentation } from '../presentation.ts';
import { RISE, SCARF } from './fox.ts';
import { GROUND, MESAS, RUINS, SKY } from './landscape-art.ts';
import { CHARGER, MELON } from './obstacle-art.ts';
import { RunnerRenderer } from './renderer.ts';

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
  paintCard,
  stats: [{ label: 'health', of: (seat) => seat.hp }],
  createRenderer: (ctx) => new RunnerRenderer(ctx),
};

function paintCard(brush: Brush): void {
  stamp(brush, SKY, 290, 100, 0.58);
  stamp(brush, MESAS, 200, 128, 0.55);
  stamp(brush, RUINS, 250, 128, 0.55);
  stamp(brush, GROUND, 160, 188, 0.7);
  stamp(brush, MELON[0] as Art, 92, 167, 0.8);
  stamp(brush, CHARGER[2] as Art, 248, 112, 0.72);
  stamp(brush, RISE.art, 96, 76, 0.9);
  stamp(brush, SCARF[1] as Art, 96 + 0.9 * RISE.neck.x, 76 + 0.9 * RISE.neck.y, 0.9, -0.1);
}
