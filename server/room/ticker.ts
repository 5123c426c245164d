import { TICK_MS, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';

export interface Ticking {
  /** `ticks` is more than 1 when the process has fallen behind. */
  advance(ticks: number, isPatchDue: boolean): void;
  crash(error: unknown): void;
}

/** Well inside the grace, so inputs that waited out a hitch in their sockets still count. A longer one is written off. */
export const MAX_CATCH_UP_TICKS = 15;

/** One timer for all the rooms of a process, so that it wakes 60 times a second however many there are. */
export class Ticker {
  private readonly rooms = new Set<Ticking>();
  private timer: NodeJS.Timeout | undefined;
  private dueMs = 0;
  private ticksSincePatch = 0;

  constructor(private readonly onPass: (milliseconds: number) => void) {}

  add(room: Ticking): void {
    this.rooms.add(room);
    if (this.timer) return;
    this.dueMs = performance.now() + TICK_MS;
    this.timer = setTimeout(this.wake, Math.ceil(TICK_MS));
  }

  /** The timer ends by itself after the last room. */
  remove(room: Ticking): void {
    this.rooms.delete(room);
  }

  private readonly wake = (): void => {
    const startMs = performance.now();
    // Node's timers count whole milliseconds. Taking a tick up to one early saves waking twice for it.
    const dueTicks = Math.floor((startMs + 1 - this.dueMs) / TICK_MS) + 1;
    if (dueTicks > 0) {
      this.dueMs += dueTicks * TICK_MS;
      this.pass(Math.min(dueTicks, MAX_CATCH_UP_TICKS));
      this.onPass(performance.now() - startMs);
    }
    const waitMs = Math.max(1, Math.ceil(this.dueMs - performance.now()));
    this.timer = this.rooms.size > 0 ? setTimeout(this.wake, waitMs) : undefined;
  };

  private pass(ticks: number): void {
    this.ticksSincePatch += ticks;
    const isPatchDue = this.ticksSincePatch >= TICKS_PER_PATCH;
    this.ticksSincePatch %= TICKS_PER_PATCH;
    for (const room of this.rooms) {
      try {
        room.advance(ticks, isPatchDue);
      } catch (error) {
        room.crash(error);
      }
    }
  }
}
