/** An upright rectangle. It starts empty, which is inside out. */
export class Box {
  left = Number.POSITIVE_INFINITY;
  right = Number.NEGATIVE_INFINITY;
  top = Number.POSITIVE_INFINITY;
  bottom = Number.NEGATIVE_INFINITY;

  empty(): void {
    this.left = this.top = Number.POSITIVE_INFINITY;
    this.right = this.bottom = Number.NEGATIVE_INFINITY;
  }

  include({ left, right, top, bottom }: Box): void {
    this.left = Math.min(this.left, left);
    this.right = Math.max(this.right, right);
    this.top = Math.min(this.top, top);
    this.bottom = Math.max(this.bottom, bottom);
  }

  /** Many boxes are kept side by side in one flat array, four numbers to each. `spare` widens it on every side. */
  store(values: Float32Array, at: number, spare: number): void {
    values[at] = this.left - spare;
    values[at + 1] = this.right + spare;
    values[at + 2] = this.top - spare;
    values[at + 3] = this.bottom + spare;
  }

  load(values: Float32Array, at: number): this {
    this.left = values[at] as number;
    this.right = values[at + 1] as number;
    this.top = values[at + 2] as number;
    this.bottom = values[at + 3] as number;
    return this;
  }
}

export const VALUES_PER_BOX = 4;
