import { seconds } from '../../protocol/timing.ts';
import type { Script } from '../../sim/script.ts';
import { isOnField } from '../../sim/world-view.ts';
import { PatternSet } from '../bullets/ammo.ts';
import { bullets, burst, fan, flower, fly, stack } from '../bullets/index.ts';
import type { TeamAttackId } from '../ids.ts';
import { type Attack, type AttackSpec, attack, type BossContext } from '../script/attack.ts';
import { TaskEvent } from './state.ts';
import { clearTask, playTask, type Task } from './task.ts';

const FIRST_TASK_TICKS = seconds(0.75);
const EXPOSED_TICKS = seconds(5);
const AFTER_FAILURE_TICKS = seconds(3.5);
const TASK_POINTS = 300;
const BACKLASH_WAVES = 3;
const BACKLASH_GAP_TICKS = 26;

/** The answer to a failed task. It is the same in every attack, so that players learn what it means. */
export const BACKLASH = new PatternSet('backlash', (by) => ({
  rings: bullets('orb-red', fly(flower(by(6, 8, 10), by(4, 6, 6), 2.6, 0.25), { pace: burst(20) })),
  spears: bullets('shard-red', stack(by(3, 4, 5), fan(by(3, 5, 7), by(40, 48, 60), 3.8))),
}));

export interface TeamAttack extends Attack {
  readonly id: TeamAttackId;
  readonly task: Task;
}

/**
 * An attack in which the boss is shielded until the team does a task. It is then exposed for a few seconds, and sets
 * the task again. `play` is the fire that goes on throughout.
 */
export function teamAttack<Name extends string>(
  id: TeamAttackId,
  task: Task,
  spec: Pick<AttackSpec<Name>, 'hp' | 'ammo' | 'play'>,
): TeamAttack {
  const fire = attack(id, spec);
  return {
    ...fire,
    id,
    task,
    play(context) {
      context.setShield(true);
      context.onEnd(() => clearTask(context.fight.world));
      context.run(setTasks(context, id, task));
      fire.play(context);
    },
  };
}

function* setTasks(context: BossContext, id: TeamAttackId, task: Task): Script {
  const { boss, by, fight, setShield } = context;
  const { world, team } = fight;
  const { state } = world;
  yield FIRST_TASK_TICKS;
  for (;;) {
    const outcome = yield* playTask(world, by, id, task);
    clearTask(world);
    if (outcome === 'done') {
      world.emit(TaskEvent.done, state.tick, boss.at(state.tick));
      world.ceaseFire();
      for (const { seat, scorecard } of team.ships) if (isOnField(seat)) scorecard.award(TASK_POINTS);
      setShield(false);
      yield EXPOSED_TICKS;
      setShield(true);
    } else if (outcome === 'failed') {
      world.emit(TaskEvent.failed, state.tick, boss.at(state.tick));
      fireBacklash(context);
      yield AFTER_FAILURE_TICKS;
    } else yield FIRST_TASK_TICKS;
  }
}

function fireBacklash({ boss, difficulty, after, fire, aim }: BossContext): void {
  const { rings, spears } = BACKLASH.at(difficulty);
  for (let wave = 0; wave < BACKLASH_WAVES; wave++) {
    after(wave * BACKLASH_GAP_TICKS, () => {
      fire(boss, rings, wave * 17);
      aim(boss, spears);
    });
  }
}
