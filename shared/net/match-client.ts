import { encodeCouchInputs, encodeInputs } from '../protocol/input.ts';
import { type MatchState, type Seat, SeatStatus } from '../protocol/match-state.ts';
import { Channel, type InputChannel } from '../protocol/messages.ts';
import { INPUTS_PER_PACKET, MAX_PREDICTION_TICKS, seconds, TICK_MS } from '../protocol/timing.ts';
import { EventReader, type GameEvent } from '../sim/events.ts';
import type { Controller, GameRules } from '../sim/game-rules.ts';
import { WorldView } from '../sim/world-view.ts';
import { InputClock, PlaybackClock } from './clock.ts';
import type { FrameEvent } from './culprits.ts';
import type { Frame, Ship } from './frame.ts';
import { InterpolationBuffer } from './interpolation-buffer.ts';
import { OwnSeat } from './own-seat.ts';

export interface InputSender {
  sendInputs(channel: InputChannel, packet: Uint8Array): void;
  roundTripMs(): number;
}

/** How well what the client drew has matched what the server decided. docs/netcode.md defines each count. */
export interface PredictionStats {
  checkedTicks: number;
  mispredictedTicks: number;
  hits: number;
  unseenHits: number;
  shotsShown: number;
  shotsDenied: number;
  shotsSurplus: number;
}

export function emptyPredictionStats(): PredictionStats {
  return {
    checkedTicks: 0,
    mispredictedTicks: 0,
    hits: 0,
    unseenHits: 0,
    shotsShown: 0,
    shotsDenied: 0,
    shotsSurplus: 0,
  };
}

export function sumPredictionStats(parts: readonly PredictionStats[]): PredictionStats {
  const total = emptyPredictionStats();
  for (const part of parts) for (const key of Object.keys(total) as (keyof PredictionStats)[]) total[key] += part[key];
  return total;
}

const STALE_EVENT_TICKS = seconds(1);
const WHOLE_FRAME = { withTeammates: true };
const NO_EVENTS: readonly FrameEvent[] = [];

/** One match as one client knows it. It has no socket and no timer, so browsers, bots and virtual clocks all use it. */
export class MatchClient {
  readonly view: WorldView;
  private readonly reader: EventReader;
  private readonly worldClock: PlaybackClock;
  private readonly teammates = new Map<Seat, { buffer: InterpolationBuffer; clock: PlaybackClock }>();
  private ownSeats: OwnSeat[] = [];
  /** The own seats share it, so that one picture shows every one of them on the hazards' tick. */
  private clock: InputClock | undefined;
  private isShared = false;
  private events: GameEvent[] = [];
  private lastFrameMs: number | undefined;

  constructor(
    rules: GameRules,
    readonly state: MatchState,
    private readonly sender: InputSender,
    readonly predictionStats: PredictionStats = emptyPredictionStats(),
  ) {
    this.view = new WorldView(rules, state);
    this.reader = new EventReader(state);
    this.worldClock = new PlaybackClock(state.tick);
  }

  /** The seats that this client steers. */
  get seats(): Seat[] {
    return this.ownSeats.map(({ seat }) => seat);
  }

  /** The first of them. */
  get seat(): Seat | undefined {
    return this.ownSeats[0]?.seat;
  }

  /** Call after every patch, and once at the start, with the seat of each member on the connection, seated or not. */
  onPatch(nowMs: number, seatIndexes: readonly number[]): void {
    const { view, state } = this;
    view.refresh();
    this.takeSeats(seatIndexes, nowMs);
    const fresh = this.reader.read();
    this.events = this.events.concat(fresh).filter((event) => event.tick > state.tick - STALE_EVENT_TICKS);
    this.teammates.forEach(({ buffer }, teammate) => void buffer.record(view.appliedTick(teammate)));
    for (const own of this.ownSeats) own.checkAgainstServer(fresh, this.predictionStats);
    const reporter = this.longestSteered();
    if (reporter) this.clock?.report(reporter.inputEarliness, nowMs);
  }

  /**
   * Moves the clock to `nowMs`, asks the controller for each own seat and each tick that has come, and sends the
   * answers. A seat that is not steered sends nothing, and so goes away.
   */
  advance(nowMs: number, controller: Controller, isSteered: (seat: Seat) => boolean = always): void {
    const { clock, ownSeats, state } = this;
    if (!clock) return;
    clock.advance(nowMs, state.tick, state.paused);
    // The ship is drawn between two ticks, so the later one is needed already.
    const dueTick = Math.ceil(clock.tick);
    if (ownSeats.some((own) => own.hasGapBefore(dueTick))) this.flush();
    for (const own of ownSeats) own.advance(dueTick, isSteered(own.seat) ? controller : undefined);
    if (!ownSeats.some(isSending)) clock.forgetReports(nowMs);
    // While the clock stands still the packet never fills, and a match whose players are all away waits for one.
    const isAtPredictionLimit = dueTick >= state.tick + MAX_PREDICTION_TICKS;
    if (isAtPredictionLimit || ownSeats.some(hasFullPacket)) this.flush();
  }

