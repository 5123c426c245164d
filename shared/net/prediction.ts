import { type Input, type Intent, toInput } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { WorldView } from '../sim/world-view.ts';
import type { BodySnapshot } from './frame.ts';

interface Step {
  readonly input: Input;
  readonly body: BodySnapshot;
}

/** Your own ship, ahead of the server. It moves by the server's own function, so it is right unless an input is lost. */
export class Prediction {
  /** Consecutive ticks. The first is the newest that the server has applied, or the one before our newest. */
  private steps: Step[];

  constructor(
    private readonly view: WorldView,
    readonly seat: Seat,
  ) {
    this.steps = [this.serverStep({ x: seat.x, y: seat.y, buttons: seat.buttons })];
  }

  get newest(): BodySnapshot {
    return this.last.body;
  }

  get newestInput(): Input {
    return this.last.input;
  }

  snapshotOn(tick: number): BodySnapshot | undefined {
    return this.stepOn(tick)?.body;
  }

  /** Predicts the next tick. Without an intent it repeats the last, as the server will for a tick that we skip. */
  extend(intent: Intent = this.last.input): Input {
    const { view, newest } = this;
    const input = toInput(newest.tick + 1, intent);
    const body = { ...newest, tick: input.tick };
    view.moveBody(body, input);
    this.steps.push({ input, body });
    return input;
  }

  /** Compares with the server's body, and replays our later inputs from there if the prediction was wrong. */
  reconcile(): 'right' | 'wrong' | 'unpredicted' {
    const appliedTick = this.view.appliedTick(this.seat);
    const predicted = this.stepOn(appliedTick);
    if (!predicted) {
      this.steps = [this.serverStep(this.last.input)];
      return 'unpredicted';
    }
    this.steps = this.steps.slice(Math.min(this.steps.indexOf(predicted), Math.max(0, this.steps.length - 2)));
    const bodyType = this.view.rules.body;
    const confirmed = bodyType.read(this.seat);
    if (bodyType.equals(predicted.body, confirmed)) return 'right';

    let body = bodyType.copy(confirmed, predicted.body);
    for (const step of this.steps) {
      if (step.body.tick <= appliedTick) continue;
      body = bodyType.copy(body, step.body);
      this.view.moveBody(body, step.input);
    }
    return 'wrong';
  }

  private get last(): Step {
    return this.steps.at(-1) as Step;
  }

  private stepOn(tick: number): Step | undefined {
    return this.steps[tick - (this.steps[0] as Step).body.tick];
  }

  private serverStep(intent: Intent): Step {
    const tick = this.view.appliedTick(this.seat);
    return { input: toInput(tick, intent), body: { ...this.view.rules.body.read(this.seat), tick } };
  }
}
