import { TICK_MS, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';

export interface Ticking {
  advance(ticks: number): void;
  publish(): void;
  crash(error: unknown): void;
}

/** Well inside the grace, so inputs that waited out a hitch in their sockets still count. A longer one is written off. */
export const MAX_CATCH_UP_TICKS = 15;

/**
 * One timer for all the rooms of a process. Nobody can see a tick before its patch, so a room runs the ticks of one
 * patch together, while its memory is in the processor's cache.
 */
export class Ticker {
  private readonly rooms = new Set<Ticking>();
  private timer: NodeJS.Timeout | undefined;
  /** When the last tick that was run was due. */
  private doneMs = 0;

  /** `onPass` gets what one tick of every room took. */
  constructor(private readonly onPass: (milliseconds: number) => void) {}

  /** Ticks whose time has come, and that wait for the next pass. */
  get owedTicks(): number {
    // Node's timers count whole milliseconds. Taking a tick up to one early saves waking twice for it.
    return Math.floor((performance.now() + 1 - this.doneMs) / TICK_MS);
  }

  add(room: Ticking): void {
    this.rooms.add(room);
    if (this.timer) return;
    this.doneMs = performance.now();
    this.sleep();
  }

  /** The timer ends by itself after the last room. */
  remove(room: Ticking): void {
    this.rooms.delete(room);
  }

  private sleep(): void {
    const waitMs = Math.max(1, Math.ceil(this.doneMs + TICKS_PER_PATCH * TICK_MS - performance.now()));
    this.timer = this.rooms.size > 0 ? setTimeout(this.wake, waitMs) : undefined;
  }

  private readonly wake = (): void => {
    const { owedTicks } = this;
    if (owedTicks >= TICKS_PER_PATCH) {
      this.doneMs += owedTicks * TICK_MS;
      this.pass(Math.min(owedTicks, MAX_CATCH_UP_TICKS));
    }
    this.sleep();
  };

  private pass(ticks: number): void {
    const startMs = performance.now();
    this.inEachRoom((room) => room.advance(ticks));
    // Writes cost less back to back than between stretches of simulation.
    this.inEachRoom((room) => room.publish());
    this.onPass((performance.now() - startMs) / ticks);
  }

  private inEachRoom(action: (room: Ticking) => void): void {
    for (const room of this.rooms) {
      try {
        action(room);
      } catch (error) {
        room.crash(error);
      }
    }
  }
}
