import { Random } from '../../shared/math/random.ts';
import { cupGames, drawRounds, roundPoints, roundSetup, STANDINGS_SECONDS } from '../../shared/party/cup.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { NOT_SEATED, PARTY_CUP, Receipt, type RoomState } from '../../shared/protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { type Mode, resolveOptions } from '../../shared/sim/mode.ts';
import { LiveMatch, type MatchPlan, secretSeed } from './live-match.ts';
import type { Roster } from './roster.ts';
import type { Archive } from './services.ts';

/** What the room plays, and its phase: lobby, match and result, or the rounds, standings and podium of a cup. */
export class Programme {
  /** Present during the `match` phase only. */
  live: LiveMatch | undefined;
  /** Settles once every match so far has been saved, or has failed to be. */
  saved: Promise<unknown> = Promise.resolve();
  private serial = 0;
  private standingsTicks = 0;
  private wasPractice = false;
  private isAnyoneWaiting = false;

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
    private readonly modes: readonly [Mode, ...Mode[]],
    private readonly archive: Archive,
  ) {
    this.select(modes[0].id);
  }

  select(selection: string): void {
    const { state } = this;
    const mode = this.findMode(selection);
    const isKnown = selection === PARTY_CUP ? cupGames(this.modes).length > 0 : mode !== undefined;
    if (!isKnown || this.isUnderWay || selection === state.selection) return;
    state.selection = selection;
    state.options.clear();
    for (const [key, value] of Object.entries(mode ? resolveOptions(mode) : {})) state.options.set(key, value);
  }

  setOption(key: string, value: string): void {
    const { state } = this;
    if (this.isUnderWay || !state.options.has(key)) return;
    if (this.findMode(state.selection)?.options[key]?.values.includes(value)) state.options.set(key, value);
  }

  pickCupGames(games: readonly string[]): void {
    if (this.isUnderWay || !games.every((id) => this.findMode(id)?.partyRound)) return;
    this.state.cupPicks.clear();
    this.state.cupPicks.push(...games);
  }

  start(): void {
    const { state } = this;
    if (this.live || state.closing || !this.roster.players.some(({ member }) => !member.bot)) return;
    if (state.phase === 'standings') {
      state.cupRound++;
    } else {
      this.clearCup();
      if (state.selection === PARTY_CUP) {
        state.cupRounds.push(...drawRounds(this.modes, [...state.cupPicks], new Random(secretSeed(), 'cup')));
      }
    }
    this.live = new LiveMatch(this.planMatch(), this.roster.players, this.archive);
    this.wasPractice = this.live.isPractice;
    this.isAnyoneWaiting = false;
    state.assign({ phase: 'match', match: this.live.match.state, receipt: new Receipt(), secondsLeft: 0 });
    for (const { member } of this.roster.people) member.ready = false;
  }

  /** Not during the countdown, which bounds how often a room can write to the archive. */
  retry(): void {
    const { live, state } = this;
    if (!this.wasPractice || state.closing || state.phase === 'lobby' || (live && live.match.state.tick <= 0)) return;
    this.abort();
    this.start();
  }

  toLobby(): void {
    if (this.live) return;
    this.clearCup();
    this.state.assign({ phase: 'lobby', receipt: new Receipt(), secondsLeft: 0 });
    this.state.match = undefined;
    for (const { member } of this.roster.all) member.seat = NOT_SEATED;
  }

  pause(paused: boolean): void {
    const state = this.live?.match.state;
    if (state && !state.outcome) state.paused = paused;
  }

  /** Ends a running match this instant, and saves it. */
  abort(): void {
    if (!this.live) return;
    this.live.abort();
    this.finish(this.live);
  }

  /** Call when the roster has changed. A cup round takes no newcomers, since they could not compete in it. */
  fillPlaces(): void {
    const { live, roster } = this;
    roster.promoteWatchers((bot) => live !== undefined && bot.seat !== NOT_SEATED);
    if (!live) return;
    const unseated = roster.players.filter(({ member }) => member.seat === NOT_SEATED);
    if (!this.isCup) for (const player of unseated) live.dropIn(player);
    this.isAnyoneWaiting = unseated.some(({ member }) => member.seat === NOT_SEATED && member.connection);
  }

  /** One tick of real time. Says whether a match moved. */
  tick(): boolean {
    const { live, state } = this;
    if (live) {
      const hasMoved = live.tick(this.isAnyoneWaiting);
      if (live.match.isOver) this.finish(live);
      return hasMoved;
    }
    if (state.phase === 'standings') {
      this.standingsTicks = Math.max(0, this.standingsTicks - 1);
      state.secondsLeft = Math.ceil(this.standingsTicks / TICKS_PER_SECOND);
      if (this.standingsTicks === 0) this.start();
    }
    return false;
  }

  private get isCup(): boolean {
    return this.state.cupRounds.length > 0;
  }

  private get isUnderWay(): boolean {
    return this.state.phase === 'match' || this.state.phase === 'standings';
  }

  private findMode(id: string | undefined): Mode | undefined {
    return this.modes.find((mode) => mode.id === id);
  }

  /** A cup round is shorter than the game proper, so its score does not belong on that game's board. */
  private planMatch(): MatchPlan {
    const { state, isCup } = this;
    const mode = this.findMode(isCup ? state.cupRounds[state.cupRound] : state.selection) ?? this.modes[0];
    const setup = isCup ? roundSetup(mode) : { options: Object.fromEntries(state.options) };
    this.serial = (this.serial + 1) & 0xff;
    return { mode, setup, serial: this.serial, onBoards: state.onBoards && !isCup };
  }

  private finish(live: LiveMatch): void {
    const { state } = this;
    this.live = undefined;
    // Each match has a receipt of its own, so a slow save cannot write on the next one's.
    this.saved = Promise.all([this.saved, live.save(state.onBoards, state.receipt)]).then(() => undefined);
    if (this.isCup) this.finishRound(live);
    else state.phase = 'result';
    this.fillPlaces();
  }

  private finishRound({ match }: LiveMatch): void {
    const { state } = this;
    const { players } = this.roster;
    const stayed = new Set(players.map(({ member }) => member.seat));
    const seats = match.scene.seats.map(({ index, score, status }) => ({
      score,
      status: stayed.has(index) ? status : SeatStatus.left,
    }));
    const points = match.state.endTick > 0 ? roundPoints(seats) : [];
    for (const { member } of players) {
      member.cupGain = points[member.seat] ?? 0;
      member.cupPoints += member.cupGain;
    }
    const isLast = state.closing || state.cupRound === state.cupRounds.length - 1;
    state.assign({ phase: isLast ? 'podium' : 'standings', secondsLeft: isLast ? 0 : STANDINGS_SECONDS });
    this.standingsTicks = seconds(STANDINGS_SECONDS);
  }

  private clearCup(): void {
    this.state.cupRounds.clear();
    this.state.cupRound = 0;
    for (const { member } of this.roster.all) member.assign({ cupPoints: 0, cupGain: 0 });
  }
}
