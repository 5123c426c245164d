import { type MatchState, NO_ID } from '../../protocol/match-state.ts';
import { teamState } from '../../shooter/fight/state.ts';
import { STAGE_IDS } from '../../shooter/ids.ts';
import { KINDS } from '../../shooter/kinds.ts';
import { STAGES } from '../../shooter/stages/index.ts';
import type { GameOptions } from '../../sim/game-rules.ts';
import { declareMatchState, integer, oneOf } from '../../sim/game-state.ts';
import type { WorldView } from '../../sim/world-view.ts';

export interface BossProgress {
  /** The kind of the boss or mid-boss that the team is fighting. */
  boss: string | undefined;
  /** Over all of its attacks. */
  bossPercentLeft: number;
}

const BOSSES = STAGES.flatMap(({ midBoss, boss }) => [midBoss, boss]);
export const NO_BOSS: BossProgress = { boss: undefined, bossPercentLeft: 0 };

/** The fight in which the whole team went down. It is kept because the offer to continue clears the field. */
export const defeatState = declareMatchState<BossProgress>({
  boss: oneOf([undefined, ...BOSSES.map(({ kind }) => kind.id)]),
  bossPercentLeft: integer,
});

export function bossProgressOf(state: MatchState): BossProgress {
  const { phase, bossId, attacksLeft } = teamState.of(state);
  const actor = bossId === NO_ID ? undefined : state.actors.find(({ id }) => id === bossId);
  const entry = actor && BOSSES.find(({ kind }) => kind === KINDS[actor.kind]);
  if (phase === 'continue') {
    const { boss, bossPercentLeft } = defeatState.of(state);
    return { boss, bossPercentLeft };
  }
  if (!actor || !entry || actor.hp === 0) return NO_BOSS;
  const isEntering = actor.maxHp === entry.kind.hp;
  const share = isEntering ? 1 : (attacksLeft + actor.hp / actor.maxHp) / entry.attacks.length;
  return { boss: entry.kind.id, bossPercentLeft: Math.min(100, Math.ceil(100 * share)) };
}

/** The stage that the team is in, or the next one once it has cleared that. Practice reaches nothing. */
export function reachedStage({ state, options }: WorldView): GameOptions {
  const { stage, phase } = teamState.of(state);
  const id = STAGE_IDS[phase === 'breakdown' ? stage : stage - 1];
  return id && options.practice === 'off' ? { stage: id } : {};
}
