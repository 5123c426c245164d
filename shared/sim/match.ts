import { clamp } from '../math/geometry.ts';
import type { Input } from '../protocol/input.ts';
import { type MatchState, type Seat, SeatStatus } from '../protocol/match-state.ts';
import { ANNOUNCE_TICKS, COUNTDOWN_TICKS, INPUT_WAIT_TICKS, OUTRO_TICKS } from '../protocol/timing.ts';
import type { Body } from './body.ts';
import { dailyState } from './daily.ts';
import { EventType } from './events.ts';
import { type GameOptions, type GameRules, type MatchLogic, resolveOptions } from './game-rules.ts';
import { InputQueue } from './input-queue.ts';
import { teamStatus } from './team.ts';
import { World } from './world.ts';
import { isStillIn, MAX_SEATS_PER_MATCH, SLOT_COUNT, WorldView } from './world-view.ts';

export interface SeatSetup {
  readonly name: string;
  readonly colour: number;
  readonly bot: boolean;
  /** Not connected just now. The seat stays off the field until its first input. */
  readonly away?: boolean;
  /** Makes the game easier for this player, in a way that each game chooses. */
  readonly assist?: boolean;
  /** From the game's `loadoutOf`, at the end of this player's last match. */
  readonly loadout?: string;
}

/** With the inputs, this determines the whole match. */
export interface MatchSetup {
  readonly seed: number;
  /** For a daily match: the day that its seed is for, counted from 1970. */
  readonly day?: number | undefined;
  readonly seatSetups: readonly SeatSetup[];
  readonly options?: GameOptions;
  readonly limitTicks?: number;
  readonly countdownTicks?: number;
}

/** Is told everything that a replay must record, in order. */
export interface MatchObserver {
  onJoin(seatSetup: SeatSetup): void;
  onLeave(seat: Seat): void;
  onRejoin(seat: Seat): void;
  onStop(): void;
  /** During the step to `worldTick`. Repeated inputs that fill a gap are left out, since playback repeats them too. */
  onInput(worldTick: number, seat: Seat, input: Input): void;
  onStep(match: Match): void;
}

/** Only tests change these, to show that fairness fails without them. */
export interface NetcodeTiming {
  readonly inputWaitTicks: number;
  readonly announceTicks: number;
}

const PRACTICE_COUNTDOWN_TICKS = ANNOUNCE_TICKS + 6;
const FORGET_EVERY_TICKS = 12;

/** The authoritative simulation of one match. It has no sockets and no clock: its owner calls `receive` and `step`. */
export class Match {
  readonly rules: GameRules;
  readonly state: MatchState;
  readonly view: WorldView;
  readonly world: World;
  observer: MatchObserver | undefined;
  private readonly logic: MatchLogic;
  private readonly queues: InputQueue[] = [];
  /** Unused slots come first, and then those of the seats that left longest ago. */
  private readonly freeSlots = new Set(Array.from({ length: SLOT_COUNT }, (_, slot) => slot));
  /** The status that each seat had when it left. */
  private readonly leavers = new Map<Seat, SeatStatus>();

  constructor(
    rules: GameRules,
    readonly setup: MatchSetup,
    private readonly timing: NetcodeTiming = { inputWaitTicks: INPUT_WAIT_TICKS, announceTicks: ANNOUNCE_TICKS },
  ) {
    const options = resolveOptions(rules, setup.options);
    const limitTick = setup.limitTicks ?? rules.limitTicks;
    const countdownTicks =
      setup.countdownTicks ?? (rules.isPractice?.(options) ? PRACTICE_COUNTDOWN_TICKS : COUNTDOWN_TICKS);
    this.state = {
      serial: 0,
      gameId: rules.id,
      options: new Map(Object.entries(options)),
      tick: -countdownTicks,
      limitTick,
      endTick: limitTick,
      outcome: '',
      paused: false,
      seats: [],
      actors: [],
      volleys: [],
      bulletClears: [],
      gameState: new Map(),
      announcedState: new Map(),
      events: [],
      eventCount: 0,
    };

    dailyState.of(this.state).day = setup.day ?? 0;
    this.view = new WorldView(rules, this.state);
    this.rules = this.view.rules;
    this.world = new World(this.view, setup.seed, timing.announceTicks);
    for (const seatSetup of setup.seatSetups) this.addSeat(seatSetup, this.queues.length, setup.seatSetups.length);
    this.logic = this.rules.start(this.world);
    for (const seat of this.view.seats) this.logic.spawnPlayer(seat, setup.seatSetups[seat.index]?.loadout);
    this.world.run(this.logic.script);
  }

