import { SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { GameRules, MatchLogic } from '../../sim/game-rules.ts';
import { RULESET_OPTION, twistOption } from '../../sim/party-options.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { bot } from './bot.ts';
import { generateCourse } from './course.ts';
import {
  damageTo,
  FIELD,
  FINISH_EVENT,
  metresAt,
  OBSTACLES,
  obstacleOf,
  POINTS_PER_HP,
  RUNNER_HP,
  RUNNER_X,
} from './entities.ts';
import { moveRunner, obstaclesHitting, type RunnerBody, runnerBody, STANDING_Y } from './movement.ts';
import { partyRules } from './party.ts';

/** Jump and duck, as far as the finish line. That is wherever the match's time limit puts it. */
export const runner: GameRules<RunnerBody> = {
  id: 'runner',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'individual',
  allowsLateJoin: false,
  awayIsOut: true,
  limitTicks: seconds(300),
  partyRound: { limitTicks: seconds(60) },
  options: { ruleset: RULESET_OPTION, twist: twistOption('stampede', 'feast') },
  variantFor: (options) => (options.ruleset === 'party' ? partyRules : undefined),
  kinds: OBSTACLES,
  patterns: [],
  body: runnerBody,

  startPoint: () => ({ x: RUNNER_X, y: STANDING_Y }),
  move: moveRunner,
  isTouched: obstaclesHitting,
  start,
  bot,
};

function start(world: World): MatchLogic<RunnerBody> {
  return {
    script: announceCourse(world),

    spawnPlayer(seat) {
      seat.hp = RUNNER_HP;
    },

    stepPlayer(seat, from, to, tick) {
      obstaclesHitting(world.view, seat, from, to, tick, (actor) => {
        world.take(actor, seat);
        world.hurt(seat, damageTo(seat, obstacleOf(actor)), tick);
      });
      if (seat.status !== SeatStatus.playing) return;
      seat.score = metresAt(tick);
      if (tick !== world.state.limitTick) return;
      const bonus = seat.hp * POINTS_PER_HP;
      seat.score += bonus;
      world.emit(FINISH_EVENT, tick, seat, seat, bonus);
    },
  };
}

function* announceCourse(world: World): Script {
  for (const { kind, look, enterTick, exitTick } of generateCourse(world.random, world.state.limitTick)) {
    yield enterTick - world.scriptTick;
    world.spawn(kind, { x: FIELD.width, y: kind.y }, { variant: look, lifeTicks: exitTick - enterTick });
  }
}
