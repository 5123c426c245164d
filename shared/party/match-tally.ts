import { EVENT_RING_SIZE, type MatchEvent, SeatStatus } from '../protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../protocol/timing.ts';
import { EventType } from '../sim/events.ts';
import { placeOf } from '../sim/result.ts';
import type { WorldView } from '../sim/world-view.ts';
import { actionOf, actionOfBullets, LEAD_CHANGE_ACTION, MAX_COUNTED_BULLETS, type SecondOfPlay } from './highlight.ts';

const BURST_SECONDS = 5;
const FINISH_SECONDS = 10;
/** Places mean little while hardly anyone has scored. */
const SETTLING_SECONDS = 8;

export interface EventTally {
  count: number;
  sum: number;
  min: number;
  max: number;
}

export interface SeatTally {
  readonly events: Record<string, EventTally>;
  /** Its score at each of the last seconds, oldest first. */
  readonly recentScores: number[];
  secondsInMatch: number;
  secondsInLead: number;
  /** Whole seconds in play since its last hit. It is -1 in the second of a hit. */
  untouchedSeconds: number;
  longestUntouchedSeconds: number;
  worstPlace: number;
  /** The most that it scored within `BURST_SECONDS`. */
  bestBurst: number;
}

/** What happened in a match, for the awards and the highlight. It only reads the match, so replays do not depend on it. */
export class MatchTally {
  readonly seconds: SecondOfPlay[] = [];
  private readonly seats: SeatTally[] = [];
  private readCount = 0;
  private action = 0;
  private leader: number | undefined;

  constructor(readonly view: WorldView) {}

  of(seatIndex: number): SeatTally {
    this.seats[seatIndex] ??= {
      events: {},
      recentScores: [0],
      secondsInMatch: 0,
      secondsInLead: 0,
      untouchedSeconds: 0,
      longestUntouchedSeconds: 0,
      worstPlace: 1,
      bestBurst: 0,
    };
    return this.seats[seatIndex];
  }

  /** Call after each step. */
  note(): void {
    const { events, eventCount, tick, endTick } = this.view.state;
    for (let number = Math.max(this.readCount, eventCount - EVENT_RING_SIZE); number < eventCount; number++) {
      const event = events[number % EVENT_RING_SIZE];
      if (event) this.noteEvent(event);
    }
    this.readCount = eventCount;
    if (tick > 0 && tick <= endTick && tick % TICKS_PER_SECOND === 0) this.noteSecond();
  }

  private noteEvent({ type, seat, value }: MatchEvent): void {
    this.action += actionOf(type);
    if (seat < 0) return;
    const tally = this.of(seat);
    const { count, sum, min, max } = tally.events[type] ?? { count: 0, sum: 0, min: value, max: value };
    tally.events[type] = { count: count + 1, sum: sum + value, min: Math.min(min, value), max: Math.max(max, value) };
    if (type === EventType.hit || type === EventType.down) tally.untouchedSeconds = -1;
  }

  private noteSecond(): void {
    const seats = this.view.seats.filter(({ status }) => status !== SeatStatus.left);
    const scores = seats.map(({ score }) => score);
    let scored = 0;
    for (const { index, score, status, away } of seats) {
      const tally = this.of(index);
      const { recentScores } = tally;
      tally.secondsInMatch++;
      tally.untouchedSeconds = status === SeatStatus.playing && !away ? tally.untouchedSeconds + 1 : -1;
      tally.longestUntouchedSeconds = Math.max(tally.longestUntouchedSeconds, tally.untouchedSeconds);
      scored += Math.max(0, score - (recentScores.at(-1) ?? 0));
      tally.bestBurst = Math.max(tally.bestBurst, score - (recentScores.at(-BURST_SECONDS) ?? 0));
      recentScores.push(score);
      if (recentScores.length > FINISH_SECONDS) recentScores.shift();
      if (this.seconds.length >= SETTLING_SECONDS)
        tally.worstPlace = Math.max(tally.worstPlace, placeOf(score, scores));
    }
    const best = Math.max(...scores);
    const [leader, rival] = seats.filter(({ score }) => score === best);
    if (leader && !rival && seats.length > 1) {
      this.of(leader.index).secondsInLead++;
      if (leader.index !== this.leader && this.seconds.length >= SETTLING_SECONDS) this.action += LEAD_CHANGE_ACTION;
      this.leader = leader.index;
    }
    const bullets = this.view.countBullets(this.view.state.tick, MAX_COUNTED_BULLETS);
    this.seconds.push({ action: this.action + actionOfBullets(bullets), scored });
    this.action = 0;
  }
}
