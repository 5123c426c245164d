import { MatchTally } from '../party/match-tally.ts';
import { SeatStatus } from '../protocol/match-state.ts';
import { type OffBoards, type OffBoardsFacts, whyOffBoards } from '../protocol/off-boards.ts';
import { isPresent, type Member, NOT_SEATED } from '../protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../protocol/timing.ts';
import { BotRunner } from '../sim/bot-runner.ts';
import type { GameRules } from '../sim/game-rules.ts';
import { Match, type MatchSetup, type SeatSetup } from '../sim/match.ts';
import { resultOf } from '../sim/result.ts';
import { SchemaWriter } from '../sim/schema-writer.ts';
import { isStillIn } from '../sim/world-view.ts';
import type { CpuReservation } from './capacity.ts';
import type { MemberRecord } from './roster.ts';
import type { Archive, Recording } from './services.ts';

/** How long bots play on once every person is out or away. */
export const BOTS_ALONE_TICKS = seconds(3);
/** A match in which every player is away stops after this long, if somebody is waiting for the next one. */
export const DESERTED_TICKS = seconds(15);
export const RESUME_TICKS = seconds(3);

export interface MatchPlan {
  readonly rules: GameRules;
  readonly setup: Omit<MatchSetup, 'seatSetups'>;
  /** The reasons, known at the start, why its score would stay off the boards. */
  readonly facts: OffBoardsFacts;
  readonly reservation: CpuReservation;
}

export interface RecordedMatch {
  readonly match: Match;
  readonly recording: Recording;
}

/** A match in a room: it maps members to seats, runs the bots, and records the replay. */
export class LiveMatch {
  /** These are rebuilt from the input log. */
  static readonly unsaved = ['match', 'writer', 'tally', 'bots', 'recording', 'reservation'];
  readonly match: Match;
  readonly writer: SchemaWriter;
  readonly tally: MatchTally;
  /** The seat of everybody who has had one, by member id. */
  private readonly seats = new Map<string, number>();
  private readonly bots: BotRunner;
  readonly recording: Recording;
  private isPausedByHost = false;
  private resumeTicks = 0;
  private botsAloneTicks = 0;
  private desertedTicks = 0;

  static start(
    { rules, setup, facts, reservation }: MatchPlan,
    players: readonly MemberRecord[],
    archive: Archive,
  ): LiveMatch {
    const match = new Match(rules, { ...setup, seatSetups: players.map((player) => toSeatSetup(player, rules)) });
    const live = new LiveMatch({ match, recording: archive.record(match) }, reservation, { ...facts });
    for (const [index, player] of players.entries()) live.seat(player, index);
    return live;
  }

  /** The match must not have been stepped yet. */
  constructor(
    { match, recording }: RecordedMatch,
    readonly reservation: CpuReservation,
    private readonly facts: OffBoardsFacts = {},
  ) {
    this.match = match;
    this.writer = new SchemaWriter(match.world);
    this.recording = recording;
    this.tally = new MatchTally(match.view);
    this.bots = new BotRunner(match);
  }

  get resumeSeconds(): number {
    return Math.ceil(this.resumeTicks / TICKS_PER_SECOND);
  }

  memberIdAt(seatIndex: number): string {
    return [...this.seats].find(([, index]) => index === seatIndex)?.[0] ?? '';
  }

  /** The match stays paused while the room counts down to its resumption. */
  pause(paused: boolean): void {
    this.isPausedByHost = paused;
    if (paused) this.hold();
    else if (this.match.state.paused) this.resumeTicks ||= RESUME_TICKS;
  }

  /** Pauses the match, unless it is decided. */
  hold(): void {
    const { state } = this.match;
    if (state.outcome) return;
    state.paused = true;
    this.resumeTicks = 0;
  }

  /** Call once a rebuilt match has caught up with its input log. */
  takeUp(players: readonly MemberRecord[]): void {
    for (const { member, skill } of players) {
      const seat = this.match.view.seats[member.seat];
      if (seat && skill) this.bots.add(seat, skill);
    }
    this.hold();
  }

