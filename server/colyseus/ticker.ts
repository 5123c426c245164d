import { TICK_MS, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';
import type { ReadBatcher } from './read-batcher.ts';

export interface Tickable {
  advance(ticks: number): void;
  publish(): void;
  crash(error: unknown): void;
}

/** The most ticks run at once after a stall. It is below the wait for inputs, so those still unread in a socket count. */
export const MAX_CATCH_UP_TICKS = 15;

/** Node's timers count whole milliseconds. Taking a tick up to one early saves waking twice for it. */
const EARLY_MS = 1;
/** The part of real time that the rooms' ticks may take. The sockets need the rest. */
const BUDGET_MS = 0.7 * TICK_MS;
/** The newest pass's weight in a room's cost. It averages over about a second. */
const COST_SMOOTHING = 0.05;

/**
 * One timer for all the rooms of a process. Nobody can see a tick before its patch, so a room runs the ticks of one
 * patch together, while its memory is in the processor's cache.
 */
export class Ticker {
  /** Each room, with the recent cost of one of its ticks in milliseconds. */
  private readonly rooms = new Map<Tickable, number>();
  private isRunning = false;
  /** The scheduled time of the last tick that was run. */
  private doneMs = 0;
  /** While a batch is read: the ticks that were owed as its packets came. */
  private owedToBatch: number | undefined;

  /** `onPass` gets what one tick of every room took. */
  constructor(
    private readonly onPass: (milliseconds: number) => void,
    private readonly batcher: ReadBatcher,
  ) {}

  /** Call for each packet of inputs. Returns how many ticks were due as it came, and wait for the next pass. */
  notePacket(): number {
    this.batcher.notePacket();
    return this.owedToBatch ?? this.owedTicks;
  }

  add(room: Tickable): void {
    this.rooms.set(room, 0);
    if (this.isRunning) return;
    this.doneMs = performance.now();
    this.sleep();
  }

  /** The timer ends by itself after the last room. */
  remove(room: Tickable): void {
    this.rooms.delete(room);
  }

  private get owedTicks(): number {
    return Math.floor((performance.now() + EARLY_MS - this.doneMs) / TICK_MS);
  }

  private sleep(): void {
    this.isRunning = this.rooms.size > 0;
    if (!this.isRunning) return;
    const { owedTicks, batcher } = this;
    const msUntil = (ticks: number): number => this.doneMs + ticks * TICK_MS - performance.now();
    if (batcher.isOn && owedTicks < TICKS_PER_PATCH) {
      this.owedToBatch = owedTicks;
      batcher.block(msUntil(owedTicks + 1));
      // The event loop reads its sockets before it runs this.
      setImmediate(this.wake);
    } else {
      setTimeout(this.wake, Math.max(1, Math.ceil(msUntil(TICKS_PER_PATCH))));
    }
  }

  private readonly wake = (): void => {
    const { owedTicks } = this;
    this.owedToBatch = undefined;
    if (owedTicks >= TICKS_PER_PATCH) {
      this.doneMs += owedTicks * TICK_MS;
      this.batcher.notePatch();
      this.pass(Math.min(owedTicks, MAX_CATCH_UP_TICKS));
    }
    this.sleep();
  };

  private pass(ticks: number): void {
    const startMs = performance.now();
    const slowed = this.roomsToSlow();
    this.inEachRoom((room) => this.advance(room, slowed.has(room) ? 1 : ticks));
    // Socket writes are cheaper in one batch than spread between the rooms' ticks.
    this.inEachRoom((room) => room.publish());
    this.onPass((performance.now() - startMs) / ticks);
  }

  private advance(room: Tickable, ticks: number): void {
    const startMs = performance.now();
    room.advance(ticks);
    // Capped, since a pause of the whole process is charged to whichever room it falls in.
    const sampleMs = Math.min((performance.now() - startMs) / ticks, TICK_MS);
    const costMs = this.rooms.get(room);
    if (costMs !== undefined) this.rooms.set(room, costMs + (sampleMs - costMs) * COST_SMOOTHING);
  }

  /** When the process is overloaded, the most expensive rooms run only one tick a pass, so the others keep full speed. */
  private roomsToSlow(): Set<Tickable> {
    const slowed = new Set<Tickable>();
    let totalMs = 0;
    for (const costMs of this.rooms.values()) totalMs += costMs;
    if (totalMs <= BUDGET_MS) return slowed;
    for (const [room, costMs] of [...this.rooms].sort(([, a], [, b]) => b - a)) {
      // A room within its even share of the budget is never slowed.
      if (totalMs <= BUDGET_MS || costMs < BUDGET_MS / this.rooms.size) break;
      slowed.add(room);
      totalMs -= costMs - costMs / TICKS_PER_PATCH;
    }
    return slowed;
  }

  private inEachRoom(action: (room: Tickable) => void): void {
    for (const room of this.rooms.keys()) {
      try {
        action(room);
      } catch (error) {
        room.crash(error);
      }
    }
  }
}
