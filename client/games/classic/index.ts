import { classicState } from '../../../shared/games/classic/entities.ts';
import { classic } from '../../../shared/games/classic/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { squadronCard } from '../../shooter/party/player-card.ts';
import { SQUADRON_TEXT } from '../../shooter/party/text.ts';

export const classicGame: GamePresentation = {
  rules: classic,
  text: {
    ...SQUADRON_TEXT,
    title: 'Classic',
    tagline: 'Hold the line against endless raiders.',
    howToPlay:
      'Steer your plane. It fires by itself. Three hits down a raider, and ramming one costs half your health.',
    'howToPlay.party':
      'Steer your plane. It fires by itself. Raiders, stars and near misses build your streak, and a hit ends it. If you fall, you are back in 3 seconds.',
    'twist.bumpers': 'Bumper planes',
    'twist.bumpers.note': 'The guns are jammed and the raiders are balloons. Fly into them!',
    'twist.giants': 'Giants',
    'twist.giants.note': 'The raiders are enormous, and take a great many hits.',
    scoreLabel: 'Score',
    kills: 'Kills',
    reached: 'The team reached level {level}.',
    teamKills: 'Team kills',
    health: 'Health',
    level: 'Level {level}',
    levelUp: 'The raiders press harder',
  },
  controls: { steering: { mouse: 'follow', touch: 'drag', keyPixelsPerTick: 8, perAxis: false }, actions: [] },
  cardOf: squadronCard,
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  downKey: () => 'down.party',
  highlights: (state) => [{ key: 'reached', values: { level: classicState.of(state).pressure + 1 } }],
};
