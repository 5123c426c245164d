import { classic } from '../../../shared/games/classic/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

export const classicGame: GamePresentation = {
  rules: classic,
  text: {
    title: 'Classic',
    tagline: 'Hold the line against endless raiders.',
    howToPlay:
      'Steer your plane. It fires by itself. Three hits down a raider, and ramming one costs half your health.',
    scoreLabel: 'Kills',
    teamKills: 'Team kills',
    health: 'Health',
    level: 'Level {level}',
    levelUp: 'The raiders press harder',
  },
  controls: { steering: { mouse: 'follow', touch: 'drag', keyPixelsPerTick: 8, perAxis: false }, actions: [] },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
};
