import { findRulesVersion } from '../../shared/games/earlier-rules.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import type { RecordedSetup } from '../../shared/replay/header.ts';
import type { InputLog } from '../../shared/replay/input-log.ts';
import { LogPlayer, matchSetupOf } from '../../shared/replay/log-player.ts';
import type { StateHash } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import type { Match } from '../../shared/sim/match.ts';
import { runInSlices } from './slices.ts';

const MAX_TRIES = 3;

/**
 * Simulates a match that cannot go on, as far as its log is sound, and stops it there. Returns what `record` made for
 * the simulation that worked. Throws if no part of the match can be simulated.
 */
export async function salvage<Recording>(
  setup: RecordedSetup,
  openLog: () => InputLog,
  record: (match: Match, hash: StateHash | undefined) => Recording,
): Promise<Recording> {
  const rules = findRulesVersion(setup.game, setup.rulesVersion);
  if (!rules) throw new Error(`This release lacks version ${setup.rulesVersion} of the rules of ${setup.game}.`);
  let lastTick = Number.POSITIVE_INFINITY;
  for (let tries = 1; ; tries++) {
    const match = new HeadlessMatch(rules, matchSetupOf(setup));
    const recording = record(match, rules.hash);
    const player = new LogPlayer(match, setup.players, openLog(), rules.hash);
    let checkedTick = Number.NEGATIVE_INFINITY;
    try {
      await runInSlices(() => {
        const hasStepped = match.state.tick < lastTick && player.step();
        if (player.uncheckedTicks === 1 && match.state.tick > 1 - setup.countdownTicks)
          checkedTick = match.state.tick - 1;
        return hasStepped;
      });
      // The log of a step that threw ends in inputs that were never applied.
      for (const { index } of match.view.seats) match.forgetInputs(index);
      if (!match.state.outcome) match.stop();
      match.runTo();
      return recording;
    } catch (error) {
      if (tries === MAX_TRIES || !Number.isFinite(checkedTick)) throw error;
      // Late inputs are still applied after a stop, so a further try ends earlier.
      lastTick = checkedTick - (tries - 1) * TICKS_PER_SECOND;
    }
  }
}
