import type { Input } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../protocol/timing.ts';
import type { StateHash } from '../sim/hash.ts';
import type { Match, MatchObserver, SeatSetup } from '../sim/match.ts';
import type { RecordedSetup, ReplayHeader } from './header.ts';
import { InputLogWriter, Op } from './input-log.ts';
import { ReplaySummary } from './summary.ts';

/** Records a match from before its first step. The caller deflates the segments, wherever that costs it least. */
export class Recorder implements MatchObserver {
  private readonly inputLog: InputLogWriter;
  private readonly summary: ReplaySummary;
  private readonly countdownTicks: number;

  constructor(
    private readonly match: Match,
    onSegment: (segment: Uint8Array) => void,
    hash?: StateHash,
  ) {
    this.inputLog = new InputLogWriter(onSegment);
    this.summary = new ReplaySummary(match, hash);
    this.countdownTicks = Math.abs(match.state.tick);
    match.observer = this;
  }

  onJoin(seatSetup: SeatSetup): void {
    this.summary.addPlayer(seatSetup);
    this.inputLog.write(Op.join);
  }

  onLeave(seat: Seat): void {
    this.inputLog.write(Op.leave, seat.slot);
  }

  onRejoin(seat: Seat): void {
    this.inputLog.writeValue(Op.rejoin, seat.index);
  }

  onStop(): void {
    this.inputLog.write(Op.stop);
  }

  onInput(worldTick: number, seat: Seat, input: Input): void {
    this.inputLog.writeInput(worldTick, seat.slot, input);
  }

  onStep({ state }: Match): void {
    this.summary.noteMarks();
    this.inputLog.write(Op.step);
    if (state.tick % TICKS_PER_SECOND === 0) this.inputLog.writeValue(Op.check, this.summary.hash);
  }

  get setup(): RecordedSetup {
    const { match, summary, countdownTicks } = this;
    return {
      game: match.rules.id,
      rulesVersion: match.rules.rulesVersion,
      seed: match.setup.seed,
      ...(match.setup.day && { day: match.setup.day }),
      options: match.view.options,
      // The limit that the match was given. A game's rules may have shortened the one in its state.
      limitTicks: match.setup.limitTicks ?? match.rules.limitTicks,
      countdownTicks,
      players: summary.players,
      starters: match.setup.seatSetups.length,
    };
  }

  /** The input log since the last call. The first call gives nothing. */
  takeChunks(): Uint8Array[] {
    return this.inputLog.takeChunks();
  }

  /** Hands over the last segment, and lets go of the match. */
  detach(): void {
    this.match.observer = undefined;
    this.inputLog.flush();
  }

  finish({ release, playedAt }: Pick<ReplayHeader, 'release' | 'playedAt'>): ReplayHeader {
    const { summary } = this;
    this.inputLog.writeValue(Op.check, summary.hash);
    this.detach();
    return { ...this.setup, release, playedAt, result: summary.result, marks: summary.marks };
  }
}
