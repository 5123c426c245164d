import { clamp } from '../math/geometry.ts';
import { INPUT_MARGIN_TICKS, INPUTS_PER_PACKET, MAX_PREDICTION_TICKS, TICK_MS } from '../protocol/timing.ts';

const MAX_STEER = 0.05;
const STEER_PER_TICK_OF_ERROR = 0.02;
/** Correcting an error this large smoothly would take over 3 s, so the clock jumps or waits instead. */
const JUMP_TICKS = 10;
const REPORTS_KEPT = 16;
/** More than a stall's worth of reports must agree before a jump, or every stall would cause one. */
const REPORTS_TO_JUMP = 12;

/** A player's own clock. It runs ahead of the server by just enough for inputs to arrive on time. */
export class InputClock {
  tick: number;
  private reports: number[] = [];
  private rate = 1;
  /** Ticks to stand still for. A clock never runs backwards, because its inputs are already sent. */
  private waitTicks = 0;
  private ignoreReportsUntilMs = 0;
  private isSet = false;

  constructor(
    private lastMs: number,
    latestServerTick: number,
    private readonly roundTripMs: () => number,
  ) {
    this.tick = latestServerTick;
  }

  /** Takes the server's latest report of how early our inputs arrive. */
  report(inputEarliness: number, nowMs: number): void {
    if (!this.isSet || nowMs < this.ignoreReportsUntilMs) return;
    const errors = this.reports;
    errors.push(INPUT_MARGIN_TICKS - inputEarliness);
    if (errors.length > REPORTS_KEPT) errors.shift();

    const agreed = agreedError(errors);
    if (Math.abs(agreed) >= JUMP_TICKS) {
      if (agreed > 0) this.tick += agreed;
      else this.waitTicks = -agreed;
      this.forgetReports(nowMs + this.waitTicks * TICK_MS);
      return;
    }
    // Going by the latest quarter of the arrivals leaves room for jitter, and ignores the burst that ends a stall.
    const error = nthLeast(errors, Math.floor((errors.length - 1) * 0.75));
    this.rate = 1 + clamp(error * STEER_PER_TICK_OF_ERROR, -MAX_STEER, MAX_STEER);
  }

  advance(nowMs: number, latestServerTick: number, isPaused: boolean): void {
    const elapsedTicks = ((nowMs - this.lastMs) / TICK_MS) * this.rate;
    this.lastMs = nowMs;
    if (isPaused) {
      this.forgetReports(nowMs);
      return;
    }
    const expectedTick = latestServerTick + this.roundTripMs() / TICK_MS + INPUT_MARGIN_TICKS + INPUTS_PER_PACKET;
    if (!this.isSet || this.tick + elapsedTicks < latestServerTick || elapsedTicks > MAX_PREDICTION_TICKS) {
      // The first frame, or the first after a hidden tab or a sleep: start again from the latest server tick.
      this.isSet = true;
      this.tick = Math.max(this.tick, expectedTick);
      this.waitTicks = 0;
      this.forgetReports(nowMs);
    } else {
      const waited = Math.min(this.waitTicks, elapsedTicks);
      this.waitTicks -= waited;
      this.tick += elapsedTicks - waited;
    }
    // Further ahead there may be hazards that we have not been told of, so the clock stands still.
    this.tick = Math.min(this.tick, latestServerTick + MAX_PREDICTION_TICKS);
  }

  /** Reports that are already on their way describe the clock as it was. */
  forgetReports(fromMs: number): void {
    this.reports = [];
    this.rate = 1;
    this.ignoreReportsUntilMs = fromMs + this.roundTripMs() + 100;
  }
}

/** The least error that all the latest reports show, or 0 if they differ in sign or are too few. */
function agreedError(errors: readonly number[]): number {
  if (errors.length < REPORTS_TO_JUMP) return 0;
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let index = errors.length - REPORTS_TO_JUMP; index < errors.length; index++) {
    least = Math.min(least, errors[index] as number);
    most = Math.max(most, errors[index] as number);
  }
  return clamp(0, least, most);
}

const sorted = new Float64Array(REPORTS_KEPT);

/** It sorts in one typed array, which allocates nothing. */
function nthLeast(errors: readonly number[], rank: number): number {
  sorted.fill(Number.POSITIVE_INFINITY).set(errors);
  return sorted.sort()[rank] as number;
}

const MIN_DELAY_TICKS = 6;
const MAX_DELAY_TICKS = 12;
const DELAY_GAIN_PER_STARVED_TICK = 0.5;
const DELAY_DECAY_PER_TICK = 0.002;
const PLAYBACK_JUMP_TICKS = 40;

/**
 * The clock for interpolation. Patches come unevenly, and it plays them at an even pace, a little behind the newest.
 */
export class PlaybackClock {
  tick: number;
  private delayTicks = MIN_DELAY_TICKS;
  private smoothedError = 0;

  constructor(newestTick: number) {
    this.tick = newestTick - MIN_DELAY_TICKS;
  }

  advance(elapsedTicks: number, newestTick: number): void {
    const error = newestTick - this.delayTicks - this.tick - elapsedTicks;
    if (error > PLAYBACK_JUMP_TICKS || elapsedTicks > PLAYBACK_JUMP_TICKS) {
      this.tick = Math.max(this.tick, newestTick - this.delayTicks);
      this.smoothedError = 0;
      return;
    }
    // The raw error saws up and down with every patch, and following that would show as a wobble.
    this.smoothedError += (error - this.smoothedError) * Math.min(1, elapsedTicks / 12);
    const wanted = this.tick + elapsedTicks * (1 + clamp(this.smoothedError * 0.02, -0.1, 0.4));
    const starvedTicks = Math.max(0, wanted - newestTick);
    const change = starvedTicks * DELAY_GAIN_PER_STARVED_TICK - elapsedTicks * DELAY_DECAY_PER_TICK;
    this.delayTicks = clamp(this.delayTicks + change, MIN_DELAY_TICKS, MAX_DELAY_TICKS);
    this.tick = Math.max(this.tick, Math.min(wanted, newestTick));
  }
}
