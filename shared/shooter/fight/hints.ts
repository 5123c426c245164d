import { seconds } from '../../protocol/timing.ts';
import type { Task } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import type { HintId } from '../ids.ts';
import { teamState } from './state.ts';

const HINT_TICKS = seconds(5);

/** Shows one hint at a time, for a few seconds. */
export class Hints {
  private timeout: Task | undefined;

  constructor(private readonly world: World) {}

  show(hint: HintId): void {
    const { world } = this;
    teamState.of(world.state).hint = hint;
    if (this.timeout) this.timeout.done = true;
    this.timeout = world.at(world.state.tick + HINT_TICKS, () => {
      teamState.of(world.state).hint = undefined;
    });
  }
}
