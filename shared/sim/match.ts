import { clamp } from '../math/geometry.ts';
import type { Input } from '../protocol/input.ts';
import { MatchState, Seat, SeatStatus } from '../protocol/match-state.ts';
import { COUNTDOWN_TICKS, GRACE_TICKS, LEAD_TICKS, OUTRO_TICKS } from '../protocol/timing.ts';
import type { Body } from './body.ts';
import { EventType } from './events.ts';
import { type Mode, type Options, type Rules, resolveOptions } from './mode.ts';
import { isStillIn, MAX_SEATS_PER_MATCH, Scene, SLOT_COUNT } from './scene.ts';
import { SeatDriver } from './seat-driver.ts';
import { teamStatus } from './team.ts';
import { World } from './world.ts';

export interface Entrant {
  readonly name: string;
  readonly colour: number;
  readonly bot: boolean;
  /** Not connected just now. The seat stays off the field until its first input. */
  readonly away?: boolean;
  /** From the game's `loadoutOf`, at the end of this player's last match. */
  readonly loadout?: string;
}

/** With the inputs, this determines the whole match. */
export interface MatchSetup {
  readonly seed: number;
  readonly entrants: readonly Entrant[];
  readonly options?: Options;
  readonly limitTicks?: number;
  readonly countdownTicks?: number;
}

/** Is told everything that a replay needs, in order. */
export interface MatchObserver {
  onJoin(entrant: Entrant): void;
  onLeave(seat: Seat): void;
  onRejoin(seat: Seat): void;
  onStop(): void;
  /** During the step to `worldTick`. Fallback inputs are left out: they follow from the rest. */
  onInput(worldTick: number, seat: Seat, input: Input): void;
  onStep(match: Match): void;
}

/** Only the negative controls of the netcode tests change these. */
export interface Fairness {
  readonly graceTicks: number;
  readonly leadTicks: number;
}

const PRACTICE_COUNTDOWN_TICKS = LEAD_TICKS + 6;
const FORGET_EVERY_TICKS = 12;

/** Owns the tick. It knows no sockets and no clock: whoever holds it calls `receive` and `step`. */
export class Match {
  readonly state: MatchState;
  readonly scene: Scene;
  readonly world: World;
  observer: MatchObserver | undefined;
  private readonly rules: Rules;
  private readonly drivers: SeatDriver[] = [];
  /** Unused slots come first, and then those of the seats that left longest ago. */
  private readonly freeSlots = new Set(Array.from({ length: SLOT_COUNT }, (_, slot) => slot));
  /** The status that each seat had when it left. */
  private readonly leavers = new Map<Seat, SeatStatus>();

  constructor(
    readonly mode: Mode,
    readonly setup: MatchSetup,
    private readonly fairness: Fairness = { graceTicks: GRACE_TICKS, leadTicks: LEAD_TICKS },
  ) {
    const options = resolveOptions(mode, setup.options);
    const limitTick = setup.limitTicks ?? mode.limitTicks;
    const countdownTicks =
      setup.countdownTicks ?? (mode.isPractice?.(options) ? PRACTICE_COUNTDOWN_TICKS : COUNTDOWN_TICKS);
    this.state = new MatchState({ mode: mode.id, tick: -countdownTicks, limitTick, endTick: limitTick });
    for (const [key, value] of Object.entries(options)) this.state.options.set(key, value);

    this.scene = new Scene(mode, this.state);
    this.world = new World(this.scene, setup.seed, fairness.leadTicks);
    for (const entrant of setup.entrants) this.addSeat(entrant, this.drivers.length, setup.entrants.length);
    this.rules = mode.start(this.world);
    for (const seat of this.scene.seats) this.rules.enter(seat, setup.entrants[seat.index]?.loadout);
    this.world.run(this.rules.script);
  }

  get isOver(): boolean {
    return this.state.tick >= this.state.endTick + OUTRO_TICKS;
  }

  /** True while every person in the match is away. A live match should not be stepped then. */
  get isDeserted(): boolean {
    if (this.state.outcome) return false;
    let anyAway = false;
    for (const { seat, hasInput } of this.drivers) {
      if (seat.bot || seat.status === SeatStatus.left) continue;
      if (!seat.away || hasInput) return false;
      anyAway = true;
    }
    return anyAway;
  }

  get takesLateJoiners(): boolean {
    return this.mode.allowsLateJoin && this.hasRoom && this.drivers.length < MAX_SEATS_PER_MATCH;
  }

  /** Drops a newcomer in. Check `takesLateJoiners` first. */
  join(entrant: Entrant): Seat {
    this.observer?.onJoin(entrant);
    const seat = this.addSeat({ ...entrant, away: true }, 0, 1);
    this.rules.enter(seat, entrant.loadout);
    return seat;
  }

  /** The seat keeps its score and its state, in case its player comes back. */
  leave(seatIndex: number): void {
    const { seat } = this.driver(seatIndex);
    if (seat.status === SeatStatus.left) return;
    this.observer?.onLeave(seat);
    this.leavers.set(seat, seat.status);
    this.freeSlots.add(seat.slot);
    seat.status = SeatStatus.left;
  }

