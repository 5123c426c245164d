import { runner } from '../../../shared/games/runner/index.ts';
import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import { DUCK, JUMP } from '../../../shared/games/runner/movement.ts';
import { fullHpOf } from '../../../shared/games/runner/party-entities.ts';
import { ghostState, isGhost } from '../../../shared/sim/ghosts.ts';
import { backInPhrase } from '../../presentation/back-in.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { pictureFor } from './layout.ts';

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
    'howToPlay.party':
      'Jump the melons and boars, duck the pillars, and catch coins at the top of a jump. With no health left you are a ghost for 6 seconds: drop boars and pillars on your friends! The most points win.',
    assist: 'Obstacles are easier to clear and do half the damage, and coins are worth more.',
    down: 'You are a ghost! Jump drops a boar, and duck drops a pillar. Hits and pickups bring you back sooner.',
    'action.jump.down': 'Boar',
    'action.duck.down': 'Pillar',
    'twist.stampede': 'Stampede',
    'twist.stampede.note': 'Boars, boars and more boars, in party hats.',
    'twist.feast': 'Melon feast',
    'twist.feast.note': 'Do not jump the melons. Eat them!',
    nearMiss: 'Close!',
    perfect: 'Perfect!',
    yum: 'Yum!',
    sooner: 'Back sooner!',
    dropped: 'On its way!',
    'option.ruleset': 'Rules',
    'option.ruleset.party': 'Party',
    'option.ruleset.original': 'Original',
    backIn: 'Back in {seconds}',
    back: 'Back!',
    gotcha: 'Got {name}!',
    rank: '#{place}',
    'award.ghostHits': 'Scariest ghost',
    'award.ghostHits.figure': 'Hits as a ghost: {count}',
    'award.returns': 'Never gives up',
    'award.returns.figure': 'Returns from being a ghost: {count}',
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
  pictureFor,
  cardOf: (view, seat) => ({
    bar: seat.hp / fullHpOf(view.options),
    doing: isGhost(seat) ? backInPhrase(view, ghostState.of(seat).returnTick) : undefined,
  }),
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  stats: [{ label: 'health', of: (seat) => seat.hp }],
};
