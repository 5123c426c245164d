import { hashText } from '../math/random.ts';
import { EVENT_RING_SIZE } from '../protocol/match-state.ts';
import { EventType } from '../sim/events.ts';
import { hashScene, type StateHash } from '../sim/hash.ts';
import type { Entrant, Match } from '../sim/match.ts';
import { resultOf } from '../sim/result.ts';
import { MAX_MARKS, type Mark, type Player, type ReplayResult } from './header.ts';

/** Notes what a replay claims about its match. Recording and playback each keep one, and the two must agree. */
export class Witness {
  readonly players: Player[] = [];
  readonly marks: Mark[] = [];
  private readCount = 0;

  constructor(
    private readonly match: Match,
    private readonly hashState: StateHash = hashScene,
  ) {
    for (const entrant of match.setup.entrants) this.addPlayer(entrant);
  }

  /** The scene's hash, tied to who played, so that a name cannot be swapped either. */
  get hash(): number {
    return this.players.reduce(
      (hash, { name, colour, bot }) => hashText(hash, `${colour} ${bot} ${name}`),
      this.hashState(this.match.scene),
    );
  }

  get result(): ReplayResult {
    const { state, scene, mode } = this.match;
    const { outcome, score, ticks } = resultOf(state, mode.scoring);
    return { outcome, score, ticks, scores: scene.seats.map((seat) => seat.score) };
  }

  addPlayer({ name, colour, bot, away = false, loadout }: Entrant): void {
    this.players.push({ name, colour, bot, away, loadout });
  }

  /** Call after each step. It reads the ring in place, where an `EventReader` would copy every event. */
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