  get isOver(): boolean {
    return this.state.tick >= this.state.endTick + OUTRO_TICKS;
  }

  /** True while every person in the match is away. A live match should not be stepped then. */
  get isDeserted(): boolean {
    if (this.state.outcome) return false;
    let anyAway = false;
    for (const { seat, hasInput } of this.queues) {
      if (seat.bot || seat.status === SeatStatus.left) continue;
      if (!seat.away || hasInput) return false;
      anyAway = true;
    }
    return anyAway;
  }

  get takesLateJoiners(): boolean {
    return this.rules.allowsLateJoin && this.hasRoom && this.queues.length < MAX_SEATS_PER_MATCH;
  }

  /** Adds a player during the match. Check `takesLateJoiners` first. */
  join(seatSetup: SeatSetup): Seat {
    this.observer?.onJoin(seatSetup);
    const seat = this.addSeat({ ...seatSetup, away: true }, 0, 1);
    this.logic.spawnPlayer(seat, seatSetup.loadout);
    return seat;
  }

  /** The seat keeps its score and its state, in case its player comes back. */
  leave(seatIndex: number): void {
    const { seat } = this.queue(seatIndex);
    if (seat.status === SeatStatus.left) return;
    this.observer?.onLeave(seat);
    this.leavers.set(seat, seat.status);
    this.freeSlots.add(seat.slot);
    seat.status = SeatStatus.left;
  }

  /** Gives a seat that has left back to its player, as if they had been away. Returns false if that is not possible. */
  rejoin(seatIndex: number): boolean {
    const queue = this.queue(seatIndex);
    const { seat } = queue;
    const status = this.leavers.get(seat);
    if (status === undefined || !this.hasRoom) return false;
    this.observer?.onRejoin(seat);
    this.leavers.delete(seat);
    if (!this.freeSlots.delete(seat.slot)) seat.slot = this.takeSlot();
    seat.status = this.rules.awayIsOut ? SeatStatus.out : status;
    seat.away = true;
    queue.markSilent();
    return true;
  }

  /** Ends the match early, undecided. */
  stop(): void {
    this.observer?.onStop();
    this.world.finish('stopped');
  }

  /**
   * Queues a seat's inputs, and returns how many were dropped because their tick had already been stepped. `owedTicks`
   * are due by the clock and not yet stepped. They only correct the earliness that the client is told.
   */
  receive(seatIndex: number, inputs: readonly Input[], owedTicks = 0): number {
    const queue = this.queue(seatIndex);
    const worldTick = this.state.tick;
    if (inputs[0]) queue.seat.inputEarliness = clamp(inputs[0].tick - worldTick - owedTicks - 1, -127, 127);
    let lateCount = 0;
    for (const input of inputs) {
      if (input.tick <= queue.appliedTick) lateCount++;
      else queue.receive(input, worldTick);
    }
    return lateCount;
  }

  /** For a new connection, whose clock may be behind the inputs that the old one sent. */
  forgetInputs(seatIndex: number): void {
    this.queue(seatIndex).forgetQueue();
  }

  /** The body that the seat's next input will move. */
  bodyOf(seat: Seat): Readonly<Body> {
    return this.queue(seat.index).body;
  }

  step(): void {
    const { state, queues, world } = this;
    const tick = ++state.tick;
    const isInPlay = tick <= state.endTick;
    if (isInPlay) world.runScripts();

    // When two players hit an enemy on one tick, the first gets the kill, so the seats take turns to go first.
    const first = Math.abs(tick);
    for (let turn = 0; turn < queues.length; turn++) {
      this.applyInputs(queues[(first + turn) % queues.length] as InputQueue, tick);
    }

    if (isInPlay && tick > 0) {
      this.logic.update?.(tick);
      world.runTimers();
      this.checkEnd(tick);
    }
    if (tick === state.endTick + INPUT_WAIT_TICKS) {
      world.finish(world.isTeamDown ? 'lost' : 'won');
      this.logic.onEnd?.();
    }
    if (tick % FORGET_EVERY_TICKS === 0) world.forgetPast();
    this.observer?.onStep(this);
  }