  /** What to draw now. Call after `advance`, once for each picture, and only if it will be drawn: it counts as seen. */
  frame(nowMs: number, { withTeammates } = WHOLE_FRAME): Frame {
    const elapsedTicks = (nowMs - (this.lastFrameMs ?? nowMs)) / TICK_MS;
    this.lastFrameMs = nowMs;
    this.worldClock.advance(elapsedTicks, this.state.tick);

    const { tick } = this.clock ?? this.worldClock;
    const ownShips = this.ownSeats.map((own) => own.shipOn(tick));
    const ships: Ship[] = [];
    this.view.seats.forEach((seat) => {
      if (seat.status === SeatStatus.left) return;
      const own = shipOf(seat, ownShips);
      if (own || withTeammates) ships.push(own ?? this.teammateShip(seat, elapsedTicks));
    });
    return { view: this.view, tick, ships, ownShips, events: this.takeEvents() };
  }

  private takeEvents(): readonly FrameEvent[] {
    if (this.events.length === 0) return NO_EVENTS;
    return this.events
      .splice(0)
      .map((event) => this.ownSeats.find(({ seat }) => seat.index === event.seat)?.touches.explain(event) ?? event);
  }

  private takeSeats(seatIndexes: readonly number[], nowMs: number): void {
    const { view, ownSeats } = this;
    this.isShared = seatIndexes.length > 1;
    const isSame = (index: number, place: number): boolean => view.seats[index] === ownSeats[place]?.seat;
    if (seatIndexes.length === ownSeats.length && seatIndexes.every(isSame)) return;
    this.ownSeats = seatIndexes
      .flatMap((index) => view.seats[index] ?? [])
      .map((seat) => ownSeats.find((own) => own.seat === seat) ?? new OwnSeat(view, seat));
    if (this.ownSeats.length === 0) this.clock = undefined;
    else this.clock ??= new InputClock(nowMs, this.state.tick, () => this.sender.roundTripMs());
  }

  /** The seats' inputs travel together, but what the server says of one that has only just begun is out of date. */
  private longestSteered(): Seat | undefined {
    let longest: Seat | undefined;
    let sinceTick = Number.POSITIVE_INFINITY;
    for (const { seat, steeredSinceTick = sinceTick } of this.ownSeats) {
      if (seat.away || steeredSinceTick >= sinceTick) continue;
      longest = seat;
      sinceTick = steeredSinceTick;
    }
    return longest;
  }

  private flush(): void {
    const { serial } = this.state;
    const parts = this.ownSeats
      .filter(({ unsent }) => unsent.length > 0)
      .map(({ seat, unsent }) => ({ seat: seat.index, inputs: unsent }));
    for (const own of this.ownSeats) own.unsent = [];
    if (!parts[0]) return;
    if (this.isShared) this.sender.sendInputs(Channel.couchInput, encodeCouchInputs(serial, parts));
    else this.sender.sendInputs(Channel.input, encodeInputs(serial, parts[0].inputs));
  }

  /** Each teammate has a clock of its own, so one that lags does not hold the others back. */
  private teammateShip(seat: Seat, elapsedTicks: number): Ship {
    let teammate = this.teammates.get(seat);
    if (!teammate) {
      const appliedTick = this.view.appliedTick(seat);
      teammate = {
        buffer: new InterpolationBuffer(seat, this.view.rules.body, appliedTick),
        clock: new PlaybackClock(appliedTick),
      };
      this.teammates.set(seat, teammate);
    }
    teammate.clock.advance(elapsedTicks, teammate.buffer.newestTick);
    return teammate.buffer.shipOn(teammate.clock.tick);
  }
}

// These are not written in place, where each would be a function allocated on every frame.

function always(): boolean {
  return true;
}

function isSending({ steeredSinceTick }: OwnSeat): boolean {
  return steeredSinceTick !== undefined;
}

function hasFullPacket({ unsent }: OwnSeat): boolean {
  return unsent.length >= INPUTS_PER_PACKET;
}

function shipOf(seat: Seat, ships: readonly Ship[]): Ship | undefined {
  for (const ship of ships) if (ship.seat === seat) return ship;
  return undefined;
}
