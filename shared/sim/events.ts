import type { Point } from '../math/geometry.ts';
import { EVENT_RING_SIZE, type MatchState } from '../protocol/match-state.ts';

/** Event types that mean the same in every game. A game may add its own. */
export const EventType = {
  /** A seat was hurt. `value` is the damage. */
  hit: 'hit',
  /** A seat went down or out. */
  down: 'down',
  /** An actor was destroyed. `value` is its kind's index. */
  kill: 'kill',
  /** A seat took an actor. `value` is its kind's index. */
  pickup: 'pickup',
  /** A hazard just missed a seat. `value` is the gap in tenths of a pixel. */
  nearMiss: 'nearMiss',
  /** A boss arrives. */
  boss: 'boss',
} as const;

export const NO_SEAT = -1;

export interface GameEvent extends Point {
  readonly type: string;
  readonly seat: number;
  readonly tick: number;
  readonly value: number;
}

/** Reads each event once, starting with those that happen after the reader was made. */
export class EventReader {
  private readCount: number;

  constructor(private readonly state: MatchState) {
    this.readCount = state.eventCount;
  }

  read(): GameEvent[] {
    const { events, eventCount } = this.state;
    const fresh: GameEvent[] = [];
    for (let number = Math.max(this.readCount, eventCount - EVENT_RING_SIZE); number < eventCount; number++) {
      const event = events[number % EVENT_RING_SIZE];
      if (!event) continue;
      const { type, seat, tick, x, y, value } = event;
      fresh.push({ type, seat, tick, x, y, value });
    }
    this.readCount = eventCount;
    return fresh;
  }
}
