import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { declareSeatState, flag, integer } from '../../sim/game-state.ts';
import type { WorldView } from '../../sim/world-view.ts';

export const START_HEARTS = 4;
const ASSIST_HEARTS = 2;
export const FULL_METER = 100;
/** How long an attack can be cancelled. It is then announced like any hazard, and arrives a second later. */
export const QUEUE_TICKS = seconds(1.8);
export const SUDDEN_DEATH_TICK = seconds(120);
/** The most power that a player can hold while they have no target. */
export const MAX_HELD_POWER = 8;

/** A player's hearts are their seat's `hp`, and a ghost is a seat that is down. */
export const rivalState = declareSeatState({
  /** An index into `SHIPS`. */
  ship: integer,
  /** Up to `FULL_METER`. */
  meter: integer,
  hasTarget: flag,
  /** The index of the seat that this player's attacks go to. */
  target: integer,
  /** Power that waits for a target, because everyone already has two attackers. */
  heldPower: integer,

  powerSent: integer,
  powerCancelled: integer,
  longestChain: integer,
  hitsLanded: integer,
  knockouts: integer,
  /** One bit for the slot of each seat that this player has knocked out. */
  victims: integer,
  heartsLost: integer,
  /** Those of the lost hearts that a rival's attack took. */
  heartsLostToRivals: integer,
});

export const RivalsEvent = {
  /** A seat's chain has ended here. `value` is its length. */
  chain: 'chain',
  /** A seat's chain has cancelled this much power in its own queue. */
  cancel: 'cancel',
  /** A seat has spent its meter. */
  signature: 'signature',
  /** A seat's attack has taken a heart. `value` is the victim's seat. */
  landed: 'landed',
  /** A seat has taken the last heart of seat `value`. The event has no seat if the waves or the time did. */
  knockout: 'knockout',
  /** A ghost is back. */
  comeback: 'comeback',
  /** A seat changed to ship `value`. */
  ship: 'ship',
} as const;

export function startHeartsOf(view: WorldView, seat: Seat): number {
  return (view.options.twist === 'twoHearts' ? 2 : START_HEARTS) + (seat.assist ? ASSIST_HEARTS : 0);
}

export function hasTeams(view: WorldView): boolean {
  return view.options.teams === 'two';
}

/** Seats with the same side do not attack each other. Without teams, each seat is a side. */
export function sideOfSeat(view: WorldView, seat: Seat): number {
  return hasTeams(view) ? seat.index % 2 : seat.index;
}

export function targetOf(view: WorldView, seat: Seat): Seat | undefined {
  const { hasTarget, target } = rivalState.of(seat);
  return hasTarget ? view.seats[target] : undefined;
}
