import { Random } from '../math/random.ts';
import { hasUnrankedOption } from '../party/board-options.ts';
import {
  AFTER_PICK_SECONDS,
  cupGames,
  drawChoices,
  drawRounds,
  PICK_SECONDS,
  roundSetup,
  STANDINGS_SECONDS,
} from '../party/cup.ts';
import type { Feat } from '../party/feats.ts';
import { isLocked, newlyUnlocked } from '../party/unlocks.ts';
import type { BotSkill } from '../protocol/bot-skill.ts';
import { type OffBoardsFacts, whyOffBoards } from '../protocol/off-boards.ts';
import {
  type Interruption,
  isPresent,
  type Member,
  NOT_SEATED,
  PARTY_CUP,
  type RoomState,
  SaveResult,
} from '../protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../protocol/timing.ts';
import { type GameOptions, type GameRules, resolveOptions } from '../sim/game-rules.ts';
import { reviewMatch } from './awards.ts';
import type { CpuReservation } from './capacity.ts';
import { Cup } from './cup.ts';
import { LiveMatch, type MatchPlan, type RecordedMatch } from './live-match.ts';
import type { Roster } from './roster.ts';
import { Saves } from './saves.ts';
import type { RoomServices } from './services.ts';
import { Tally } from './tally.ts';

const TRY_AGAIN_TICKS = seconds(1);

