import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import { EventReader, type GameEvent } from '../sim/events.ts';
import type { WorldView } from '../sim/world-view.ts';
import { TouchLog } from './culprits.ts';
import type { Frame } from './frame.ts';
import { InterpolationBuffer } from './interpolation-buffer.ts';

/** Frames of a match that runs in this page: a replay, a preview, or the game behind the home screen. */
export class LocalFrameSource {
  private readonly reader: EventReader;
  private readonly buffers = new Map<Seat, InterpolationBuffer>();
  private events: GameEvent[] = [];
  private ownTouches: TouchLog[] = [];

  /** `step` advances the match by one tick, and returns false once there is none left. */
  constructor(
    private readonly view: WorldView,
    private readonly step: () => boolean,
  ) {
    this.reader = new EventReader(view.state);
    this.record();
    view.beforeSeatStep = (seat, from, to, tick) => {
      for (const touches of this.ownTouches) if (touches.seat === seat) touches.note(from, to, tick);
    };
  }

  /** Steps the match up to a fractional tick. To go back, start a new match and a new source. */
  frameOn(wantedTick: number, ...ownSeatIndexes: readonly (number | undefined)[]): Frame {
    const { view } = this;
    this.ownTouches = view.seats
      .filter(({ index }) => ownSeatIndexes.includes(index))
      .map((seat) => this.ownTouches.find((touches) => touches.seat === seat) ?? new TouchLog(view, seat));
    while (view.state.tick < wantedTick && this.step()) this.record();
    const tick = Math.min(wantedTick, view.state.tick);
    const ships = [...this.buffers.values()]
      .filter(({ seat }) => seat.status !== SeatStatus.left)
      .map((buffer) => buffer.shipOn(Math.min(tick, buffer.newestTick), ownSeatIndexes.includes(buffer.seat.index)));
    const events = this.events.map(
      (event) => this.ownTouches.find(({ seat }) => seat.index === event.seat)?.explain(event) ?? event,
    );
    this.events = [];
    const ownShips = ships.filter((ship) => ship.own);
    return { view, tick, ships, ownShips, events };
  }

  private record(): void {
    this.events.push(...this.reader.read());
    for (const seat of this.view.seats) {
      const tick = this.view.appliedTick(seat);
      const buffer = this.buffers.get(seat);
      if (buffer) buffer.record(tick);
      else this.buffers.set(seat, new InterpolationBuffer(seat, this.view.rules.body, tick));
    }
  }
}
