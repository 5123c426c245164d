import { bossProgressOf } from '../../../shared/games/campaign/progress.ts';
import type { MatchState, Seat } from '../../../shared/protocol/match-state.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import { STAGE_IDS } from '../../../shared/shooter/ids.ts';
import type { Phrase } from '../../presentation/game-presentation.ts';
import { losesManyLives } from '../../shooter/fight/falling.ts';

/** How far the team got. The boss rush and the practice of an attack go through no stages. */
export function progressOf(state: MatchState): Phrase[] {
  if (!playsStages(state)) return [];
  const { stage: number, phase } = teamState.of(state);
  const { boss, bossPercentLeft: percent } = bossProgressOf(state);
  const values = { number, count: STAGE_IDS.length, stage: { key: `stage.${STAGE_IDS[number - 1]}` } };
  if (phase === 'breakdown') return [{ key: 'progress.cleared', values }];
  const reached = { key: 'progress.reached', values };
  return boss ? [reached, { key: 'progress.boss', values: { boss: { key: `boss.${boss}` }, percent } }] : [reached];
}

export function keepsFalling(state: MatchState, seat: Seat): boolean {
  const isAttackPractice = !playsStages(state) && state.options.get('round') !== 'rush';
  return !isAttackPractice && losesManyLives(state, seat);
}

function playsStages({ options }: MatchState): boolean {
  const practice = options.get('practice');
  return options.get('round') !== 'rush' && (practice === 'off' || STAGE_IDS.some((id) => id === practice));
}
