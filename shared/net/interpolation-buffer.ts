import type { Seat } from '../protocol/match-state.ts';
import type { BodyType } from '../sim/body.ts';
import type { BodySnapshot, Ship } from './frame.ts';

const MAX_SAMPLES = 40;
/** After a longer gap between frames, the ticks in between are not played out. */
export const MAX_STEPS_PER_FRAME = 30;

/** The bodies that the server has reported for one seat, to interpolate between. */
export class InterpolationBuffer {
  private readonly samples: BodySnapshot[] = [];
  private shownTick: number | undefined;

  constructor(
    readonly seat: Seat,
    private readonly bodyType: BodyType,
    tick: number,
  ) {
    this.record(tick);
  }

  get newestTick(): number {
    return (this.samples.at(-1) as BodySnapshot).tick;
  }

  record(tick: number): void {
    if (this.samples.length > 0 && tick <= this.newestTick) return;
    this.samples.push({ ...this.bodyType.read(this.seat), tick });
    if (this.samples.length > MAX_SAMPLES) this.samples.shift();
  }

  /** Call once for each frame. */
  shipOn(tick: number, own = false): Ship {
    const wholeTick = Math.ceil(tick);
    const steps: BodySnapshot[] = [];
    const gap = wholeTick - (this.shownTick ?? wholeTick);
    if (gap <= MAX_STEPS_PER_FRAME)
      for (let back = gap - 1; back >= 0; back--) steps.push(this.snapshotOn(wholeTick - back));
    this.shownTick = wholeTick;
    const { x, y } = this.snapshotOn(tick);
    return { seat: this.seat, own, tick, x, y, body: this.snapshotOn(wholeTick), steps };
  }

  private snapshotOn(tick: number): BodySnapshot {
    const index = this.samples.findIndex((sample) => sample.tick >= tick);
    const next = this.samples.at(index) as BodySnapshot;
    const previous = this.samples[index - 1];
    if (!previous) return { ...next, tick };

    const share = (tick - previous.tick) / (next.tick - previous.tick);
    return { ...this.bodyType.between(previous, next, share, tick), tick };
  }
}
