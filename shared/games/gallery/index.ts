import { clamp } from '../../math/geometry.ts';
import { type Bounds, steerByAxis } from '../../motion/steer.ts';
import { type Input, InputButton } from '../../protocol/input.ts';
import { seconds } from '../../protocol/timing.ts';
import { isPressed } from '../../sim/body.ts';
import type { GameRules, MoveContext } from '../../sim/game-rules.ts';
import { bot } from './bot.ts';
import {
  BULLETS_PER_ROUND,
  CENTRE,
  type Crosshair,
  crosshairBody,
  FIELD,
  galleryState,
  instantHit,
  POINTER_SPEED_PER_TICK,
  roundSchedule,
  shooterState,
  target,
} from './entities.ts';
import { GalleryLogic } from './logic.ts';

const BOUNDS: Bounds = { left: 0, right: FIELD.width, top: 0, bottom: FIELD.height };

/** Ten shots a round at targets that will not keep still. */
export const gallery: GameRules<Crosshair> = {
  id: 'gallery',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'individual',
  allowsLateJoin: false,
  awayIsOut: false,
  limitTicks: seconds(600),
  partyRound: { limitTicks: seconds(60) },
  options: {},
  kinds: [target],
  patterns: [],
  body: crosshairBody,

  startPoint: () => CENTRE,
  move,
  isTouched: () => false,
  instantHit,
  start: (world) => new GalleryLogic(world),
  bot,
  isIdle: ({ state }, seat) =>
    galleryState.of(state).askUntilTick > 0
      ? shooterState.of(seat).answer !== 'none'
      : crosshairBody.read(seat).shotsFired >= BULLETS_PER_ROUND,
};

/** A press fires once the crosshair has reached the spot that was pressed. */
function move(body: Crosshair, input: Input, context: MoveContext): void {
  const presses = isPressed(body, input, InputButton.primary);
  const isReset = input.tick === roundSchedule.of(context).startTick;
  if (isReset) crosshairBody.copy(crosshairBody.at(CENTRE), body);
  if (presses) body.pressTick = input.tick;
  if (isReset) return;
  steerByAxis(body, input, POINTER_SPEED_PER_TICK, BOUNDS);

  const hasArrived = body.x === clamp(input.x, 0, FIELD.width) && body.y === clamp(input.y, 0, FIELD.height);
  if (body.pressTick === 0 || !hasArrived) return;
  body.pressTick = 0;
  body.shotTick = input.tick;
  body.shotsFired = Math.min(BULLETS_PER_ROUND, body.shotsFired + 1);
}
