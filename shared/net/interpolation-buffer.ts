import { lerp } from '../math/geometry.ts';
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
    this.samples.push(this.bodyType.readInto(this.seat, blankOn(tick)));
    if (this.samples.length > MAX_SAMPLES) this.samples.shift();
  }

  /** Call once for each frame. */
  shipOn(tick: number, own = false): Ship {
    const wholeTick = Math.ceil(tick);
    const gap = wholeTick - (this.shownTick ?? wholeTick);
    this.shownTick = wholeTick;
    const body = this.snapshotOn(wholeTick);
    const steps = gap > 0 && gap <= MAX_STEPS_PER_FRAME ? [body] : [];
    if (steps.length > 0) for (let back = 1; back < gap; back++) steps.unshift(this.snapshotOn(wholeTick - back));

    // Samples are on whole ticks, so these two are also the ones around the fractional tick.
    const index = this.indexFrom(wholeTick);
    const next = this.samples.at(index) as BodySnapshot;
    const previous = index > 0 ? (this.samples[index - 1] as BodySnapshot) : next;
    const share = index > 0 ? (tick - previous.tick) / (next.tick - previous.tick) : 0;
    const x = lerp(previous.x, next.x, share);
    const y = lerp(previous.y, next.y, share);
    return { seat: this.seat, own, tick, x, y, body, steps };
  }

  /** The first sample on or after a tick, or −1. */
  private indexFrom(tick: number): number {
    const { samples } = this;
    let index = samples.length;
    while (index > 0 && (samples[index - 1] as BodySnapshot).tick >= tick) index--;
    return index < samples.length ? index : -1;
  }

  private snapshotOn(tick: number): BodySnapshot {
    const index = this.indexFrom(tick);
    const next = this.samples.at(index) as BodySnapshot;
    if (index <= 0) return this.bodyType.copy(next, blankOn(tick));

    const previous = this.samples[index - 1] as BodySnapshot;
    const share = (tick - previous.tick) / (next.tick - previous.tick);
    return this.bodyType.between(previous, next, share, tick, blankOn(tick));
  }
}

/** A body to fill in. It starts with its tick, since adding that later would allocate more. */
function blankOn(tick: number): BodySnapshot {
  return { x: 0, y: 0, buttons: 0, tick };
}
