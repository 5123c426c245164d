import { SPEED_PER_TICK } from '../../../shared/modes/campaign/field.ts';
import { campaign } from '../../../shared/modes/campaign/index.ts';
import { STAGE_IDS } from '../../../shared/modes/campaign/outline.ts';
import { shipState } from '../../../shared/modes/campaign/state.ts';
import { Button } from '../../../shared/protocol/input.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import type { Game } from '../game.ts';
import { paintCard } from './card.ts';
import { text } from './text.ts';
import { CampaignView } from './view.ts';

export const campaignGame: Game = {
  mode: campaign,
  text,
  controls: {
    steering: { mouse: 'follow', touch: 'drag', keyPixelsPerTick: Math.ceil(SPEED_PER_TICK), perAxis: false },
    actions: [
      // Shift is the genre's key, and Z spares Windows players its Sticky Keys prompt.
      {
        id: 'focus',
        button: Button.focus,
        keys: ['ShiftLeft', 'KeyZ'],
        padButtons: [0, 4, 6],
        mouse: 'left',
        touch: 'button',
      },
      {
        id: 'bomb',
        button: Button.secondary,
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
  paintCard,
  // With nobody left to revive them, the field offers a continue.
  downKey: ({ seats }) => (seats.some(({ status }) => status === SeatStatus.playing) ? 'down' : undefined),
  practiceKey: ({ practice }) => (STAGE_IDS.some((id) => id === practice) ? 'practice.stage' : 'practice.attack'),
  createView: (kit) => new CampaignView(kit),
};
