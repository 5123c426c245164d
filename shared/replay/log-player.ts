import { toInput } from '../protocol/input.ts';
import { SeatStatus } from '../protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../protocol/timing.ts';
import type { StateHash } from '../sim/hash.ts';
import type { Match, MatchSetup } from '../sim/match.ts';
import { damaged, mismatch } from './errors.ts';
import type { RecordedPlayer, RecordedSetup } from './header.ts';
import { type InputLogEntry, Op } from './input-log.ts';
import { ReplaySummary } from './summary.ts';

/** A tick as minutes and seconds of play. */
export function clockOf(tick: number): string {
  const wholeSeconds = Math.floor(Math.max(0, tick) / TICKS_PER_SECOND);
  return `${Math.floor(wholeSeconds / 60)}:${String(wholeSeconds % 60).padStart(2, '0')}`;
}

export function matchSetupOf({
  seed,
  day,
  options,
  limitTicks,
  countdownTicks,
  players,
  starters,
}: RecordedSetup): MatchSetup {
  return { seed, day, options, limitTicks, countdownTicks, seatSetups: players.slice(0, starters) };
}

/** Applies an input log to a new match, and throws a `ReplayError` as soon as the two disagree. */
export class LogPlayer {
  readonly summary: ReplaySummary;
  /** The steps since the last hash that was compared. */
  uncheckedTicks = 0;

  constructor(
    private readonly match: Match,
    private readonly players: readonly RecordedPlayer[],
    private readonly inputLog: Iterator<InputLogEntry, undefined>,
    hash?: StateHash,
  ) {
    this.summary = new ReplaySummary(match, hash);
  }

  /** Advances by one tick. Returns false at the end of the input log. */
  step(): boolean {
    for (let item = this.inputLog.next().value; item; item = this.inputLog.next().value) {
      this.apply(item);
      if (item.op === Op.step) return true;
    }
    return false;
  }

  private apply(item: InputLogEntry): void {
    const { match, summary } = this;
    switch (item.op) {
      case Op.input:
        // Each input is queued just before the step that applied it live, so the same gaps are filled the same way.
        match.receive(this.seatIndexOf(item.slot), [toInput(match.state.tick + 1 - item.lagTicks, item.intent)]);
        break;
      case Op.step:
        if (match.isOver) throw damaged('it goes on after the match is over');
        if (++this.uncheckedTicks > TICKS_PER_SECOND) throw damaged('a state hash is missing');
        match.step();
        summary.noteMarks();
        break;
      case Op.check:
        if (item.value !== summary.hash) throw mismatch(`the match goes another way by ${clockOf(match.state.tick)}`);
        this.uncheckedTicks = 0;
        break;
      case Op.join: {
        const player = this.players[summary.players.length];
        if (!player || !match.takesLateJoiners) throw damaged('a player joins who cannot have');
        summary.addPlayer(player);
        match.join(player);
        break;
      }
      case Op.leave:
        match.leave(this.seatIndexOf(item.slot));
        break;
      case Op.rejoin:
        if (item.value >= match.view.seats.length || !match.rejoin(item.value)) {
          throw damaged('a player comes back who cannot have');
        }
        break;
      case Op.stop:
        match.stop();
    }
  }

  private seatIndexOf(slot: number): number {
    const seat = this.match.view.seats.find((seat) => seat.slot === slot && seat.status !== SeatStatus.left);
    if (!seat) throw damaged('it names a seat that nobody has');
    return seat.index;
  }
}