  /** Ends the wait after a restart. Those who are missing count as away at once, so that nothing hurts them. */
  goOnWithout(missing: readonly Member[]): void {
    const { match } = this;
    if (!match.state.paused) return;
    for (const { seat: index } of match.rules.awayIsOut ? [] : missing) {
      const seat = match.view.seats[index];
      if (!seat || seat.away || seat.status === SeatStatus.left) continue;
      match.leave(index);
      match.rejoin(index);
    }
    this.pause(this.isPausedByHost);
  }

  /** A returning member gets their old seat back, with its score and health. */
  seatAgain({ member }: MemberRecord): void {
    const seat = this.match.view.seats[this.seats.get(member.id) ?? NOT_SEATED];
    if (seat && (seat.status !== SeatStatus.left || this.match.rejoin(seat.index))) member.seat = seat.index;
  }

  /** Seats a newcomer, if the game takes one. Returns false only for a bot that the server has no capacity for. */
  seatLateJoiner(player: MemberRecord): boolean {
    if (this.seats.has(player.member.id) || !this.match.takesLateJoiners) return true;
    if (player.skill && !this.reservation.addBot(player.skill)) return false;
    this.seat(player, this.match.join(toSeatSetup(player, this.match.rules)).index);
    return true;
  }

  /** Leaving after the outcome is decided does not mark the seat as left. */
  leave(member: Member): void {
    if (member.seat !== NOT_SEATED && !this.match.state.outcome) this.match.leave(member.seat);
  }

  stop(): void {
    this.match.state.paused = false;
    this.resumeTicks = 0;
    if (!this.match.state.outcome) this.match.stop();
  }

  /** Stops the match, and simulates its remaining ticks at once. */
  abort(): void {
    this.stop();
    while (!this.match.isOver) this.step();
  }

  /** One tick of real time. Says whether the match moved. */
  tick(isAnyoneWaiting: boolean): boolean {
    const { match } = this;
    if (match.state.paused) {
      if (this.resumeTicks > 0 && --this.resumeTicks === 0) match.state.paused = false;
      return false;
    }
    if (match.isDeserted) {
      this.desertedTicks = isAnyoneWaiting ? this.desertedTicks + 1 : 0;
      if (this.desertedTicks >= DESERTED_TICKS) this.stop();
      return false;
    }
    this.desertedTicks = 0;
    this.bots.fly();
    this.step();
    this.botsAloneTicks = this.isAnyPersonIn() ? 0 : this.botsAloneTicks + 1;
    if (this.botsAloneTicks >= BOTS_ALONE_TICKS) this.stop();
    return true;
  }

  /** Call once the match is over. */
  keepLoadout(player: MemberRecord): void {
    const { rules, view } = this.match;
    const seat = view.seats[player.member.seat];
    if (seat && rules.loadoutOf) player.loadouts = { ...player.loadouts, [rules.id]: rules.loadoutOf(seat) };
  }

  /** Why its score stays off the boards, if it does. `onBoards` is the room's choice. */
  offBoards(onBoards: boolean): OffBoards {
    const { state, rules } = this.match;
    const noScore = this.match.isOver && resultOf(state, rules.scoring).score <= 0;
    return whyOffBoards({ ...this.facts, switchedOff: this.facts.switchedOff || !onBoards, noScore });
  }

  /** Call after each step, also of a match that is being rebuilt from its input log. */
  noteStep(): void {
    this.tally.note();
  }

  private step(): void {
    this.match.step();
    this.noteStep();
  }

  private seat({ member, skill, isLoadTest }: MemberRecord, index: number): void {
    const seat = this.match.view.seats[index];
    member.seat = index;
    this.seats.set(member.id, index);
    if (seat && skill) this.bots.add(seat, skill);
    if (skill) this.facts.bot = true;
    if (member.assist) this.facts.assist = true;
    if (isLoadTest) this.facts.loadTest = true;
  }

  private isAnyPersonIn(): boolean {
    return this.match.view.seats.some((seat) => !seat.bot && !seat.away && isStillIn(seat));
  }
}

function toSeatSetup({ member, loadouts }: MemberRecord, rules: GameRules): SeatSetup {
  const { name, colour, bot, assist } = member;
  return { name, colour, bot, assist, away: !bot && !isPresent(member), loadout: loadouts?.[rules.id] };
}
