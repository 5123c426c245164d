import type { Input } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../protocol/timing.ts';
import type { Entrant, Match, MatchObserver } from '../sim/match.ts';
import type { ReplayHeader } from './header.ts';
import { Op, TapeWriter } from './tape.ts';
import { Witness } from './witness.ts';

/** Records a match from before its first step. The caller deflates the segments, wherever that costs it least. */
export class Recorder implements MatchObserver {
  private readonly tape: TapeWriter;
  private readonly witness: Witness;
  private readonly countdownTicks: number;

  constructor(
    private readonly match: Match,
    onSegment: (segment: Uint8Array) => void,
  ) {
    this.tape = new TapeWriter(onSegment);
    this.witness = new Witness(match);
    this.countdownTicks = Math.abs(match.state.tick);
    match.observer = this;
  }

  onJoin(entrant: Entrant): void {
    this.witness.addPlayer(entrant);
    this.tape.write(Op.join);
  }

  onLeave(seat: Seat): void {
    this.tape.write(Op.leave, seat.slot);
  }

  onRejoin(seat: Seat): void {
    this.tape.writeValue(Op.rejoin, seat.index);
  }

  onStop(): void {
    this.tape.write(Op.stop);
  }

  onInput(worldTick: number, seat: Seat, input: Input): void {
    this.tape.writeInput(worldTick, seat.slot, input);
  }

  onStep({ state }: Match): void {
    this.witness.noteMarks();
    this.tape.write(Op.step);
    if (state.tick % TICKS_PER_SECOND === 0) this.tape.writeValue(Op.check, this.witness.hash);
  }

  /** Hands over the last segment, and lets go of the match. */
  finish({ release, playedAt }: Pick<ReplayHeader, 'release' | 'playedAt'>): ReplayHeader {
    const { match, witness, countdownTicks } = this;
    match.observer = undefined;
    this.tape.writeValue(Op.check, witness.hash);
    this.tape.flush();
    return {
      game: match.mode.id,
      rulesVersion: match.mode.rulesVersion,
      release,
      playedAt,
      seed: match.setup.seed,
      options: match.scene.options,
      limitTicks: match.state.limitTick,
      countdownTicks,
      players: witness.players,
      starters: match.setup.entrants.length,
      result: witness.result,
      marks: witness.marks,
    };
  }
}