  /** Gives a seat that has left back to its player, as if they had been away. Returns false if that is not possible. */
  rejoin(seatIndex: number): boolean {
    const driver = this.driver(seatIndex);
    const { seat } = driver;
    const status = this.leavers.get(seat);
    if (status === undefined || !this.hasRoom) return false;
    this.observer?.onRejoin(seat);
    this.leavers.delete(seat);
    if (!this.freeSlots.delete(seat.slot)) seat.slot = this.takeSlot();
    seat.status = this.mode.awayIsOut ? SeatStatus.out : status;
    seat.away = true;
    driver.markSilent();
    return true;
  }

  /** Ends the match early, undecided. */
  stop(): void {
    this.observer?.onStop();
    this.world.finish('stopped');
  }

  /**
   * Queues a seat's inputs, and returns how many were dropped because their tick was already judged.
   * `owedTicks` are due by the clock, but not stepped yet. They count only toward the slack.
   */
  receive(seatIndex: number, inputs: readonly Input[], owedTicks = 0): number {
    const driver = this.driver(seatIndex);
    const worldTick = this.state.tick;
    if (inputs[0]) driver.seat.slackTicks = clamp(inputs[0].tick - worldTick - owedTicks - 1, -127, 127);
    let lateCount = 0;
    for (const input of inputs) {
      if (input.tick <= driver.judgedTick) lateCount++;
      else driver.receive(input, worldTick);
    }
    return lateCount;
  }

  /** For a new connection, whose clock owes nothing to the inputs of the old one. */
  forgetInputs(seatIndex: number): void {
    this.driver(seatIndex).forgetQueue();
  }

  /** The body that the seat's next input will move. */
  bodyOf(seat: Seat): Readonly<Body> {
    return this.driver(seat.index).body;
  }

  step(): void {
    const { state, drivers, world } = this;
    const tick = ++state.tick;
    const isInPlay = tick <= state.endTick;
    if (isInPlay) world.runScripts();

    // Going first wins a contested kill, so the seats take turns.
    const first = Math.abs(tick);
    for (let turn = 0; turn < drivers.length; turn++) {
      this.catchUp(drivers[(first + turn) % drivers.length] as SeatDriver, tick);
    }

    if (isInPlay && tick > 0) {
      this.rules.update?.(tick);
      world.runTimers();
      this.settleSeats(tick);
    }
    if (tick === state.endTick + GRACE_TICKS) world.finish(world.isTeamDown ? 'lost' : 'won');
    if (tick % FORGET_EVERY_TICKS === 0) world.forgetPast();
    this.observer?.onStep(this);
  }

  private catchUp(driver: SeatDriver, worldTick: number): void {
    const { seat, body, bodyBefore } = driver;
    const bodyType = this.mode.body;
    if (seat.status === SeatStatus.left) return;
    for (;;) {
      const input = driver.next(worldTick, this.fairness.graceTicks);
      if (!input) break;
      if (driver.wasHeard) this.observer?.onInput(worldTick, seat, input);
      const away = driver.isSilent;
      if (away !== seat.away) this.setAway(driver, away, input.tick);

      bodyType.copy(body, bodyBefore);
      this.scene.moveBody(body, input);
      if (!bodyType.equals(body, bodyBefore)) bodyType.write(body, seat);
      // Where away means out, a lone seat that is spared must not slip past the hazards on its way back.
      const isPresent = !away || this.mode.awayIsOut;
      const isJudged = isPresent && isStillIn(seat) && input.tick > 0 && input.tick <= this.state.endTick;
      if (!isJudged) continue;
      driver.hasPlayed = true;
      this.rules.judge(seat, bodyBefore, body, input.tick);
    }
    seat.lagTicks = worldTick - driver.judgedTick;
  }

  private setAway({ seat, hasPlayed }: SeatDriver, away: boolean, tick: number): void {
    seat.away = away;
    if (away) return;
    const { protection } = this.mode;
    const safeTicks = hasPlayed ? protection?.onReturnTicks : protection?.onJoinTicks;
    if (safeTicks && this.world.isUnderWay(tick)) this.world.protect(seat, tick + safeTicks);
    this.rules.onArrival?.(seat, tick, !hasPlayed);
  }

  /** Being away counts against a seat only while somebody else is kept waiting. */
  private settleSeats(tick: number): void {
    const isAnyoneWaiting = this.drivers.some(({ seat }) => !seat.bot && !seat.away && seat.status !== SeatStatus.left);
    if (isAnyoneWaiting && this.mode.awayIsOut) {
      for (const driver of this.drivers) {
        if (!driver.seat.away || !isStillIn(driver.seat)) continue;
        driver.seat.status = SeatStatus.out;
        this.world.emit(EventType.down, tick, driver.seat, driver.seat);
      }
    }
    if (teamStatus(this.scene.seats, !isAnyoneWaiting) === 'out') this.world.finish('lost');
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

  private addSeat({ name, colour, bot, away = false }: Entrant, place: number, placeCount: number): Seat {
    const seat = new Seat({ index: this.drivers.length, slot: this.takeSlot(), name, colour, bot, away });
    const { body } = this.mode;
    body.write(body.at(this.mode.startPoint(place, placeCount)), seat);
    this.state.seats.push(seat);
    this.scene.seats.push(seat);
    this.drivers.push(new SeatDriver(seat, body, this.state.tick));
    return seat;
  }

  private driver(seatIndex: number): SeatDriver {
    const driver = this.drivers[seatIndex];
    if (!driver) throw new RangeError(`The match has no seat ${seatIndex}`);
    return driver;
  }
}
