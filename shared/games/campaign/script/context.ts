import type { Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import { DOWN, degrees } from '../../../math/trig.ts';
import type { Pattern } from '../../../motion/pattern.ts';
import { Ease } from '../../../protocol/match-state.ts';
import type { Difficulty } from '../../../shooter/difficulty.ts';
import { type ByDifficulty, byDifficulty } from '../../../shooter/difficulty.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Script, Task } from '../../../sim/script.ts';
import type { FireOptions, World } from '../../../sim/world.ts';

/** What a score is played with. Its functions need no `this`, and all that they start ends with `stop`. */
export interface ScriptContext {
  readonly difficulty: Difficulty;
  readonly by: ByDifficulty;
  readonly random: Random;
  /** `angle` is in degrees, clockwise from straight down. */
  fire(source: Actor | Point, pattern: Pattern, angle?: number, options?: FireOptions): void;
  /** Fires at each player in turn. */
  aim(source: Actor, pattern: Pattern, options?: FireOptions): void;
  /** Where the next player in turn is. */
  target(): Point;
  /** Moves smoothly, bowing `bend` pixels to its right. */
  glide(actor: Actor, to: Point, ticks: number, bend?: number): void;
  /** Repeats an action, counting its beats from 0. */
  every(ticks: number, action: (beat: number) => void, firstAfterTicks?: number): void;
  after(ticks: number, action: () => void): void;
  run(script: Script): Task;
  /** A cue that ends with this one, and with its owner if it has one. */
  branch(owner?: Actor): ScriptContext;
  stop(): void;
}

export function createScriptContext(
  world: World,
  difficulty: Difficulty,
  owner?: Actor,
  elders: readonly Task[][] = [],
): ScriptContext {
  const tasks: Task[] = [];
  const lists = [...elders, tasks];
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

function* repeat(beats: number, ticks: number, firstAfterTicks: number, action: (beat: number) => void): Script {
  yield firstAfterTicks;
  for (let beat = 0; beat < beats; beat++) {
    action(beat);
    yield ticks;
  }
}

/** The entry for a beat, going round and round. */
export function cycle<T>(items: readonly T[], beat: number): T {
  return items[beat % items.length] as T;
}
