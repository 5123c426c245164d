import type { Seat } from '../../protocol/match-state.ts';
import type { RulesVariant } from '../../sim/game-rules.ts';
import { ghostAwards, hasVictim, isGhost, RETURN_SHIELD_TICKS } from '../../sim/ghosts.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { RUNNER_X } from './entities.ts';
import type { RunnerBody } from './movement.ts';
import { partyBot } from './party-bot.ts';
import { PARTY_KINDS, runnerState } from './party-entities.ts';
import { PartyLogic } from './party-logic.ts';

/** With no health left you are a ghost for some seconds, and the most points win. */
export const partyRules: RulesVariant<RunnerBody> = {
  awayIsOut: false,
  protection: { onJoinTicks: RETURN_SHIELD_TICKS },
  kinds: PARTY_KINDS,
  start: (world) => new PartyLogic(world),
  bot: partyBot,
  awards: ghostAwards,
  isIdle: (view, seat) => !isOnField(seat) && !(isGhost(seat) && canGhostAct(view, seat)),
};

/** Whether it can drop something on somebody, or sees a pickup coming. */
function canGhostAct(view: WorldView, seat: Seat): boolean {
  const { tick } = view.state;
  if (tick >= runnerState.of(seat).dropTick && hasVictim(view)) return true;
  return view.actors.some(
    (actor) => !actor.kind.harmful && actor.isLive(tick) && actor.existsFor(seat) && actor.at(tick).x > RUNNER_X,
  );
}
