import { roundPoints } from '../party/cup.ts';
import { SeatStatus } from '../protocol/match-state.ts';
import { CupStanding, NOT_SEATED, type RoomState } from '../protocol/room-state.ts';
import type { Match } from '../sim/match.ts';
import { placeOf } from '../sim/result.ts';
import type { Roster } from './roster.ts';

/** The points of one cup. They are kept by member id, so they wait for somebody who leaves and comes back. */
export class Cup {
  /** The host has ended it, so the running round is the last. */
  isCutShort = false;
  private readonly totals = new Map<string, { points: number; gain: number }>();

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
  ) {}

  score({ view, state }: Match): void {
    const { players } = this.roster;
    const stayed = new Set(players.map(({ member }) => member.seat));
    const seats = view.seats.map(({ index, score, status }) => ({
      score,
      status: stayed.has(index) ? status : SeatStatus.left,
    }));
    const gains = state.endTick > 0 ? roundPoints(seats) : [];
    for (const [id, total] of this.totals) {
      total.gain = gains[this.roster.find(id)?.member.seat ?? NOT_SEATED] ?? 0;
      total.points += total.gain;
    }
    this.publish();
  }

  /** Lists the players who are here and have had a seat in a round. The podium's table is final. */
  publish(): void {
    const { standings, phase } = this.state;
    if (phase === 'podium') return;
    const rows = this.roster.players.flatMap(({ member: { id, name, colour, bot, seat } }) => {
      if (seat !== NOT_SEATED && !this.totals.has(id)) this.totals.set(id, { points: 0, gain: 0 });
      const total = this.totals.get(id);
      return total ? [{ memberId: id, name, colour, bot, ...total }] : [];
    });
    const allPoints = rows.map(({ points }) => points);
    while (standings.length > rows.length) standings.pop();
    while (standings.length < rows.length) standings.push(new CupStanding());
    for (const [index, row] of rows.sort((a, b) => b.points - a.points).entries()) {
      standings[index]?.assign({ ...row, place: placeOf(row.points, allPoints) });
    }
  }
}
