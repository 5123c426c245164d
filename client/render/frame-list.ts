/** A list that is filled again for each frame. It reuses its items, so set every field of one that is added. */
export class FrameList<T> {
  count = 0;
  private readonly items: T[] = [];

  constructor(private readonly create: () => T) {}

  add(): T {
    if (this.count === this.items.length) this.items.push(this.create());
    return this.at(this.count++);
  }

  at(index: number): T {
    return this.items[index] as T;
  }

  /** Moves the newest item forward, past each one that it comes before. */
  settle(isBefore: (newest: T, other: T) => boolean): void {
    const newest = this.at(this.count - 1);
    let index = this.count - 1;
    for (; index > 0 && isBefore(newest, this.at(index - 1)); index--) this.items[index] = this.at(index - 1);
    this.items[index] = newest;
  }
}
