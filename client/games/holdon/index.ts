import { holdon } from '../../../shared/games/holdon/index.ts';
import { ghostState, isGhost } from '../../../shared/sim/ghosts.ts';
import { backInPhrase } from '../../presentation/back-in.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { formatTime } from './format-time.ts';

export const holdonGame: GamePresentation = {
  rules: holdon,
  text: {
    title: 'Hold On',
    tagline: 'How many seconds can you last?',
    howToPlay:
      'Keep your block away from the four blue ones. They speed up, and one touch is the end. The last one in wins.',
    scoreLabel: 'Time',
    speed: 'Speed',
    fasterIn: 'Faster in {seconds}',
    faster: 'Faster!',
    nearMiss: 'Close!',
    out: 'You are out: a blue block touched you. Watch the others, and play again in the next match.',
    lasted: 'You lasted {time}',
    'howToPlay.party':
      'Dodge the blue blocks, and grab clocks for extra time. A touch makes you a ghost for 5 seconds: steer your spiky block into a friend! The most time wins.',
    assist: 'Your block is much smaller, and clocks keep their full value.',
    down: 'You are a ghost! Move to lead your spiky block into a player. A hit brings you back.',
    'twist.swarm': 'Baby blocks',
    'twist.swarm.note': 'The blocks have had babies: nine of them.',
    'twist.rewind': 'Rewind',
    'twist.rewind.note': 'Every few seconds, the blocks run backward.',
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
  controls: { steering: { mouse: 'drag', touch: 'drag', keyPixelsPerTick: 5, perAxis: true }, actions: [] },
  cardOf: (view, seat) => ({ doing: isGhost(seat) ? backInPhrase(view, ghostState.of(seat).returnTick) : undefined }),
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  formatScore: formatTime,
};
