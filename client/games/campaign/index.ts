import { STAGE_IDS } from '../../../shared/games/campaign/ids.ts';
import { campaign } from '../../../shared/games/campaign/index.ts';
import { shipState } from '../../../shared/games/campaign/state.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { SPEED_PER_TICK } from '../../../shared/shooter/field.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { text } from './text.ts';

export const campaignGame: GamePresentation = {
  rules: campaign,
  text,
  controls: {
    steering: { mouse: 'follow', touch: 'drag', keyPixelsPerTick: Math.ceil(SPEED_PER_TICK), perAxis: false },
    actions: [
      // Shift is the genre's key, and Z spares Windows players its Sticky Keys prompt.
      {
        id: 'focus',
        button: InputButton.focus,
        keys: ['ShiftLeft', 'KeyZ'],
        padButtons: [0, 4, 6],
        mouse: 'left',
        touch: 'button',
      },
      {
        id: 'bomb',
        button: InputButton.secondary,
        keys: ['KeyX', 'Space'],
        padButtons: [1, 5, 7],
        mouse: 'right',
        touch: 'button',
      },
    ],
  },
  stats: [
    { label: 'tally.graze', of: (seat) => shipState.of(seat).graze },
    { label: 'tally.rescues', of: (seat) => shipState.of(seat).rescues },
    { label: 'tally.deaths', of: (seat) => shipState.of(seat).deaths },
  ],
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  // With nobody left to revive them, the field offers a continue.
  downKey: ({ seats }) => (seats.some(({ status }) => status === SeatStatus.playing) ? 'down' : undefined),
  practiceKey: ({ practice }) => (STAGE_IDS.some((id) => id === practice) ? 'practice.stage' : 'practice.attack'),
};
