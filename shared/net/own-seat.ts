import { lerp } from '../math/geometry.ts';
import type { Input } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import { EventType, type GameEvent } from '../sim/events.ts';
import type { Controller } from '../sim/game-rules.ts';
import type { WorldView } from '../sim/world-view.ts';
import { TouchLog } from './culprits.ts';
import type { BodySnapshot, Ship } from './frame.ts';
import { HitAudit } from './hit-audit.ts';
import { MAX_STEPS_PER_FRAME } from './interpolation-buffer.ts';
import type { PredictionStats } from './match-client.ts';
import { Prediction } from './prediction.ts';
import { ShotAudit } from './shot-audit.ts';

const NO_STEPS: readonly BodySnapshot[] = [];

/** One seat that this client steers: its prediction, its unsent inputs, and the checks of both against the server. */
export class OwnSeat {
  readonly touches: TouchLog;
  /** For consecutive ticks. */
  unsent: Input[] = [];
  /** The tick from which it has sent every input. Undefined while nobody steers it. */
  steeredSinceTick: number | undefined;
  private readonly prediction: Prediction;
  private readonly hits: HitAudit;
  private readonly shots: ShotAudit;
  private steps: readonly BodySnapshot[] = NO_STEPS;
  private checkedTick: number;
  private hasSkippedInputs = false;

  constructor(
    private readonly view: WorldView,
    readonly seat: Seat,
  ) {
    this.prediction = new Prediction(view, seat);
    this.hits = new HitAudit(view, this.prediction);
    this.shots = new ShotAudit(view, seat);
    this.touches = new TouchLog(view, seat);
    this.checkedTick = view.appliedTick(seat);
  }

  /** Whether the next input would not follow on from the unsent ones, which must then be sent first. */
  hasGapBefore(dueTick: number): boolean {
    const { tick } = this.prediction.newest;
    return this.unsent.length > 0 && (this.unsent.at(-1)?.tick !== tick || dueTick - tick > MAX_STEPS_PER_FRAME);
  }

  /** Predicts up to `dueTick`. Without a controller it makes no inputs, and expects the server to repeat the last. */
  advance(dueTick: number, controller: Controller | undefined): void {
    const { prediction, view, seat } = this;
    this.steps = NO_STEPS;
    if (dueTick - prediction.newest.tick > MAX_STEPS_PER_FRAME) {
      while (prediction.newest.tick < dueTick - 1) prediction.extend();
    }
    // A match whose players are all away waits for an input, and until it goes on no new tick is due.
    if (controller && this.hasSkippedInputs && this.unsent.length === 0) this.unsent.push(prediction.newestInput);
    this.hasSkippedInputs = !controller;
    this.steeredSinceTick = controller && (this.steeredSinceTick ?? dueTick);
    while (prediction.newest.tick < dueTick) {
      const { newest } = prediction;
      const input = prediction.extend(controller?.(view, seat, newest, newest.tick + 1));
      if (controller) this.unsent.push(input);
      // `push` would make room for 17, and there is nearly always one.
      this.steps = this.steps.concat(prediction.newest);
      this.touches.note(newest, prediction.newest, prediction.newest.tick);
    }
  }

  /** Call once for each picture that is drawn. */
  shipOn(tick: number): Ship {
    const { prediction, seat, steps } = this;
    const body = prediction.snapshotOn(Math.ceil(tick)) ?? prediction.newest;
    const before = prediction.snapshotOn(body.tick - 1) ?? body;
    const share = 1 + tick - Math.ceil(tick);
    this.hits.onFrame(tick);
    this.shots.onFrame(steps);
    this.steps = NO_STEPS;
    return { seat, own: true, tick, x: lerp(before.x, body.x, share), y: lerp(before.y, body.y, share), body, steps };
  }

  /** Call after each patch, with its events. */
  checkAgainstServer(events: readonly GameEvent[], stats: PredictionStats): void {
    const { prediction, hits, shots } = this;
    for (const { type, seat, tick } of events) {
      if (type !== EventType.hit || seat !== this.seat.index) continue;
      stats.hits++;
      if (!hits.wasShown(tick)) stats.unseenHits++;
    }
    const { shown, denied, surplus } = shots.settle(events);
    stats.shotsShown += shown;
    stats.shotsDenied += denied;
    stats.shotsSurplus += surplus;

    const appliedTick = this.view.appliedTick(this.seat);
    if (appliedTick === this.checkedTick) return;
    this.checkedTick = appliedTick;
    hits.forgetOld(appliedTick);
    const result = prediction.reconcile();
    if (result === 'unpredicted' || appliedTick <= 0) return;
    stats.checkedTicks++;
    if (result === 'wrong') stats.mispredictedTicks++;
  }
}
