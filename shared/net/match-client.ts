import { lerp } from '../math/geometry.ts';
import { encodeInputs, type Input } from '../protocol/input.ts';
import { type MatchState, type Seat, SeatStatus } from '../protocol/match-state.ts';
import { INPUTS_PER_PACKET, MAX_PREDICTION_TICKS, seconds, TICK_MS } from '../protocol/timing.ts';
import { EventReader, EventType, type GameEvent } from '../sim/events.ts';
import type { Controller, GameRules } from '../sim/game-rules.ts';
import { WorldView } from '../sim/world-view.ts';
import { InputClock, PlaybackClock } from './clock.ts';
import { TouchLog } from './culprits.ts';
import type { BodySnapshot, Frame, Ship } from './frame.ts';
import { HitAudit } from './hit-audit.ts';
import { InterpolationBuffer, MAX_STEPS_PER_FRAME } from './interpolation-buffer.ts';
import { Prediction } from './prediction.ts';
import { ShotAudit } from './shot-audit.ts';

export interface InputSender {
  sendInputs(packet: Uint8Array): void;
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

interface OwnSeat {
  readonly prediction: Prediction;
  readonly clock: InputClock;
  readonly hits: HitAudit;
  readonly shots: ShotAudit;
  readonly touches: TouchLog;
}

const STALE_EVENT_TICKS = seconds(1);

/** One match as one client knows it. It has no socket and no timer, so browsers, bots and virtual clocks all use it. */
export class MatchClient {
  readonly view: WorldView;
  private readonly reader: EventReader;
  private readonly worldClock: PlaybackClock;
  private readonly teammates = new Map<Seat, { buffer: InterpolationBuffer; clock: PlaybackClock }>();
  private own: OwnSeat | undefined;
  private unsent: Input[] = [];
  private events: GameEvent[] = [];
  private steps: BodySnapshot[] = [];
  private checkedTick = Number.NEGATIVE_INFINITY;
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

  get seat(): Seat | undefined {
    return this.own?.prediction.seat;
  }

  /** Call after every patch, and once at the start. A spectator's `seatIndex` names no seat. */
  onPatch(nowMs: number, seatIndex: number): void {
    const { view, state } = this;
    view.refresh();
    const seat = view.seats[seatIndex];
    if (seat !== this.seat) {
      this.own = seat && this.takeSeat(seat, nowMs);
      this.checkedTick = seat ? view.appliedTick(seat) : 0;
    }
    const fresh = this.reader.read();
    this.events = [...this.events, ...fresh].filter((event) => event.tick > state.tick - STALE_EVENT_TICKS);
    for (const [teammate, { buffer }] of this.teammates) buffer.record(view.appliedTick(teammate));
    if (this.own) this.checkAgainstServer(this.own, fresh);
    if (seat && !seat.away) this.own?.clock.report(seat.inputEarliness, nowMs);
  }

  /** Moves the clock to `nowMs`, asks the controller for each tick that has come, and sends the answers. */
  advance(nowMs: number, controller: Controller): void {
    if (!this.own) return;
    const { prediction, clock, touches } = this.own;
    clock.advance(nowMs, this.state.tick, this.state.paused);
    // The ship is drawn between two ticks, so the later one is needed already.
    const dueTick = Math.ceil(clock.tick);
    this.steps = [];
    if (dueTick - prediction.newest.tick > MAX_STEPS_PER_FRAME) {
      this.flush();
      while (prediction.newest.tick < dueTick - 1) prediction.extend();
    }
    while (prediction.newest.tick < dueTick) {
      const { newest, seat } = prediction;
      if (this.unsent.length > 0 && this.unsent.at(-1)?.tick !== newest.tick) this.flush();
      this.unsent.push(prediction.extend(controller(this.view, seat, newest, newest.tick + 1)));
      this.steps.push(prediction.newest);
      touches.note(newest, prediction.newest, prediction.newest.tick);
    }
    // While the clock stands still the packet never fills, and a match whose players are all away waits for one.
    const isAtPredictionLimit = dueTick >= this.state.tick + MAX_PREDICTION_TICKS;
    if (this.unsent.length >= INPUTS_PER_PACKET || isAtPredictionLimit) this.flush();
  }

  /** What to draw now. Call after `advance`, once for each picture, and only if it will be drawn: it counts as seen. */
  frame(nowMs: number, { withTeammates = true } = {}): Frame {
    const elapsedTicks = (nowMs - (this.lastFrameMs ?? nowMs)) / TICK_MS;
    this.lastFrameMs = nowMs;
    this.worldClock.advance(elapsedTicks, this.state.tick);

    const own = this.ownShip();
    if (own) {
      this.own?.hits.onFrame(own.tick);
      this.own?.shots.onFrame(own.steps);
    }
    this.steps = [];
    const ships = this.view.seats
      .filter((seat) => seat.status !== SeatStatus.left && (withTeammates || seat === own?.seat))
      .map((seat) => (seat === own?.seat ? own : this.teammateShip(seat, elapsedTicks)));
    const events = this.events.map((event) => this.own?.touches.explain(event) ?? event);
    this.events = [];
    return { view: this.view, tick: own?.tick ?? this.worldClock.tick, ships, ownShips: own ? [own] : [], own, events };
  }

  private takeSeat(seat: Seat, nowMs: number): OwnSeat {
    const { view } = this;
    const prediction = new Prediction(view, seat);
    const clock = new InputClock(nowMs, this.state.tick, () => this.sender.roundTripMs());
    return {
      prediction,
      clock,
      hits: new HitAudit(view, prediction),
      shots: new ShotAudit(view, seat),
      touches: new TouchLog(view, seat),
    };
  }

  private checkAgainstServer({ prediction, hits, shots }: OwnSeat, events: readonly GameEvent[]): void {
    const { predictionStats } = this;
    for (const { type, seat, tick } of events) {
      if (type !== EventType.hit || seat !== prediction.seat.index) continue;
      predictionStats.hits++;
      if (!hits.wasShown(tick)) predictionStats.unseenHits++;
    }
    const { shown, denied, surplus } = shots.settle(events);
    predictionStats.shotsShown += shown;
    predictionStats.shotsDenied += denied;
    predictionStats.shotsSurplus += surplus;

    const appliedTick = this.view.appliedTick(prediction.seat);
    if (appliedTick === this.checkedTick) return;
    this.checkedTick = appliedTick;
    hits.forgetOld(appliedTick);
    const result = prediction.reconcile();
    if (result === 'unpredicted' || appliedTick <= 0) return;
    predictionStats.checkedTicks++;
    if (result === 'wrong') predictionStats.mispredictedTicks++;
  }

  private flush(): void {
    if (this.unsent.length > 0) this.sender.sendInputs(encodeInputs(this.state.serial, this.unsent));
    this.unsent = [];
  }

  private ownShip(): Ship | undefined {
    if (!this.own) return undefined;
    const { prediction, clock } = this.own;
    const { tick } = clock;
    const body = prediction.snapshotOn(Math.ceil(tick)) ?? prediction.newest;
    const before = prediction.snapshotOn(body.tick - 1) ?? body;
    const share = 1 + tick - Math.ceil(tick);
    const x = lerp(before.x, body.x, share);
    const y = lerp(before.y, body.y, share);
    return { seat: prediction.seat, own: true, tick, x, y, body, steps: this.steps };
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
