import type { Point } from '../../math/geometry.ts';
import { box, type Shape } from '../../math/sweep.ts';
import { type Input, InputButton } from '../../protocol/input.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { Actor } from '../../sim/actor.ts';
import { type Body, BodyType, isPressed } from '../../sim/body.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { GROUND_Y } from './entities.ts';

/** Its `y` is the centre of its standing box, ducked or not. */
export interface RunnerBody extends Body {
  /** The first tick of its last jump, or 0. */
  jumpTick: number;
  /** The first tick of its present duck, or 0. */
  duckTick: number;
}
export const runnerBody = new BodyType<RunnerBody>({ jumpTick: 'tick', duckTick: 'tick' });

export const JUMP = InputButton.primary;
export const DUCK = InputButton.secondary;

export const STANDING: Shape = box(50, 130);
const DUCKED: Shape = box(70, 80);
/** The assist's hit boxes are this wide, which leaves more time for each press. */
const ASSISTED_WIDTH = 2;
const ASSISTED_STANDING: Shape = box(ASSISTED_WIDTH, 2 * STANDING.halfHeight);
const ASSISTED_DUCKED: Shape = box(ASSISTED_WIDTH, 2 * DUCKED.halfHeight);
export const STANDING_Y = GROUND_Y - STANDING.halfHeight;

export const JUMP_TICKS = 41;
/** A duck's two frames. The second lasts for as long as the button is held. */
export const CROUCH_TICKS = 4;
const SLIDE_TICKS = 10;

/** How far into its jump a runner is on a tick, which may be fractional: 1 on the first tick, and 0 with no jump. */
export function jumpTicksOf(body: RunnerBody, tick: number): number {
  const ticks = tick - body.jumpTick + 1;
  return body.jumpTick > 0 && ticks > 0 && ticks <= JUMP_TICKS ? ticks : 0;
}

/** The sum of 20 px on the first tick and 1 px less on each after. */
export function jumpHeight(jumpTicks: number): number {
  return (jumpTicks * (JUMP_TICKS - jumpTicks)) / 2;
}

export function moveRunner(body: RunnerBody, input: Input): void {
  const { tick } = input;
  if (jumpTicksOf(body, tick) === 0 && isPressed(body, input, JUMP)) body.jumpTick = tick;
  const jumpTicks = jumpTicksOf(body, tick);
  body.y = STANDING_Y - jumpHeight(jumpTicks);

  if (jumpTicks > 0) body.duckTick = 0;
  else if (input.buttons & DUCK) body.duckTick ||= tick;
  else if (tick - body.duckTick >= CROUCH_TICKS + SLIDE_TICKS) body.duckTick = 0;
}

export function hitBoxOf(seat: Seat, body: RunnerBody): Shape {
  if (body.duckTick === 0) return seat.assist ? ASSISTED_STANDING : STANDING;
  return seat.assist ? ASSISTED_DUCKED : DUCKED;
}

export function hitBoxCentre(body: RunnerBody): Point {
  return body.duckTick === 0 ? body : { x: body.x, y: GROUND_Y - DUCKED.halfHeight };
}

/** Calls `onHit` for each obstacle that the runner meets on this tick for the first time, and says if there was one. */
export function obstaclesHitting(
  view: WorldView,
  seat: Seat,
  from: RunnerBody,
  to: RunnerBody,
  tick: number,
  onHit?: (actor: Actor) => void,
): boolean {
  const centre = hitBoxCentre(to);
  return view.actorsHitting(seat, hitBoxOf(seat, to), to.duckTick === 0 ? from : centre, centre, tick, onHit);
}
