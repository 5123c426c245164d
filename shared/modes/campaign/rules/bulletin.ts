import { seconds } from '../../../protocol/timing.ts';
import type { World } from '../../../sim/world.ts';
import { team } from '../counters.ts';
import { HINTS, type Hint } from '../outline.ts';

const HINT_TICKS = seconds(5);

/** Scripts run a lead ahead of the seats. This holds their news back until the seats get there. */
export class Bulletin {
  private pending: { tick: number; action: () => void }[] = [];
  private hintEndTick = 0;

  constructor(private readonly world: World) {}

  onTime(action: () => void): void {
    this.pending.push({ tick: this.world.now, action });
  }

  cancel(): void {
    this.pending = [];
  }

  showHint(hint: Hint): void {
    team.hint.set(this.world.state, HINTS.indexOf(hint) + 1);
    this.hintEndTick = this.world.state.tick + HINT_TICKS;
  }

  update(tick: number): void {
    while (this.pending[0] && this.pending[0].tick <= tick) this.pending.shift()?.action();
    if (tick === this.hintEndTick) team.hint.set(this.world.state, 0);
  }
}
