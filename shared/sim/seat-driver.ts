import type { Input } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import { AWAY_TICKS, MAX_INPUT_AHEAD_TICKS } from '../protocol/timing.ts';
import type { Body, BodyType } from './body.ts';

/** One seat's timeline: it hands out exactly one input for every tick, in order, whatever the client sends. */
export class SeatDriver {
  readonly body: Body;
  readonly bodyBefore: Body;
  hasPlayed = false;
  private queue: Input[] = [];
  private lastInput: Input;
  private lastHeardTick: number;

  constructor(
    readonly seat: Seat,
    bodyType: BodyType,
    public judgedTick: number,
  ) {
    this.body = bodyType.read(seat);
    this.bodyBefore = bodyType.read(seat);
    this.lastInput = { tick: judgedTick, x: Math.round(seat.x), y: Math.round(seat.y), buttons: 0 };
    this.lastHeardTick = seat.away ? judgedTick - AWAY_TICKS : judgedTick;
  }

  get hasInput(): boolean {
    return this.queue.length > 0;
  }

  get isSilent(): boolean {
    return this.judgedTick - this.lastHeardTick >= AWAY_TICKS;
  }

  /** Whether the input that `next` last gave came from the player. */
  get wasHeard(): boolean {
    return this.lastHeardTick === this.judgedTick;
  }

  /** The first input for a tick stands. Repeats, stragglers and ticks from the far future are dropped. */
  receive(input: Input, worldTick: number): void {
    const newestTick = this.queue.at(-1)?.tick ?? this.judgedTick;
    if (input.tick > newestTick && input.tick <= worldTick + MAX_INPUT_AHEAD_TICKS) this.queue.push(input);
  }

  /** The seat counts as away until its next input. */
  markSilent(): void {
    this.lastHeardTick = this.judgedTick - AWAY_TICKS;
    this.forgetQueue();
  }

  forgetQueue(): void {
    this.queue = [];
  }

  /** The input for the next tick, or nothing if that tick is in the future or still worth waiting for. */
  next(worldTick: number, graceTicks: number): Input | undefined {
    const tick = this.judgedTick + 1;
    if (tick > worldTick) return undefined;
    const queuedTick = this.queue[0]?.tick ?? Number.POSITIVE_INFINITY;
    if (queuedTick === tick) {
      this.lastInput = this.queue.shift() as Input;
      this.lastHeardTick = tick;
    } else if (queuedTick <= worldTick || worldTick - tick >= graceTicks) {
      // The fallback. An input is a target and held buttons, so repeating it starts nothing new.
      this.lastInput = { ...this.lastInput, tick };
    } else {
      return undefined;
    }
    this.judgedTick = tick;
    return this.lastInput;
  }
}
