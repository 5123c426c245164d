import { campaign } from '../../../shared/games/campaign/index.ts';
import { isRush } from '../../../shared/games/campaign/rush/state.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { shipState } from '../../../shared/shooter/fight/state.ts';
import { STAGE_IDS } from '../../../shared/shooter/ids.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { shooterControls } from '../../shooter/controls.ts';
import { fightCard } from '../../shooter/fight/player-card.ts';
import { FIGHT_TEXT } from '../../shooter/fight/text.ts';
import { keepsFalling, progressOf } from './progress.ts';
import { text } from './text.ts';

export const campaignGame: GamePresentation = {
  rules: campaign,
  text,
  sharedText: FIGHT_TEXT,
  controls: shooterControls({ id: 'bomb' }),
  stats: [
    { label: 'tally.graze', of: (seat) => shipState.of(seat).graze },
    { label: 'tally.rescues', of: (seat) => shipState.of(seat).rescues },
    { label: 'tally.deaths', of: (seat) => shipState.of(seat).deaths },
  ],
  highlights: progressOf,
  keepsFalling,
  cardOf(view, seat) {
    const card = fightCard(view, seat);
    // In the boss rush, a ship that is down comes back by itself.
    return isRush(view.options) && seat.status === SeatStatus.down
      ? { ...card, bar: undefined, doing: undefined }
      : card;
  },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  loadTutorial: () => import('../../../shared/games/campaign/tutorial.ts'),
  downKey({ seats, options }) {
    if (isRush(options)) return 'round.down';
    // When nobody is left to revive them, the offer to continue is shown instead.
    return seats.some(({ status }) => status === SeatStatus.playing) ? 'down' : undefined;
  },
  practiceKey: ({ practice }) => (STAGE_IDS.some((id) => id === practice) ? 'practice.stage' : 'practice.attack'),
};
