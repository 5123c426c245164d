import type { Point } from '../math/geometry.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { Body } from '../sim/body.ts';
import type { WorldView } from '../sim/world-view.ts';
import type { FrameEvent } from './culprits.ts';

/** A body as it was on one whole tick. */
export type BodySnapshot<B extends Body = Body> = B & { tick: number };

/** Where to draw one seat. Health, status and score are the seat's own, as the server last reported them. */
export interface Ship<B extends Body = Body> extends Point {
  readonly seat: Seat;
  readonly own: boolean;
  /** The moment that it shows, fractional. Your own ship is on the frame's tick, and a teammate is earlier. */
  readonly tick: number;
  /** The body on the whole tick at or just after that moment. */
  readonly body: BodySnapshot<B>;
  /** Each whole tick that the ship has reached since the last frame, oldest first. Shots are fired from these. */
  readonly steps: readonly BodySnapshot<B>[];
}

/** Everything that a renderer needs for one picture, from a live match and a replay alike. */
export interface Frame<B extends Body = Body> {
  readonly view: WorldView;
  /** Fractional. Hazards are drawn on this tick. It may stand still or jump, and goes back only in a replay. */
  readonly tick: number;
  readonly ships: readonly Ship<B>[];
  /** The ships that this browser steers, all on the frame's tick. A spectator has none. */
  readonly ownShips: readonly Ship<B>[];
  /** What has happened since the last frame. Stale events, as after a hidden tab, are left out. */
  readonly events: readonly FrameEvent[];
}
