import { questionFor } from '../../shared/games/expedition/choices.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { runState } from '../../shared/games/expedition/state.ts';
import { buildOf, UPGRADE_IDS } from '../../shared/games/expedition/upgrades/index.ts';
import { withChoice } from '../../shared/protocol/input.ts';
import { idle, makeInvulnerable, startMatch } from './match.ts';

/** A controller that stands still, and holds the option at `placeOf(question)` unless that is undefined. */
export const answering = (placeOf) => (view, seat, body) => {
  const question = questionFor(view.state, seat);
  const choice = question?.choices[placeOf(question, seat)] ?? 0;
  return { ...idle(view, seat, body), buttons: withChoice(0, choice) };
};

/** An Expedition whose seats idle, and which nothing can hurt unless `canBeHurt`. */
export function startRun({ canBeHurt = false, ...setup } = {}) {
  const match = startMatch(expedition, setup);
  if (!canBeHurt) makeInvulnerable(match);
  const team = runState.of(match.state);
  return Object.assign(match, {
    team,
    toPhase: (phase) => match.runUntil(() => team.runPhase === phase),
    questionOf: (seatIndex = 0) => questionFor(match.state, match.view.seats[seatIndex]),
    offersOf: (seatIndex = 0) => match.questionOf(seatIndex).offers.map((offer) => UPGRADE_IDS[offer]),
    /** Without the evolutions. */
    picksOf: (seatIndex = 0) => buildOf(match.state, { index: seatIndex }).ids.filter((id) => UPGRADE_IDS.includes(id)),
  });
}
