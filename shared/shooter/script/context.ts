import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import { DOWN, degrees } from '../../math/trig.ts';
import type { Pattern } from '../../motion/pattern.ts';
import { Ease } from '../../protocol/match-state.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Script, Task } from '../../sim/script.ts';
import type { FireOptions, World } from '../../sim/world.ts';
import type { Difficulty } from '../difficulty.ts';
import { type ByDifficulty, byDifficulty } from '../difficulty.ts';

/** The helpers that an attack or an enemy is scripted with. They need no `this`. `stop` ends all that they started. */
export interface ScriptContext {
  readonly difficulty: Difficulty;
  readonly by: ByDifficulty;
  readonly random: Random;
  /** `angle` is in degrees, clockwise from straight down. */
  fire(source: Actor | Point, pattern: Pattern, angle?: number, options?: FireOptions): void;
  /** Fires at each player in turn. */
  aim(source: Actor, pattern: Pattern, options?: FireOptions): void;
  /** The position of the player whose turn it is to be aimed at. */
  target(): Point;
  /** Moves smoothly, bowing `bend` pixels to its right. */
  glide(actor: Actor, to: Point, ticks: number, bend?: number): void;
  /** Repeats an action, and passes it 0, 1, 2 and so on. */
  every(ticks: number, action: (index: number) => void, firstAfterTicks?: number): void;
  after(ticks: number, action: () => void): void;
  run(script: Script): Task;
  /** A child context. It stops when this one does, or when its owner is gone. */
  branch(owner?: Actor): ScriptContext;
  stop(): void;
}

export function createScriptContext(
  world: World,
  difficulty: Difficulty,
  owner?: Actor,
  ancestorTasks: readonly Task[][] = [],
): ScriptContext {
  const tasks: Task[] = [];
  const lists = [...ancestorTasks, tasks];
  const run = (script: Script): Task => {
    const task = world.run(script, owner);
    for (const list of lists) list.push(task);
    return task;
  };
  return {
    difficulty,
    by: byDifficulty(difficulty),
    random: world.random,
    fire: (source, pattern, angle = 0, options = {}) => world.fire(source, pattern, DOWN + degrees(angle), options),
    aim: (source, pattern, options) => world.fireAimed(source, pattern, options),
    target: () => world.nextTarget(),
    glide: (actor, to, ticks, bend = 0) => world.move(actor, to, ticks, { ease: Ease.inOut, bend }),
    every: (ticks, action, firstAfterTicks = 0) => run(repeat(Infinity, ticks, firstAfterTicks, action)),
    after: (ticks, action) => run(repeat(1, 0, ticks, action)),
    run,
    branch: (branchOwner = owner) => createScriptContext(world, difficulty, branchOwner, lists),
    stop(): void {
      for (const task of tasks) task.done = true;
    },
  };
}

function* repeat(times: number, ticks: number, firstAfterTicks: number, action: (index: number) => void): Script {
  yield firstAfterTicks;
  for (let index = 0; index < times; index++) {
    action(index);
    yield ticks;
  }
}

/** The item at an index, wrapping round at the end of the list. */
export function cycle<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}
