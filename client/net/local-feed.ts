import { type Seat, SeatStatus } from '../../shared/protocol/match-state.ts';
import { EventReader, type GameEvent } from '../../shared/sim/events.ts';
import type { Scene } from '../../shared/sim/scene.ts';
import type { Frame } from './frame.ts';
import { Track } from './track.ts';

/** Frames of a match that runs in this page: a replay, a preview, or the game behind the home screen. */
export class LocalFeed {
  private readonly reader: EventReader;
  private readonly tracks = new Map<Seat, Track>();
  private events: GameEvent[] = [];

  /** `step` advances the match by one tick, and returns false once there is none left. */
  constructor(
    private readonly scene: Scene,
    private readonly step: () => boolean,
  ) {
    this.reader = new EventReader(scene.state);
    this.record();
  }

  /** Steps the match up to a fractional tick. To go back, start a new match and a new feed. */
  frameOn(wantedTick: number, ownSeatIndex?: number): Frame {
    const { scene } = this;
    while (scene.state.tick < wantedTick && this.step()) this.record();
    const tick = Math.min(wantedTick, scene.state.tick);
    const ships = [...this.tracks.values()]
      .filter(({ seat }) => seat.status !== SeatStatus.left)
      .map((track) => track.shipOn(Math.min(tick, track.newestTick), track.seat.index === ownSeatIndex));
    const events = this.events;
    this.events = [];
    return { scene, tick, ships, own: ships.find((ship) => ship.own), events };
  }

  private record(): void {
    this.events.push(...this.reader.read());
    for (const seat of this.scene.seats) {
      const tick = this.scene.judgedTick(seat);
      const track = this.tracks.get(seat);
      if (track) track.record(tick);
      else this.tracks.set(seat, new Track(seat, this.scene.mode.body, tick));
    }
  }
}
