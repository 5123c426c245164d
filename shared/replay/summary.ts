import { hashText } from '../math/random.ts';
import { EVENT_RING_SIZE } from '../protocol/match-state.ts';
import { EventType } from '../sim/events.ts';
import { hashState, type StateHash } from '../sim/hash.ts';
import type { Match, SeatSetup } from '../sim/match.ts';
import { resultOf } from '../sim/result.ts';
import { MAX_MARKS, type Moment, type RecordedPlayer, type ReplayResult } from './header.ts';

/** What each hash of a replay covers of one player. */
export function hashedTextOf({ name, colour, bot }: RecordedPlayer): string {
  return `${colour} ${bot} ${name}`;
}

/** What a replay's header says about its match. Recording and playback each build one, and the two must agree. */
export class ReplaySummary {
  readonly players: RecordedPlayer[] = [];
  readonly marks: Moment[] = [];
  private readCount = 0;

  constructor(
    private readonly match: Match,
    private readonly hashOf: StateHash = hashState,
  ) {
    for (const seatSetup of match.setup.seatSetups) this.addPlayer(seatSetup);
  }

  /** The state hash, mixed with the players' names so that those cannot be edited either. */
  get hash(): number {
    return this.players.reduce((hash, player) => hashText(hash, hashedTextOf(player)), this.hashOf(this.match.view));
  }

  get result(): ReplayResult {
    const { state, view, rules } = this.match;
    const { outcome, score, ticks } = resultOf(state, rules.scoring);
    return { outcome, score, ticks, scores: view.seats.map((seat) => seat.score) };
  }

  addPlayer({ name, colour, bot, away = false, assist, loadout }: SeatSetup): void {
    this.players.push({ name, colour, bot, away, assist: assist || undefined, loadout });
  }

  /** Call after each step. It reads the events in place, where an `EventReader` would copy each. */
  noteMarks(): void {
    const { events, eventCount } = this.match.state;
    for (let number = Math.max(this.readCount, eventCount - EVENT_RING_SIZE); number < eventCount; number++) {
      const event = events[number % EVENT_RING_SIZE];
      const type = event?.type;
      if (!event || (type !== EventType.down && type !== EventType.boss)) continue;
      if (this.marks.length < MAX_MARKS) this.marks.push({ type, tick: event.tick, seat: event.seat });
    }
    this.readCount = eventCount;
  }
}
