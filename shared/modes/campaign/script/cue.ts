import type { Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import { DOWN, degrees } from '../../../math/trig.ts';
import type { Pattern } from '../../../motion/pattern.ts';
import { Ease } from '../../../protocol/match-state.ts';
import type { Figure } from '../../../sim/figure.ts';
import type { Script, Task } from '../../../sim/script.ts';
import type { FireOptions, World } from '../../../sim/world.ts';
import { type By, byDifficulty } from '../bullets/ammo.ts';
import type { Difficulty } from '../outline.ts';

/** What a score is played with. Its functions need no `this`, and all that they start ends with `stop`. */
export interface Cue {
  readonly difficulty: Difficulty;
  readonly by: By;
  readonly random: Random;
  /** `angle` is in degrees, clockwise from straight down. */
  fire(source: Figure | Point, pattern: Pattern, angle?: number, options?: FireOptions): void;
  /** Fires at each player in turn. */
  aim(source: Figure, pattern: Pattern, options?: FireOptions): void;
  /** Where the next player in turn is. */
  target(): Point;
  /** Moves smoothly, bowing `bend` pixels to its right. */
  glide(figure: Figure, to: Point, ticks: number, bend?: number): void;
  /** Repeats an action, counting its beats from 0. */
  every(ticks: number, action: (beat: number) => void, firstAfterTicks?: number): void;
  after(ticks: number, action: () => void): void;
  run(script: Script): Task;
  /** A cue that ends with this one, and with its owner if it has one. */
  branch(owner?: Figure): Cue;
  stop(): void;
}

export function createCue(world: World, difficulty: Difficulty, owner?: Figure, elders: readonly Task[][] = []): Cue {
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
    glide: (figure, to, ticks, bend = 0) => world.move(figure, to, ticks, { ease: Ease.inOut, bend }),
    every: (ticks, action, firstAfterTicks = 0) => run(repeat(Infinity, ticks, firstAfterTicks, action)),
    after: (ticks, action) => run(repeat(1, 0, ticks, action)),
    run,
    branch: (branchOwner = owner) => createCue(world, difficulty, branchOwner, lists),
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

/** Left of the screen's middle, or right. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

/** Left on even beats, and right on odd ones. */
export function sideOf(beat: number): Side {
  return beat % 2 === 0 ? -1 : 1;
}

/** Fires from this far to one side of the source. The right side is the left's mirror image. */
export function wing(side: Side, pixels = 0): FireOptions {
  return { offset: { x: side * pixels, y: 0 }, mirrored: side > 0 };
}

/** The entry for a beat, going round and round. */
export function cycle<T>(items: readonly T[], beat: number): T {
  return items[beat % items.length] as T;
}
