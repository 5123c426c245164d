import { lerp } from '../../shared/math/geometry.ts';
import { encodeInputs, type Input } from '../../shared/protocol/input.ts';
import { type MatchState, type Seat, SeatStatus } from '../../shared/protocol/match-state.ts';
import { HORIZON_TICKS, INPUTS_PER_PACKET, seconds, TICK_MS } from '../../shared/protocol/timing.ts';
import { EventReader, EventType, type GameEvent } from '../../shared/sim/events.ts';
import type { Mode, Pilot } from '../../shared/sim/mode.ts';
import { Scene } from '../../shared/sim/scene.ts';
import { InputClock, PlaybackClock } from './clock.ts';
import type { Frame, Pose, Ship } from './frame.ts';
import { HitAudit } from './hit-audit.ts';
import { Prediction } from './prediction.ts';
import { ShotAudit } from './shot-audit.ts';
import { MAX_STEPS_PER_FRAME, Track } from './track.ts';

export interface Uplink {
  sendInputs(packet: Uint8Array): void;
  roundTripMs(): number;
}

/** How well the client's view has matched the server's verdicts. docs/netcode.md defines each count. */
export interface Fidelity {
  checkedTicks: number;
  mispredictedTicks: number;
  hits: number;
  unseenHits: number;
  shotsShown: number;
  shotsDenied: number;
  shotsSurplus: number;
}

export function emptyFidelity(): Fidelity {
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

export function sumFidelity(parts: readonly Fidelity[]): Fidelity {
  const total = emptyFidelity();
  for (const part of parts) for (const key of Object.keys(total) as (keyof Fidelity)[]) total[key] += part[key];
  return total;
}

interface OwnSeat {
  readonly prediction: Prediction;
  readonly clock: InputClock;
  readonly hits: HitAudit;
  readonly shots: ShotAudit;
}

const STALE_EVENT_TICKS = seconds(1);

/** One match as one client knows it. It has no socket and no timer, so browsers, bots and virtual clocks all use it. */
export class MatchClient {
  readonly scene: Scene;
  private readonly reader: EventReader;
  private readonly worldClock: PlaybackClock;
  private readonly teammates = new Map<Seat, { track: Track; clock: PlaybackClock }>();
  private own: OwnSeat | undefined;
  private unsent: Input[] = [];
  private events: GameEvent[] = [];
  private steps: Pose[] = [];
  private checkedTick = Number.NEGATIVE_INFINITY;
  private lastFrameMs: number | undefined;

  constructor(
    mode: Mode,
    readonly state: MatchState,
    private readonly uplink: Uplink,
    readonly fidelity: Fidelity = emptyFidelity(),
  ) {
    this.scene = new Scene(mode, state);
    this.reader = new EventReader(state);
    this.worldClock = new PlaybackClock(state.tick);
  }

  get seat(): Seat | undefined {
    return this.own?.prediction.seat;
  }

  /** Call after every patch, and once at the start. A spectator's `seatIndex` names no seat. */
  onPatch(nowMs: number, seatIndex: number): void {
    const { scene, state } = this;
    scene.refresh();
    const seat = scene.seats[seatIndex];
    if (seat !== this.seat) {
      this.own = seat && this.takeSeat(seat, nowMs);
      this.checkedTick = seat ? scene.judgedTick(seat) : 0;
    }
    const fresh = this.reader.read();
    this.events = [...this.events, ...fresh].filter((event) => event.tick > state.tick - STALE_EVENT_TICKS);
    for (const [teammate, { track }] of this.teammates) track.record(scene.judgedTick(teammate));
    if (this.own) this.takeVerdicts(this.own, fresh);
    if (seat && !seat.away) this.own?.clock.report(seat.slackTicks, nowMs);
  }

  /** Moves the clock to `nowMs`, asks the pilot for each tick that has come, and sends the answers. */
  advance(nowMs: number, pilot: Pilot): void {
    if (!this.own) return;
    const { prediction, clock } = this.own;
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
      this.unsent.push(prediction.extend(pilot(this.scene, seat, newest, newest.tick + 1)));
      this.steps.push(prediction.newest);
    }
    // On the horizon no more inputs come to fill the packet, and a deserted match moves only once it has one.
    const isOnHorizon = dueTick >= this.state.tick + HORIZON_TICKS;
    if (this.unsent.length >= INPUTS_PER_PACKET || isOnHorizon) this.flush();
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
    const ships = this.scene.seats
      .filter((seat) => seat.status !== SeatStatus.left && (withTeammates || seat === own?.seat))
      .map((seat) => (seat === own?.seat ? own : this.teammateShip(seat, elapsedTicks)));
    const events = this.events;
    this.events = [];
    return { scene: this.scene, tick: own?.tick ?? this.worldClock.tick, ships, own, events };
  }

  private takeSeat(seat: Seat, nowMs: number): OwnSeat {
    const { scene } = this;
    const prediction = new Prediction(scene, seat);
    const clock = new InputClock(nowMs, this.state.tick, () => this.uplink.roundTripMs());
    return { prediction, clock, hits: new HitAudit(scene, prediction), shots: new ShotAudit(scene, seat) };
  }

  private takeVerdicts({ prediction, hits, shots }: OwnSeat, events: readonly GameEvent[]): void {
    const { fidelity } = this;
    for (const { type, seat, tick } of events) {
      if (type !== EventType.hit || seat !== prediction.seat.index) continue;
      fidelity.hits++;
      if (!hits.wasShown(tick)) fidelity.unseenHits++;
    }
    const { shown, denied, surplus } = shots.settle(events);
    fidelity.shotsShown += shown;
    fidelity.shotsDenied += denied;
    fidelity.shotsSurplus += surplus;

    const judgedTick = this.scene.judgedTick(prediction.seat);
    if (judgedTick === this.checkedTick) return;
    this.checkedTick = judgedTick;
    hits.forgetJudged(judgedTick);
    const verdict = prediction.reconcile();
    if (verdict === 'unpredicted' || judgedTick <= 0) return;
    fidelity.checkedTicks++;
    if (verdict === 'wrong') fidelity.mispredictedTicks++;
  }

  private flush(): void {
    if (this.unsent.length > 0) this.uplink.sendInputs(encodeInputs(this.state.serial, this.unsent));
    this.unsent = [];
  }

  private ownShip(): Ship | undefined {
    if (!this.own) return undefined;
    const { prediction, clock } = this.own;
    const { tick } = clock;
    const pose = prediction.poseOn(Math.ceil(tick)) ?? prediction.newest;
    const before = prediction.poseOn(pose.tick - 1) ?? pose;
    const share = 1 + tick - Math.ceil(tick);
    const x = lerp(before.x, pose.x, share);
    const y = lerp(before.y, pose.y, share);
    return { seat: prediction.seat, own: true, tick, x, y, pose, steps: this.steps };
  }

  /** Each teammate has a clock of its own, so one that lags does not hold the others back. */
  private teammateShip(seat: Seat, elapsedTicks: number): Ship {
    let teammate = this.teammates.get(seat);
    if (!teammate) {
      const judgedTick = this.scene.judgedTick(seat);
      teammate = { track: new Track(seat, this.scene.mode.body, judgedTick), clock: new PlaybackClock(judgedTick) };
      this.teammates.set(seat, teammate);
    }
    teammate.clock.advance(elapsedTicks, teammate.track.newestTick);
    return teammate.track.shipOn(teammate.clock.tick);
  }
}
