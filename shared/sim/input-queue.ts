import type { Input } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import { AWAY_TICKS, MAX_INPUT_AHEAD_TICKS } from '../protocol/timing.ts';
import type { Body, BodyType } from './body.ts';

/** One seat's inputs. It hands out exactly one for every tick, in order, whatever the client sends. */
export class InputQueue {
  readonly body: Body;
  readonly bodyBefore: Body;
  hasPlayed = false;
  private queue: Input[] = [];
  private lastInput: Input;
  private lastReceivedTick: number;

  constructor(
    readonly seat: Seat,
    bodyType: BodyType,
    public appliedTick: number,
  ) {
    this.body = bodyType.read(seat);
    this.bodyBefore = bodyType.read(seat);
    this.lastInput = { tick: appliedTick, x: Math.round(seat.x), y: Math.round(seat.y), buttons: 0 };
    this.lastReceivedTick = seat.away ? appliedTick - AWAY_TICKS : appliedTick;
  }

  get hasInput(): boolean {
    return this.queue.length > 0;
  }

  get isSilent(): boolean {
    return this.appliedTick - this.lastReceivedTick >= AWAY_TICKS;
  }

  /** Whether the input that `next` last gave came from the player. */
  get wasReceived(): boolean {
    return this.lastReceivedTick === this.appliedTick;
  }

  /** The first input for a tick counts. Repeats, late inputs and ticks from the far future are dropped. */
  receive(input: Input, worldTick: number): void {
    const newestTick = this.queue.at(-1)?.tick ?? this.appliedTick;
    if (input.tick > newestTick && input.tick <= worldTick + MAX_INPUT_AHEAD_TICKS) this.queue.push(input);
  }

  /** The seat counts as away until its next input. */
  markSilent(): void {
    this.lastReceivedTick = this.appliedTick - AWAY_TICKS;
    this.forgetQueue();
  }

  forgetQueue(): void {
    this.queue = [];
  }

  /** The input for the next tick, or nothing if that tick is in the future or still worth waiting for. */
  next(worldTick: number, inputWaitTicks: number): Input | undefined {
    const tick = this.appliedTick + 1;
    if (tick > worldTick) return undefined;
    const queuedTick = this.queue[0]?.tick ?? Number.POSITIVE_INFINITY;
    if (queuedTick === tick) {
      this.lastInput = this.queue.shift() as Input;
      this.lastReceivedTick = tick;
    } else if (queuedTick <= worldTick || worldTick - tick >= inputWaitTicks) {
      // The input never came, so the last one is repeated. That holds the same buttons, and presses nothing new.
      this.lastInput = { ...this.lastInput, tick };
    } else {
      return undefined;
    }
    this.appliedTick = tick;
    return this.lastInput;
  }
}