  private applyInputs(queue: InputQueue, worldTick: number): void {
    const { seat, body, bodyBefore } = queue;
    const bodyType = this.rules.body;
    if (seat.status === SeatStatus.left) return;
    for (;;) {
      const input = queue.next(worldTick, this.timing.inputWaitTicks);
      if (!input) break;
      if (queue.wasReceived) this.observer?.onInput(worldTick, seat, input);
      const away = queue.isSilent;
      if (away !== seat.away) this.setAway(queue, away, input.tick);

      bodyType.copy(body, bodyBefore);
      this.view.moveBody(body, input);
      if (!bodyType.equals(body, bodyBefore)) bodyType.write(body, seat);
      // In a game where being away means out, a lone player is not put out. They are still stepped, so that going away
      // is no way past the hazards.
      const isPresent = !away || this.rules.awayIsOut;
      const isStepped = isPresent && isStillIn(seat) && input.tick > 0 && input.tick <= this.state.endTick;
      if (!isStepped) continue;
      queue.hasPlayed = true;
      this.view.beforeSeatStep?.(seat, bodyBefore, body, input.tick);
      this.logic.stepPlayer(seat, bodyBefore, body, input.tick);
    }
    seat.lagTicks = worldTick - queue.appliedTick;
  }

  private setAway({ seat, hasPlayed }: InputQueue, away: boolean, tick: number): void {
    seat.away = away;
    if (away) return;
    const { protection } = this.rules;
    const safeTicks = hasPlayed ? protection?.onReturnTicks : protection?.onJoinTicks;
    if (safeTicks && this.world.isUnderWay(tick)) this.world.protect(seat, tick + safeTicks);
    this.logic.onArrival?.(seat, tick, !hasPlayed);
  }

  /** Ends the match once nobody is left in it. A seat that is away counts as gone only if another person is playing. */
  private checkEnd(tick: number): void {
    const isAnyoneWaiting = this.queues.some(({ seat }) => !seat.bot && !seat.away && seat.status !== SeatStatus.left);
    if (isAnyoneWaiting && this.rules.awayIsOut) {
      for (const queue of this.queues) {
        if (!queue.seat.away || !isStillIn(queue.seat)) continue;
        queue.seat.status = SeatStatus.out;
        this.world.emit(EventType.down, tick, queue.seat, queue.seat);
      }
    }
    if (teamStatus(this.view.seats, !isAnyoneWaiting) === 'out') this.world.finish('lost');
  }

  private get hasRoom(): boolean {
    return !this.state.outcome && this.freeSlots.size > 0;
  }

  private takeSlot(): number {
    const [slot] = this.freeSlots;
    if (slot === undefined) throw new RangeError(`A match holds at most ${SLOT_COUNT} players at once`);
    this.freeSlots.delete(slot);
    return slot;
  }

  private addSeat(
    { name, colour, bot, away = false, assist = false }: SeatSetup,
    place: number,
    placeCount: number,
  ): Seat {
    const seat: Seat = {
      index: this.queues.length,
      slot: this.takeSlot(),
      name,
      colour,
      bot,
      assist,
      status: SeatStatus.playing,
      away,
      lagTicks: 0,
      inputEarliness: 0,
      landedShots: 0,
      x: 0,
      y: 0,
      buttons: 0,
      hp: 0,
      score: 0,
      safeUntilTick: 0,
      gameState: new Map(),
    };
    const { body } = this.rules;
    body.write(body.at(this.rules.startPoint(place, placeCount), seat.index), seat);
    this.state.seats.push(seat);
    this.view.seats.push(seat);
    this.queues.push(new InputQueue(seat, body, this.state.tick));
    return seat;
  }

  private queue(seatIndex: number): InputQueue {
    const queue = this.queues[seatIndex];
    if (!queue) throw new RangeError(`The match has no seat ${seatIndex}`);
    return queue;
  }
}
