import type { Seat } from '../../protocol/match-state.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import { declareMatchState, declareSeatState, flag, integer, oneOf } from '../../sim/game-state.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { TEAM_ATTACK_IDS } from '../ids.ts';

/** A task's charge is synced in this many steps. */
export const CHARGE_STEPS = 8;

/** The task that a team attack has set. */
export const taskState = declareMatchState({
  task: oneOf([undefined, ...TEAM_ATTACK_IDS]),
  taskStartTick: integer,
  taskEndTick: integer,
  /** How much of it is done, and how much is needed: ships, pads, passes or buoys. */
  taskCount: integer,
  taskGoal: integer,
  /** Counts up to `CHARGE_STEPS` while the count is at the goal. */
  taskCharge: integer,
  /** A bit for the `variant` of each zone that is held. */
  heldZones: integer,
});

export const roleState = declareSeatState({
  /** Whether the task singles this ship out. */
  isMarked: flag,
  /** Whether it is where it should be, or has had its turn. */
  hasDonePart: flag,
  /** One more than the index of the seat that its line runs to, or 0. */
  linkedSeat: integer,
});

export const TaskEvent = {
  /** The boss's shield is down, and its bullets are gone. */
  done: 'taskDone',
  /** Time ran out. The boss's answer is announced, and starts a second later. */
  failed: 'taskFailed',
} as const;

export function zonesOf({ actors, state }: WorldView, kind: ActorKind): Actor[] {
  return actors.filter((actor) => actor.kind === kind && actor.state.endTick > state.tick);
}

export function isHeld({ state }: WorldView, zone: Actor): boolean {
  return (taskState.of(state).heldZones & (1 << zone.state.variant)) !== 0;
}

export function markedSeat({ seats }: WorldView): Seat | undefined {
  return seats.find((seat) => isOnField(seat) && roleState.of(seat).isMarked);
}
