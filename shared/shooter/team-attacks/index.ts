import type { Point } from '../../math/geometry.ts';
import type { Pattern } from '../../motion/pattern.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { huddle } from './huddle.ts';
import { lightningRod } from './lightning-rod.ts';
import { relay } from './relay.ts';
import { rollCall } from './roll-call.ts';
import { scatter } from './scatter.ts';
import { taskState } from './state.ts';
import { BACKLASH, type TeamAttack } from './team-attack.ts';
import { trawl } from './trawl.ts';
import { twinLocks } from './twin-locks.ts';

const BOT_READING_TICKS = seconds(0.75);

export const TEAM_ATTACKS: readonly TeamAttack[] = [huddle, scatter, twinLocks, relay, rollCall, lightningRod, trawl];

export const TEAM_ATTACK_PATTERNS: readonly Pattern[] = [BACKLASH, ...TEAM_ATTACKS].flatMap(({ patterns }) => patterns);

/** Where a bot should be for the task that is set, if it has a part in it. */
export function taskGoalOf(view: WorldView, seat: Seat, ship: Point): Point | undefined {
  const { task, taskStartTick } = taskState.of(view.state);
  if (!task || !isOnField(seat) || view.state.tick < taskStartTick + BOT_READING_TICKS) return undefined;
  const goal = TEAM_ATTACKS.find(({ id }) => id === task)?.task.goalOf(view, seat, ship);
  return goal && { x: goal.x, y: goal.y };
}
