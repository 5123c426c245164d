import { tickAtX } from '../../../shared/games/runner/course.ts';
import { charger, paceAt, RUNNER_X } from '../../../shared/games/runner/entities.ts';
import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import { JUMP_TICKS } from '../../../shared/games/runner/movement.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';

/** A body, and how many ticks late it is played. */
export interface DelayedBody {
  readonly body: RunnerBody;
  readonly delayTicks: number;
}

/**
 * Every runner is really on one spot, so a rival is drawn some way behind it. An obstacle gets there later, and each
 * of the rival's jumps and ducks is played that much later too, so that it clears what the runner cleared.
 */
export class RivalDelay {
  private readonly queue: (DelayedBody & { readonly dueTick: number })[];

  constructor(body: RunnerBody) {
    this.queue = [{ body: { ...body }, delayTicks: 0, dueTick: -Infinity }];
  }

  /** Call on each frame, with the body on `bodyTick`, which is no later than the frame's `tick`. */
  follow(view: WorldView, body: RunnerBody, bodyTick: number, tick: number, behindPixels: number): DelayedBody {
    const { queue } = this;
    const last = (queue.at(-1) as DelayedBody).body;
    const hasJumped = body.jumpTick !== last.jumpTick;
    if (hasJumped || body.duckTick !== last.duckTick) {
      const changeTick = hasJumped ? body.jumpTick : body.duckTick || bodyTick;
      const ownSpeed = hasJumped && isForCharger(view, changeTick) ? charger.ownSpeedPerTick : 0;
      const delayTicks = Math.max(tick - bodyTick, behindPixels / (paceAt(tick) + ownSpeed));
      queue.push({ body: { ...body }, delayTicks, dueTick: changeTick + delayTicks - 1 });
    }
    while ((queue[1]?.dueTick ?? Infinity) <= tick) queue.shift();
    return queue[0] as DelayedBody;
  }
}

function isForCharger(view: WorldView, jumpTick: number): boolean {
  return view.actors.some(({ kind, startTick }) => {
    const ticksAway = kind === charger ? tickAtX(charger, startTick, RUNNER_X) - jumpTick : -1;
    return ticksAway >= 0 && ticksAway <= JUMP_TICKS;
  });
}
