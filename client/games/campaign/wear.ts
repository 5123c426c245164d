import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import { ATTACKS } from '../../../shared/shooter/stages/index.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { MAX_WEAR } from '../../shooter/enemy-art/rig.ts';
import { BOSSES, isEntering, wearByHealth } from '../../shooter/fight/enemies.ts';

/** How damaged an enemy looks. It grows as its health falls, or with each attack for a boss that has several. */
export function wearOf(actor: Actor, match: MatchState): number {
  if (!BOSSES.has(actor.kind) || match.options.get('round') === 'rush') return wearByHealth(actor);
  const { attack: attackId, attacksLeft } = teamState.of(match);
  const entry = ATTACKS.find(({ attack }) => attack.id === attackId);
  if (entry) return Math.min(MAX_WEAR, entry.boss.attacks.indexOf(entry.attack));
  const isTeamAttack = attackId !== undefined;
  return isTeamAttack || isEntering(actor, match) ? 0 : Math.min(MAX_WEAR, MAX_WEAR + 1 - attacksLeft);
}
