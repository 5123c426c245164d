import type { StageId } from '../../shared/games/campaign/ids.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { shipState } from '../../shared/games/campaign/state.ts';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Difficulty } from '../../shared/shooter/difficulty.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

/** A lone bot's mean deaths over seeds 1 to `runs`. Its lives are topped up, so that it sees the whole stage. */
export function meanDeaths(stage: StageId, skill: BotSkill, difficulty: Difficulty, runs: number): number {
  let deaths = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const match = HeadlessMatch.ofBots(campaign, 1, { seed, options: { difficulty, practice: stage } }, skill);
    const seat = match.view.seats[0] as Seat;
    while (!match.isOver) {
      seat.hp = 3;
      match.step();
    }
    deaths += shipState.of(seat).deaths;
  }
  return deaths / runs;
}
