import { chooseAwards } from '../party/awards.ts';
import { isDoubleRound, POINTS_BY_PLACE, roundPoints } from '../party/cup.ts';
import { categoryOf, type Feat, isCommon, meritOf, toFeats } from '../party/feats.ts';
import { SeatStatus } from '../protocol/match-state.ts';
import { CupStanding, isPresent, NOT_SEATED, type RoomState } from '../protocol/room-state.ts';
import type { Match } from '../sim/match.ts';
import { placeOf } from '../sim/result.ts';
import { publishAwards } from './awards.ts';
import type { Roster } from './roster.ts';

interface CupTotal {
  points: number;
  gain: number;
  hadAssist: boolean;
  rounds: number;
  roundWins: number;
  worstPlace: number;
  /** How often they have picked the next game. */
  picks: number;
  /** Their best feat of each category, in any one round. */
  readonly feats: Record<string, Feat>;
}

/** The points of one cup. They are kept by member id, so they wait for somebody who leaves and comes back. */
export class Cup {
  /** The host has ended it, so the running round is the last. */
  isCutShort = false;
  private readonly totals = new Map<string, CupTotal>();

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
  ) {}

  score({ view, state }: Match, featsBySeat: readonly (readonly Feat[])[]): void {
    const { players } = this.roster;
    const stayed = new Set(players.map(({ member }) => member.seat));
    const seats = view.seats.map(({ index, score, status }) => ({
      score,
      status: stayed.has(index) ? status : SeatStatus.left,
    }));
    const gains = state.endTick > 0 ? roundPoints(seats) : [];
    const factor = isDoubleRound(this.state.cupRound, this.state.cupRounds.length) ? 2 : 1;
    for (const [id, total] of this.totals) {
      const seat = this.roster.find(id)?.member.seat ?? NOT_SEATED;
      total.gain = factor * (gains[seat] ?? 0);
      total.points += total.gain;
      if (seat !== NOT_SEATED) total.rounds++;
      if (gains[seat] === POINTS_BY_PLACE[0] && gains.some((gain) => gain !== gains[seat])) total.roundWins++;
      if (view.seats[seat]?.assist) total.hadAssist = true;
      keepBest(total.feats, featsBySeat[seat] ?? []);
    }
    this.publish();
    for (const { memberId, place } of this.state.standings) {
      const total = this.totals.get(memberId);
      if (total) total.worstPlace = Math.max(total.worstPlace, place);
    }
  }

  /** Replaces the last round's awards with those of the whole cup. */
  award(): void {
    const standings = [...this.state.standings];
    const feats = standings.map(({ memberId, place }) => {
      const total = this.totals.get(memberId);
      if (!total) return [];
      const { roundWins, rounds, worstPlace } = total;
      return [
        ...toFeats({ roundWins, cupComeback: worstPlace - place, rounds }, '', false),
        ...Object.values(total.feats),
      ];
    });
    publishAwards(this.state, chooseAwards(feats), (index) => ({ memberId: standings[index]?.memberId }));
  }

  /** The picker names the next round's game. Says whether that was accepted. */
  pick(memberId: string, gameId: string): boolean {
    const { state } = this;
    const total = this.totals.get(memberId);
    if (!total || state.cupPicked || memberId !== state.cupPickerId || !state.cupChoices.includes(gameId)) return false;
    const next = state.cupRound + 1;
    // A game that was drawn for a later round swaps places, so that the draw does not bring it again.
    const later = state.cupRounds.indexOf(gameId);
    if (later > next) state.cupRounds[later] = state.cupRounds[next] as string;
    state.cupRounds[next] = gameId;
    state.cupPicked = true;
    total.picks++;
    return true;
  }

  /** Lists the players who are here and have had a seat in a round. The podium's table is final. */
  publish(): void {
    const { standings, phase } = this.state;
    if (phase === 'podium') return;
    const rows = this.roster.players.flatMap(({ member: { id, name, colour, bot, seat } }) => {
      if (seat !== NOT_SEATED && !this.totals.has(id))
        this.totals.set(id, {
          points: 0,
          gain: 0,
          hadAssist: false,
          rounds: 0,
          roundWins: 0,
          worstPlace: 1,
          picks: 0,
          feats: {},
        });
      const total = this.totals.get(id);
      return total
        ? [{ memberId: id, name, colour, bot, assist: total.hadAssist, points: total.points, gain: total.gain }]
        : [];
    });
    const allPoints = rows.map(({ points }) => points);
    while (standings.length > rows.length) standings.pop();
    while (standings.length < rows.length) standings.push(new CupStanding());
    for (const [index, row] of rows.sort((a, b) => b.points - a.points).entries()) {
      standings[index]?.assign({ ...row, place: placeOf(row.points, allPoints) });
    }
    if (!this.state.cupPicked) this.state.cupPickerId = this.state.cupChoices.length > 0 ? this.findPicker() : '';
  }

  /**
   * The connected person with the fewest points, which passes over bots. Of those who tie, it is the one who has picked
   * least often, and then the one who gained least.
   */
  private findPicker(): string {
    const candidates = this.roster.players.flatMap(({ member }) => {
      const { id } = member;
      const total = this.totals.get(id);
      return total && isPresent(member) ? [{ id, ...total }] : [];
    });
    return candidates.sort((a, b) => a.points - b.points || a.picks - b.picks || a.gain - b.gain).at(0)?.id ?? '';
  }
}

function keepBest(best: Record<string, Feat>, feats: readonly Feat[]): void {
  // Scores of different games cannot be compared, and a cup has its own comeback and its own count of play.
  for (const feat of feats.filter((each) => !isCommon(each, 'burst', 'finish', 'comeback', 'played'))) {
    const known = best[categoryOf(feat)];
    if (!known || meritOf(feat) > meritOf(known)) best[categoryOf(feat)] = feat;
  }
}
