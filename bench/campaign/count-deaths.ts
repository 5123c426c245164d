import { campaign } from '../../shared/modes/campaign/index.ts';
import type { Difficulty, StageId } from '../../shared/modes/campaign/outline.ts';
import { shipState } from '../../shared/modes/campaign/state.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import type { Skill } from '../../shared/sim/mode.ts';

/** A lone bot's mean deaths over seeds 1 to `runs`. Its lives are topped up, so that it sees the whole stage. */
export function meanDeaths(stage: StageId, skill: Skill, difficulty: Difficulty, runs: number): number {
  let deaths = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const match = HeadlessMatch.ofBots(campaign, 1, { seed, options: { difficulty, practice: stage } }, skill);
    const seat = match.scene.seats[0] as Seat;
    while (!match.isOver) {
      seat.hp = 3;
      match.step();
    }
    deaths += shipState.of(seat).deaths;
  }
  return deaths / runs;
}
