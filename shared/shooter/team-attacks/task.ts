import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { World } from '../../sim/world.ts';
import type { WorldView } from '../../sim/world-view.ts';
import type { ByDifficulty } from '../difficulty.ts';
import type { TeamAttackId } from '../ids.ts';
import { zones } from '../kinds.ts';
import { Crew } from './crew.ts';
import { CHARGE_STEPS, roleState, taskState } from './state.ts';

const ZONE_KINDS: readonly ActorKind[] = Object.values(zones);
/** Nothing counts for this long, so that everyone sees a task before it can be over. */
const READING_TICKS = seconds(0.75);

export interface TaskContext {
  readonly crew: Crew;
  readonly random: Random;
  /** Marks a zone until the task is over. */
  place(kind: ActorKind, at: Point, owner?: Seat): Actor;
  remove(zone: Actor): void;
}

export interface TaskProgress {
  readonly count: number;
  readonly goal: number;
  /** A lower count that still passes when time runs out. */
  readonly enough?: number;
  readonly held?: readonly Actor[];
}

/** Something that the team must do in time. */
export interface Task {
  /** For how long in all the count must be at the goal. */
  readonly holdTicks: number;
  /** Added to the usual time limit. */
  readonly extraTicks?: number;
  /** Sets it up, and returns the function that judges it on each tick. At least one ship is flying for both. */
  begin(context: TaskContext): () => TaskProgress;
  /** Where a bot should be. It may read only synced state. Without a goal, the bot does as it likes. */
  goalOf(view: WorldView, seat: Seat, ship: Point): Point | undefined;
}

export type TaskOutcome = 'done' | 'failed' | 'abandoned';

/**
 * Plays one task in the server's present, since it judges where the ships are. It is abandoned if nobody is left
 * flying.
 */
export function* playTask(
  world: World,
  by: ByDifficulty,
  id: TeamAttackId,
  task: Task,
): Generator<number, TaskOutcome, void> {
  const { state, view } = world;
  const crew = new Crew(view, by);
  if (crew.seats.length === 0) return 'abandoned';
  const startTick = state.tick;
  const endTick = startTick + seconds(by(8, 6.5, 5.5)) + (task.extraTicks ?? 0);
  const shown = taskState.of(state);
  Object.assign(shown, { task: id, taskStartTick: startTick, taskEndTick: endTick });
  let zoneCount = 0;
  const judge = task.begin({
    crew,
    random: world.dropRandom,
    place: (kind, at, owner) => world.spawn(kind, at, { startTick: state.tick, variant: zoneCount++, owner }),
    remove: (zone) => world.remove(zone, state.tick),
  });

  let heldTicks = 0;
  // An input from just before the end may arrive this late.
  while (state.tick < endTick + INPUT_WAIT_TICKS && crew.seats.length > 0) {
    const { count, goal, enough = goal, held = [] } = judge();
    if (count >= goal && state.tick >= startTick + READING_TICKS) heldTicks++;
    shown.taskCount = Math.min(count, goal);
    shown.taskGoal = goal;
    shown.taskCharge = Math.floor((CHARGE_STEPS * heldTicks) / task.holdTicks);
    shown.heldZones = held.reduce((bits, zone) => bits | (1 << zone.state.variant), 0);
    // A team that is in place when time runs out need not finish the charge.
    if (heldTicks >= task.holdTicks || (count >= enough && state.tick >= endTick)) return 'done';
    yield 1;
    crew.update();
  }
  return crew.seats.length > 0 ? 'failed' : 'abandoned';
}

export function clearTask(world: World): void {
  const { state, view } = world;
  for (const actor of view.actors) if (ZONE_KINDS.includes(actor.kind)) world.remove(actor, state.tick);
  Object.assign(taskState.of(state), { task: undefined, taskCount: 0, taskCharge: 0, heldZones: 0 });
  for (const seat of view.seats)
    Object.assign(roleState.of(seat), { isMarked: false, hasDonePart: false, linkedSeat: 0 });
}

/** Shows which of these ships have done their part, and counts them. */
export function countDone(seats: readonly Seat[], hasDonePart: (seat: Seat) => boolean): number {
  for (const seat of seats) roleState.of(seat).hasDonePart = hasDonePart(seat);
  return seats.filter((seat) => roleState.of(seat).hasDonePart).length;
}

/** Moves the mark from one ship to another. */
export function moveMark(from: Seat | undefined, to: Seat): Seat {
  if (from) roleState.of(from).isMarked = false;
  roleState.of(to).isMarked = true;
  return to;
}
