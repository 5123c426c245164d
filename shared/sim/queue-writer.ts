import type { ArraySchema } from '@colyseus/schema';

/** Syncs a list whose items never change, and which gains them at its end and loses them at its start. */
export class QueueWriter<Item, Synced> {
  private readonly written: Item[] = [];

  constructor(
    private readonly list: ArraySchema<Synced>,
    private readonly Type: new (item: NoInfer<Item>) => Synced,
  ) {}

  write(items: ArrayLike<Item>): void {
    const { written, list } = this;
    while (written.length > 0 && written[0] !== items[0]) {
      written.shift();
      list.shift();
    }
    while (written.length < items.length) {
      const item = items[written.length] as Item;
      written.push(item);
      list.push(new this.Type(item));
    }
  }
}
