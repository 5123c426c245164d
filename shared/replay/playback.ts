import { findRulesVersion } from '../games/earlier-rules.ts';
import { toInput } from '../protocol/input.ts';
import { SeatStatus } from '../protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../protocol/timing.ts';
import { type GameRules, resolveOptions } from '../sim/game-rules.ts';
import type { RecordedRules } from '../sim/hash.ts';
import { HeadlessMatch } from '../sim/headless.ts';
import { SLOT_COUNT } from '../sim/world-view.ts';
import { damaged, ReplayError } from './errors.ts';
import type { Replay } from './file.ts';
import type { ReplayHeader } from './header.ts';
import { type InputLogEntry, Op, readInputLog } from './input-log.ts';
import { ReplaySummary } from './summary.ts';

/** How long checking one file may take, in the page and on the command line. */
export const VERIFY_LIMIT_MS = 120_000;

/** A tick as minutes and seconds of play. */
export function clockOf(tick: number): string {
  const wholeSeconds = Math.floor(Math.max(0, tick) / TICKS_PER_SECOND);
  return `${Math.floor(wholeSeconds / 60)}:${String(wholeSeconds % 60).padStart(2, '0')}`;
}

/** Plays a replay on a match of its own, and throws a `ReplayError` as soon as the two disagree. It only goes forward. */
export class Playback {
  readonly match: HeadlessMatch;
  private readonly header: ReplayHeader;
  private readonly summary: ReplaySummary;
  private readonly inputLog: Iterator<InputLogEntry, undefined>;
  private uncheckedTicks = 0;

  constructor(
    { header, segments }: Replay,
    rules: RecordedRules | undefined = findRulesVersion(header.game, header.rulesVersion),
  ) {
    const { game, rulesVersion, release, seed, options, limitTicks, countdownTicks, players, starters } = header;
    if (!rules) {
      throw new ReplayError(
        'other-rules',
        `The replay needs version ${rulesVersion} of the rules of ${game}, which this release lacks. A newer or modified Wingmates recorded it, under the release number ${release}.`,
      );
    }
    checkSetup(header, rules);
    const seatSetups = players.slice(0, starters);
    this.match = new HeadlessMatch(rules, { seed, options, limitTicks, countdownTicks, seatSetups });
    this.header = header;
    this.summary = new ReplaySummary(this.match, rules.hash);
    this.inputLog = readInputLog(segments);
  }

  /** Advances by one tick. Returns false at the end of the input log, once the claimed result has been checked. */
  step(): boolean {
    for (let item = this.inputLog.next().value; item; item = this.inputLog.next().value) {
      this.apply(item);
      if (item.op === Op.step) return true;
    }
    this.checkClaims();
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
        const player = this.header.players[summary.players.length];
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

  private checkClaims(): void {
    const { summary, header } = this;
    if (this.uncheckedTicks > 0) throw damaged('its last state hash is missing');
    for (const claim of ['players', 'result', 'marks'] as const) {
      if (JSON.stringify(summary[claim]) !== JSON.stringify(header[claim])) throw mismatch(`it misstates its ${claim}`);
    }
  }
}

/** Checks a replay a little at a time, so that a page can draw in between. `now` is a clock in milliseconds. */
export class Verification {
  private spentMs = 0;

  constructor(
    private readonly playback: Playback,
    private readonly now: () => number,
  ) {}

  /** Works for about that long. Returns true once the whole replay has been checked. */
  run(sliceMs = Number.POSITIVE_INFINITY): boolean {
    const startMs = this.now();
    let elapsedMs = 0;
    while (elapsedMs < sliceMs) {
      if (!this.playback.step()) return true;
      elapsedMs = this.now() - startMs;
      if (this.spentMs + elapsedMs > VERIFY_LIMIT_MS) {
        throw new ReplayError('too-slow', `The replay could not be checked within ${VERIFY_LIMIT_MS / 1000} s.`);
      }
    }
    this.spentMs += elapsedMs;
    return false;
  }
}

function checkSetup({ options, limitTicks, starters, players, result }: ReplayHeader, rules: GameRules): void {
  if (limitTicks > rules.limitTicks || result.ticks > limitTicks) throw damaged('it is longer than the game allows');
  if (starters < 1 || starters > players.length) throw damaged('nobody starts the match');
  if (starters > SLOT_COUNT) throw damaged('more players start than a match holds');
  try {
    resolveOptions(rules, options);
  } catch {
    throw damaged('it has an option that the game lacks');
  }
}

function mismatch(detail: string): ReplayError {
  return new ReplayError('mismatch', `The replay does not match what it claims: ${detail}.`);
}
