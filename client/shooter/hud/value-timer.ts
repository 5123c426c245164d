/** Measures how long a value has stayed the same, in frame time. */
export class ValueTimer {
  private value: string | undefined;
  private sinceTick = 0;

  ticksOf(value: string | undefined, now: number): number {
    if (value !== this.value) this.sinceTick = now;
    this.value = value;
    return now - this.sinceTick;
  }
}
