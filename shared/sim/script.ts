/** A generator that yields how many ticks to wait. */
export type Script = Generator<number, void, void>;

export interface Task {
  readonly script: Script;
  wakeTick: number;
  done: boolean;
  /** The task stops as soon as this returns false. */
  readonly isWanted: (() => boolean) | undefined;
}

/** Runs scripts in the order in which they were started. */
export class Scheduler {
  private tasks: Task[] = [];

  start(script: Script, wakeTick: number, isWanted?: () => boolean): Task {
    const task: Task = { script, wakeTick, done: false, isWanted };
    this.tasks.push(task);
    return task;
  }

  /** A task that is started during the run, and is already due, also runs. */
  run(tick: number): void {
    let anyDone = false;
    for (const task of this.tasks) {
      while (!task.done && task.wakeTick <= tick) {
        const step = task.isWanted?.() === false ? undefined : task.script.next();
        if (!step || step.done) task.done = true;
        else task.wakeTick = tick + step.value;
      }
      anyDone ||= task.done;
    }
    if (anyDone) this.tasks = this.tasks.filter((task) => !task.done);
  }
}

/** A script that does one thing, after a wait. */
export function* after(ticks: number, action: () => void): Script {
  yield ticks;
  action();
}

export function* waitUntil(condition: () => boolean): Script {
  while (!condition()) yield 1;
}
