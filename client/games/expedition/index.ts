import { questionFor } from '../../../shared/games/expedition/choices.ts';
import { expedition } from '../../../shared/games/expedition/index.ts';
import { Build, type SeatedBody, UPGRADE_IDS } from '../../../shared/games/expedition/upgrades/index.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { SPEED_PER_TICK } from '../../../shared/shooter/field.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { shooterControls } from '../../shooter/controls.ts';
import { losesManyLives } from '../../shooter/fight/falling.ts';
import { fightCard } from '../../shooter/fight/player-card.ts';
import { FIGHT_TEXT } from '../../shooter/fight/text.ts';
import { progressOf } from './progress.ts';
import { text } from './text.ts';

export const expeditionGame: GamePresentation<SeatedBody> = {
  rules: expedition,
  text,
  sharedText: FIGHT_TEXT,
  // Keys must be able to ask for the speed of the fastest build.
  controls: shooterControls({ id: 'bomb' }, SPEED_PER_TICK * new Build(UPGRADE_IDS).speed),
  cardOf(view, seat) {
    const card = fightCard(view, seat);
    return questionFor(view.state, seat) ? { ...card, doing: { key: 'doing.choosing' } } : card;
  },
  highlights: progressOf,
  keepsFalling: losesManyLives,
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  loadChoices: () => import('./choices.ts'),
  loadSummary: () => import('./summary.ts'),
  downKey: ({ seats }) => (seats.some(({ status }) => status === SeatStatus.playing) ? 'down' : undefined),
};
