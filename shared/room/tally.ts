import type { PastResult, ResultPlayer } from '../protocol/kept.ts';
import { SeatStatus } from '../protocol/match-state.ts';
import { NOT_SEATED, PARTY_CUP, type RoomState, TallyRow } from '../protocol/room-state.ts';
import { isVictory, resultOf } from '../sim/result.ts';
import { type Entrant, type HeldResult, HeldResults } from './held-results.ts';
import type { LiveMatch } from './live-match.ts';
import { deviceOf } from './person.ts';
import type { Roster } from './roster.ts';

/** The synced rows must fit in the state's buffer. */
const MAX_ROWS = 32;

export interface RoomResult extends PastResult<ResultPlayer & { readonly device?: string }> {
  /** Counts up from 1 in each room. */
  readonly number: number;
}

interface Winner {
  readonly memberId: string;
  name: string;
  colour: number;
  readonly bot: boolean;
  /** By game id, or `PARTY_CUP`. */
  readonly wins: Record<string, number>;
}

/** Who has won what since the room opened. */
export class Tally {
  static readonly unsaved = ['onResult'];
  /** Hears of each result, and of a match again once its replay is saved. */
  onResult: ((result: RoomResult) => void) | undefined;
  private readonly held = new HeldResults();
  private readonly winners: Winner[] = [];

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
  ) {}

  /** Oldest first. */
  get results(): RoomResult[] {
    return this.held.all.map((result) => this.withDevices(result));
  }

  /** Returns the result's number. In a contest the leaders win, unless everybody is level. */
  addMatch(live: LiveMatch, isCupRound: boolean): number {
    const { state, rules, view } = live.match;
    const result = resultOf(state, rules.scoring);
    const { outcome, score, placings } = result;
    const isCooperative = rules.scoring === 'team';
    const isWarmUp = state.endTick <= 0 || rules.isPractice?.(view.options);
    const isContest = !isCooperative && placings.length > 1;
    const hasWinner = !isWarmUp && (isContest ? placings.some(({ place }) => place > 1) : isVictory(result));
    const entrants = placings.map(({ seat, place }) => {
      const { name, colour, bot } = seat;
      const hasLeft = seat.status === SeatStatus.left;
      const hasWon = hasWinner && !hasLeft && (isCooperative || place === 1);
      return { memberId: live.memberIdAt(seat.index), name, colour, bot, score: seat.score, place, hasWon, hasLeft };
    });
    const kind = isWarmUp ? 'warmUp' : isCupRound ? 'round' : 'match';
    const difficulty = view.options.difficulty ?? '';
    return this.add({ game: rules.id, kind, isCooperative, difficulty, outcome, score }, entrants);
  }

  /** Returns the result's number. Its match is gone or half stepped, so the players come from the roster. */
  addInterrupted(game: string): number {
    const entrants = this.roster.players.flatMap(({ member: { id, name, colour, bot, seat } }) =>
      seat === NOT_SEATED ? [] : { memberId: id, name, colour, bot, score: 0, place: 1, hasWon: false, hasLeft: false },
    );
    return this.add(
      { game, kind: 'interrupted', isCooperative: false, difficulty: '', outcome: 'stopped', score: 0 },
      entrants,
    );
  }

  /** Call when the podium is reached. A cup in which nobody got a point is no result. */
  addCup(): void {
    const { standings } = this.state;
    const score = standings[0]?.points ?? 0;
    if (score === 0) return;
    const entrants = [...standings].map(({ memberId, name, colour, bot, points, place }) => {
      return { memberId, name, colour, bot, score: points, place, hasWon: place === 1, hasLeft: false };
    });
    this.add({ game: PARTY_CUP, kind: 'cup', isCooperative: false, difficulty: '', outcome: 'won', score }, entrants);
  }

  noteReplay(number: number, replayId: string): void {
    const result = this.held.setReplay(number, replayId);
    if (result) this.onResult?.(this.withDevices(result));
  }

  /** Follows the members' names and colours. */
  reconcile(): void {
    let hasChanged = false;
    for (const winner of this.winners) {
      const { name, colour } = this.roster.find(winner.memberId)?.member ?? winner;
      hasChanged ||= name !== winner.name || colour !== winner.colour;
      Object.assign(winner, { name, colour });
    }
    if (hasChanged) this.publish();
  }

  private add(facts: Omit<PastResult, 'playedAtMs' | 'replayId' | 'players'>, entrants: readonly Entrant[]): number {
    const result = this.held.add({ ...facts, playedAtMs: Date.now(), replayId: '', players: entrants });
    if (facts.kind !== 'round') {
      for (const entrant of entrants) if (entrant.hasWon) this.countWin(entrant, facts.game);
      this.publish();
    }
    this.onResult?.(this.withDevices(result));
    return result.number;
  }

  private withDevices(result: HeldResult): RoomResult {
    const players = result.players.map(({ memberId, ...player }) => {
      const person = this.roster.personWithId(memberId);
      return { ...player, device: person && deviceOf(person) };
    });
    return { ...result, players };
  }

  /** A bot gets a new id whenever it is added, so it is known by its name. */
  private countWin({ memberId, name, colour, bot }: Entrant, game: string): void {
    const { winners } = this;
    let winner = winners.find((other) => (bot ? other.bot && other.name === name : other.memberId === memberId));
    if (!winner) {
      winner = { memberId, name, colour, bot, wins: {} };
      winners.push(winner);
    }
    winner.wins[game] = (winner.wins[game] ?? 0) + 1;
  }

  private publish(): void {
    const totalOf = ({ wins }: Winner): number => Object.values(wins).reduce((sum, count) => sum + count, 0);
    const best = [...this.winners].sort((a, b) => totalOf(b) - totalOf(a)).slice(0, MAX_ROWS);
    this.state.tally.clear();
    for (const { wins, ...winner } of best) {
      const row = new TallyRow(winner);
      for (const [game, count] of Object.entries(wins)) row.wins.set(game, count);
      this.state.tally.push(row);
    }
  }
}
