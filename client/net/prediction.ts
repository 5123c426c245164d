import { type Input, type Intent, toInput } from '../../shared/protocol/input.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Scene } from '../../shared/sim/scene.ts';
import type { Pose } from './frame.ts';

interface Step {
  readonly input: Input;
  readonly pose: Pose;
}

/** Your own ship, ahead of the server. It moves by the server's own function, so it is right unless an input is lost. */
export class Prediction {
  /** Consecutive ticks. The first is the newest that the server has judged, or the one before our newest. */
  private steps: Step[];

  constructor(
    private readonly scene: Scene,
    readonly seat: Seat,
  ) {
    this.steps = [this.judgedStep({ x: seat.x, y: seat.y, buttons: seat.buttons })];
  }

  get newest(): Pose {
    return this.last.pose;
  }

  poseOn(tick: number): Pose | undefined {
    return this.stepOn(tick)?.pose;
  }

  /** Predicts the next tick. Without an intent it repeats the last, as the server will for a tick that we skip. */
  extend(intent: Intent = this.last.input): Input {
    const { scene, newest } = this;
    const input = toInput(newest.tick + 1, intent);
    const pose = { ...newest, tick: input.tick };
    scene.moveBody(pose, input);
    this.steps.push({ input, pose });
    return input;
  }

  /** Compares with the server's verdict, and replays our later inputs from it if we were wrong. */
  reconcile(): 'right' | 'wrong' | 'unpredicted' {
    const judgedTick = this.scene.judgedTick(this.seat);
    const predicted = this.stepOn(judgedTick);
    if (!predicted) {
      this.steps = [this.judgedStep(this.last.input)];
      return 'unpredicted';
    }
    this.steps = this.steps.slice(Math.min(this.steps.indexOf(predicted), Math.max(0, this.steps.length - 2)));
    const bodyType = this.scene.mode.body;
    const judged = bodyType.read(this.seat);
    if (bodyType.equals(predicted.pose, judged)) return 'right';

    let pose = bodyType.copy(judged, predicted.pose);
    for (const step of this.steps) {
      if (step.pose.tick <= judgedTick) continue;
      pose = bodyType.copy(pose, step.pose);
      this.scene.moveBody(pose, step.input);
    }
    return 'wrong';
  }

  private get last(): Step {
    return this.steps.at(-1) as Step;
  }

  private stepOn(tick: number): Step | undefined {
    return this.steps[tick - (this.steps[0] as Step).pose.tick];
  }

  private judgedStep(intent: Intent): Step {
    const tick = this.scene.judgedTick(this.seat);
    return { input: toInput(tick, intent), pose: { ...this.scene.mode.body.read(this.seat), tick } };
  }
}
