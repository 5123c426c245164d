import type { Volley } from '../motion/volley.ts';
import type { Seat } from '../protocol/match-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { Actor } from '../sim/actor.ts';
import type { Body } from '../sim/body.ts';
import { EventType, type GameEvent } from '../sim/events.ts';
import type { WorldView } from '../sim/world-view.ts';

/** What touched a ship: an actor, or one bullet or beam of a volley. */
export type Culprit = { readonly actor: Actor } | { readonly volley: Volley; readonly index: number };

export interface FrameEvent extends GameEvent {
  /** On a `hit` to one of the frame's own ships: what touched it on the event's tick. */
  readonly culprits?: readonly Culprit[];
}

/** Longer than any hit takes to come back from the server. */
const MEMORY_TICKS = seconds(4);

/**
 * Remembers what touched one ship on each tick. It cannot be looked up when the hit arrives, because by then the rules
 * have spent the bullet or destroyed the enemy.
 */
export class TouchLog {
  private readonly touches = new Map<number, Culprit[]>();
  private found: Culprit[] = [];
  /** The same view, but it notes each hazard that the rules' `isTouched` finds with it. */
  private readonly notingView: WorldView;

  constructor(
    private readonly view: WorldView,
    readonly seat: Seat,
  ) {
    const noting: WorldView = Object.create(view);
    noting.bulletsHitting = (seat, shape, from, to, tick, onHit) =>
      view.bulletsHitting(seat, shape, from, to, tick, (volley, index) => {
        this.found.push({ volley, index });
        onHit?.(volley, index);
      });
    noting.actorsHitting = (seat, shape, from, to, tick, onHit) =>
      view.actorsHitting(seat, shape, from, to, tick, (actor) => {
        this.found.push({ actor });
        onHit?.(actor);
      });
    noting.isAnythingHitting = (...query) =>
      [noting.bulletsHitting(...query), noting.actorsHitting(...query)].includes(true);
    this.notingView = noting;
  }

  /** Call for each step of the ship, before the rules have resolved it. */
  note(from: Body, to: Body, tick: number): void {
    const { notingView: view, touches } = this;
    // Nearly every step touches nothing, and the plain view finds that out with less allocation.
    if (!view.rules.isTouched(this.view, this.seat, from, to, tick)) return;
    this.found = [];
    view.rules.isTouched(view, this.seat, from, to, tick);
    for (const old of touches.keys()) if (old < tick - MEMORY_TICKS) touches.delete(old);
    touches.set(tick, this.found);
  }

  /** Adds the culprits to a hit on this ship. Any other event is returned as it is. */
  explain(event: GameEvent): FrameEvent {
    if (event.type !== EventType.hit || event.seat !== this.seat.index) return event;
    // A client notes hazards that it does not yet know to be destroyed, or spent by a hit a moment earlier.
    const touching = (this.touches.get(event.tick) ?? []).filter((each) => sourceOf(each).state.endTick >= event.tick);
    const before = this.touches.get(event.tick - 1) ?? [];
    const fresh = touching.filter((culprit) => !before.some((other) => isSame(culprit, other)));
    return { ...event, culprits: fresh.length > 0 ? fresh : touching };
  }
}

function sourceOf(culprit: Culprit): Actor | Volley {
  return 'actor' in culprit ? culprit.actor : culprit.volley;
}

function isSame(a: Culprit, b: Culprit): boolean {
  return sourceOf(a) === sourceOf(b) && ('actor' in a || 'actor' in b || a.index === b.index);
}