/** What the room plays, and its phase: lobby, match and result, or the rounds, standings and podium of a cup. */
export class MatchSequencer {
  /** Present during the `match` phase only. */
  live: LiveMatch | undefined;
  /** The id under which the running or last match is saved. */
  replayId = '';
  readonly tally: Tally;
  readonly saves: Saves;
  private cup: Cup | undefined;
  /** What the host has set for the selected game. Its other options follow the number of players. */
  private chosenOptions: GameOptions = {};
  private serial = 0;
  /** Ticks until the next cup round, or until a start that found no capacity is tried again. */
  private ticksToStart = 0;
  private wasPractice = false;
  private isAnyoneWaiting = false;

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
    private readonly allRules: readonly [GameRules, ...GameRules[]],
    private readonly services: RoomServices,
  ) {
    this.tally = new Tally(state, roster);
    this.saves = new Saves(state, services.archive, this.tally);
    this.select(allRules[0].id);
  }

  select(selection: string): void {
    const { state } = this;
    const rules = this.findRules(selection);
    const isKnown = selection === PARTY_CUP ? cupGames(this.allRules).length > 0 : rules !== undefined;
    if (!isKnown || this.isUnderWay || selection === state.selection) return;
    state.assign({ selection, busy: '' });
    state.options.clear();
    this.chosenOptions = {};
    this.publishOptions();
  }

  setOption(key: string, value: string): void {
    const { state } = this;
    if (this.isUnderWay || !state.options.has(key)) return;
    const rules = this.findRules(state.selection);
    if (rules?.options[key]?.values.includes(value) && !isLocked([...state.unlocked], rules, key, value)) {
      this.chosenOptions = { ...this.chosenOptions, [key]: value };
    }
    this.publishOptions();
  }

  pickCupGames(games: readonly string[]): void {
    if (this.isUnderWay || !games.every((id) => this.findRules(id)?.partyRound)) return;
    this.state.cupPicks.clear();
    this.state.cupPicks.push(...games);
  }

  pickNextGame(member: Member, gameId: string): void {
    if (this.cup?.pick(member.id, gameId) && !this.state.busy) this.ticksToStart = seconds(AFTER_PICK_SECONDS);
  }

  /** On a server with no capacity for the match, the start waits. */
  start(): void {
    const { state } = this;
    if (this.live) return;
    state.busy = '';
    if (!this.roster.players.some(({ member }) => !member.bot)) return;
    const isNextRound = state.phase === 'standings';
    const rounds = isNextRound ? [...state.cupRounds] : this.drawCupRounds();
    const rules = this.findRules(rounds[isNextRound ? state.cupRound + 1 : 0] ?? state.selection) ?? this.allRules[0];
    const { minPlayers = 1 } = rules;
    const reservation = this.services.capacity.reserve(this.roster.people.length, this.roster.botSkillsFor(minPlayers));
    if (!reservation) {
      state.assign({ busy: 'start', secondsLeft: 0 });
      this.ticksToStart = TRY_AGAIN_TICKS;
      return;
    }
    if (isNextRound) {
      state.cupRound++;
    } else {
      this.clearCup();
      if (rounds.length > 0) this.cup = new Cup(state, this.roster);
      state.cupRounds.push(...rounds);
    }
    state.assign({ interruption: '', interruptedReplayId: '' });
    this.launch(rules, reservation);
  }

  /** Makes the parts that a snapshot had and a new room lacks, before the snapshot's fields are loaded into them. */
  prepareRestore(hasCup: boolean, resumed: RecordedMatch | undefined): void {
    if (hasCup) this.cup = new Cup(this.state, this.roster);
    if (resumed) this.live = new LiveMatch(resumed, this.reserveAnyway());
  }

  /** Call once the snapshot is loaded. */
  completeRestore(): void {
    if (this.live) this.publishMatch(this.live);
  }

  /**
   * Gives up a match that cannot go on, and saves it as it stood. The room goes to its lobby, except that a cup plays
   * the round again if only its journal or its rules were lost.
   */
  interrupt(interruption: Interruption): void {
    const { state } = this;
    const wasPlaying = state.phase === 'match';
    this.live?.reservation.release();
    this.live = undefined;
    state.assign({ interruption, interruptedReplayId: '' });
    if (wasPlaying) this.saves.salvage(this.replayId, state.cupRounds[state.cupRound] ?? state.selection);
    const rules = wasPlaying && interruption !== 'error' ? this.findRules(state.cupRounds[state.cupRound]) : undefined;
    if (!rules) {
      this.toLobby();
      return;
    }
    for (const { member } of this.roster.all) member.seat = NOT_SEATED;
    this.launch(rules, this.reserveAnyway());
  }

  /** Restarts a practice match. It is ignored during the countdown, which limits how often a room saves a match. */
  retry(): void {
    const { live, state } = this;
    if (!this.wasPractice || state.phase === 'lobby' || (live && live.match.state.tick <= 0)) return;
    this.abort();
    this.start();
  }

  toLobby(): void {
    if (this.live) return;
    this.clearCup();
    this.clearReview();
    this.state.assign({ phase: 'lobby', saveResult: new SaveResult(), secondsLeft: 0, busy: '' });
    this.state.match = undefined;
    this.roster.fillTo(0);
    for (const { member } of this.roster.all) member.seat = NOT_SEATED;
  }

  pause(paused: boolean): void {
    this.live?.pause(paused);
  }

  endCup(): void {
    if (!this.cup) return;
    this.cup.isCutShort = true;
    if (this.live) this.live.stop();
    else if (this.state.phase === 'standings') this.toPodium(this.cup);
  }

  /** Ends a running match this instant, and saves it. */
  abort(): void {
    if (!this.live) return;
    this.live.abort();
    this.finish(this.live);
  }

  /** Call after any change of the members or of the host's choices. */
  reconcile(): void {
    const { live, roster, state } = this;
    roster.promoteWatchers((bot) => live !== undefined && bot.seat !== NOT_SEATED);
    if (live) this.seatLateJoiners(live);
    else roster.grantColours();
    this.cup?.publish();
    this.publishOptions();
    state.offBoards = whyOffBoards(this.nextFacts());
    state.resumeSeconds = live?.resumeSeconds ?? 0;
    live?.recording.setOnBoards(!live.offBoards(state.onBoards));
  }

  /** One tick of real time. Says whether a match moved. */
  tick(): boolean {
    const { live, state } = this;
    if (live) {
      const hasMoved = live.reservation.run(() => live.tick(this.isAnyoneWaiting));
      if (!hasMoved) state.resumeSeconds = live.resumeSeconds;
      if (live.match.state.tick % TICKS_PER_SECOND === 0) this.keepUnlocks(live);
      if (live.match.isOver) this.finish(live);
      return hasMoved;
    }
    if (state.phase === 'standings' || state.busy) {
      this.ticksToStart = Math.max(0, this.ticksToStart - 1);
      if (!state.busy) state.secondsLeft = Math.ceil(this.ticksToStart / TICKS_PER_SECOND);
      if (this.ticksToStart === 0) this.start();
    }
    return false;
  }

  private get isUnderWay(): boolean {
    return this.state.phase === 'match' || this.state.phase === 'standings';
  }

  private findRules(id: string | undefined): GameRules | undefined {
    return this.allRules.find((rules) => rules.id === id);
  }

  private keepUnlocks({ match }: LiveMatch): void {
    const { unlocked } = this.state;
    for (const entry of newlyUnlocked([...unlocked], match.view)) unlocked.push(entry);
  }

  private publishOptions(): void {
    const { options, selection } = this.state;
    const rules = this.findRules(selection);
    if (!rules) return;
    const playerCount = Math.max(this.roster.players.length, rules.minPlayers ?? 1);
    for (const [key, value] of Object.entries(resolveOptions(rules, this.chosenOptions, playerCount))) {
      if (!rules.options[key]?.isCupOnly && options.get(key) !== value) options.set(key, value);
    }
  }

  /** A cup round takes no newcomers, since they could not compete in it. */
  private seatLateJoiners(live: LiveMatch): void {
    const unseated = this.roster.players.filter(({ member }) => member.seat === NOT_SEATED);
    for (const player of unseated) live.seatAgain(player);
    const refused = this.cup ? [] : unseated.filter((player) => !live.seatLateJoiner(player));
    this.state.busy = refused.length > 0 ? 'bot' : '';
    this.isAnyoneWaiting = unseated.some(({ member }) => member.seat === NOT_SEATED && isPresent(member));
  }

  /** A cup round is shorter than the game proper, so its score does not belong on that game's board. */
  private nextFacts(): OffBoardsFacts {
    const { state } = this;
    const { players } = this.roster;
    const rules = this.findRules(state.selection);
    const options = Object.fromEntries(state.options);
    return {
      cupRound: state.selection === PARTY_CUP,
      practice: rules?.isPractice?.(options),
      option: rules && hasUnrankedOption(rules, options),
      noDaily: rules?.isDaily?.(options) && !this.services.dailySeed(rules.id),
      switchedOff: !state.onBoards,
      bot: players.some(({ member }) => member.bot),
      assist: players.some(({ member }) => member.assist),
      loadTest: players.some(({ isLoadTest }) => isLoadTest),
    };
  }

  /** Empty unless the cup is selected. */
  private drawCupRounds(): string[] {
    const { selection, cupPicks } = this.state;
    if (selection !== PARTY_CUP) return [];
    return drawRounds(this.allRules, [...cupPicks], new Random(this.services.randomSeed(), 'cup'));
  }

  private reserveAnyway(): CpuReservation {
    const members = [...this.state.members.values()];
    const bots = members.filter(({ bot }) => bot).map((): BotSkill => 'average');
    return this.services.capacity.reserveAnyway(members.length - bots.length, bots);
  }

  private launch(rules: GameRules, reservation: CpuReservation): void {
    this.clearReview();
    this.roster.fillTo(rules.minPlayers ?? 1);
    const plan = this.planMatch(rules, reservation);
    try {
      this.live = LiveMatch.start(plan, this.roster.players, this.services.archive);
    } finally {
      if (!this.live) reservation.release();
    }
    this.replayId = this.live.recording.replayId;
    this.serial = (this.serial + 1) & 0xff;
    this.wasPractice = plan.facts.practice ?? false;
    this.isAnyoneWaiting = false;
    this.publishMatch(this.live);
    this.state.assign({ phase: 'match', saveResult: new SaveResult(), secondsLeft: 0 });
    for (const { member } of this.roster.people) member.ready = false;
    this.reconcile();
  }

  private publishMatch({ match, writer }: LiveMatch): void {
    match.state.serial = this.serial;
    writer.write();
    this.state.match = writer.schema;
  }

  private planMatch(rules: GameRules, reservation: CpuReservation): MatchPlan {
    const { state, cup } = this;
    const setup = cup
      ? roundSetup(rules, new Random(this.services.randomSeed(), 'cup'))
      : { options: Object.fromEntries(state.options) };
    const daily = rules.isDaily?.(setup.options ?? {}) && this.services.dailySeed(rules.id);
    const seed = this.roster.players[0]?.loadTestSeed ?? this.services.randomSeed();
    return {
      rules,
      setup: { ...setup, seed, ...daily },
      facts: this.nextFacts(),
      reservation,
    };
  }

  private finish(live: LiveMatch): void {
    const { state, cup } = this;
    this.live = undefined;
    live.writer.write();
    live.reservation.release();
    this.keepUnlocks(live);
    for (const player of this.roster.players) live.keepLoadout(player);
    state.assign({ busy: '', interruption: '', interruptedReplayId: '' });
    const resultNumber = this.tally.addMatch(live, cup !== undefined);
    const offBoards = live.offBoards(state.onBoards);
    state.saveResult.offBoards = offBoards;
    this.saves.follow({ replayId: this.replayId, resultNumber, cupRound: cup && state.cupRound }, (onLateSave) =>
      live.recording.save({ onBoards: !offBoards, onLateSave }),
    );
    const feats = reviewMatch(state, this.roster, live.tally);
    if (cup) this.finishRound(cup, live, feats);
    else state.phase = 'result';
    this.reconcile();
  }

  private finishRound(cup: Cup, { match }: LiveMatch, featsBySeat: readonly Feat[][]): void {
    const { state } = this;
    cup.score(match, featsBySeat);
    state.cupReplays.push('');
    const isLast = cup.isCutShort || state.cupRound === state.cupRounds.length - 1;
    if (isLast) {
      this.toPodium(cup);
      return;
    }
    // The host's own list leaves nothing to pick.
    const random = new Random(this.services.randomSeed(), 'cup');
    const choices =
      state.cupPicks.length > 0 ? [] : drawChoices(this.allRules, [...state.cupRounds], state.cupRound + 1, random);
    if (choices.length > 1) state.cupChoices.push(...choices);
    const secondsLeft = choices.length > 1 ? PICK_SECONDS : STANDINGS_SECONDS;
    state.assign({ phase: 'standings', secondsLeft });
    this.ticksToStart = seconds(secondsLeft);
  }

  private toPodium(cup: Cup): void {
    this.clearReview();
    cup.award();
    this.tally.addCup();
    this.state.assign({ phase: 'podium', secondsLeft: 0, busy: '' });
  }

  /** Clears what is shown between matches: the awards and the pick. */
  private clearReview(): void {
    const { state } = this;
    state.assign({ cupPickerId: '', cupPicked: false });
    for (const list of [state.awards, state.cupChoices]) list.clear();
  }

  private clearCup(): void {
    const { state } = this;
    this.cup = undefined;
    this.saves.forgetCup();
    state.cupRound = 0;
    for (const list of [state.cupRounds, state.standings, state.cupReplays]) list.clear();
  }
}
