/** Presses that come faster than ticks are queued, up to this many. */
const MAX_WAITING_PRESSES = 3;

/** Turns one button's events into one state for each tick. Even the shortest press is down for a tick. */
export class ButtonBuffer {
  private readonly holders = new Set<string>();
  private waitingPresses = 0;
  private wasDown = false;

  get hasWaitingPress(): boolean {
    return this.waitingPresses > 0;
  }

  /** `holder` names a key, a finger or a pad's button. The button is down while any of them holds it. */
  set(holder: string, isDown: boolean): void {
    if (isDown && this.holders.size === 0) this.tap();
    if (isDown) this.holders.add(holder);
    else this.holders.delete(holder);
  }

  tap(): void {
    this.waitingPresses = Math.min(MAX_WAITING_PRESSES, this.waitingPresses + 1);
  }

  dropPresses(): void {
    this.waitingPresses = 0;
  }

  reset(): void {
    this.holders.clear();
    this.dropPresses();
  }

  /** Call once for each tick. */
  sample(): boolean {
    if (this.waitingPresses === 0) this.wasDown = this.holders.size > 0;
    else this.wasDown = !this.wasDown;
    if (this.wasDown && this.waitingPresses > 0) this.waitingPresses--;
    return this.wasDown;
  }
}
