import { clamp } from '../../math/geometry.ts';
import { Button, type Input } from '../../protocol/input.ts';
import { seconds } from '../../protocol/timing.ts';
import { type Bounds, steerByAxis } from '../../shooter/steer.ts';
import { type Body, bodyAt, copyBody, isPressed } from '../../sim/body.ts';
import type { Mode } from '../../sim/mode.ts';
import type { Scene } from '../../sim/scene.ts';
import { bot } from './bot.ts';
import {
  BULLETS_PER_ROUND,
  CENTRE,
  FIELD,
  instantHit,
  POINTER_SPEED_PER_TICK,
  roundMarker,
  startsRound,
  target,
} from './cast.ts';
import { GalleryRules } from './rules.ts';

const BOUNDS: Bounds = { left: 0, right: FIELD.width, top: 0, bottom: FIELD.height };

/** Ten shots a round at targets that will not keep still. */
export const gallery: Mode = {
  id: 'gallery',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  cooperative: false,
  awayIsOut: false,
  limitTicks: seconds(600),
  partyRound: { limitTicks: seconds(60) },
  options: {},
  kinds: [target, roundMarker],
  patterns: [],

  startPoint: () => CENTRE,
  move,
  isTouched: () => false,
  instantHit,
  start: (world) => new GalleryRules(world),
  bot,
};

/** A press waits, as the stance, until the crosshair is on its target. The action is the trigger, loaded or not. */
function move(body: Body, input: Input, scene: Scene): void {
  const presses = isPressed(body, input, Button.primary);
  const isReset = startsRound(scene, input.tick);
  if (isReset) copyBody(bodyAt(CENTRE), body);
  if (presses) body.stanceTick = input.tick;
  if (isReset) return;
  steerByAxis(body, input, POINTER_SPEED_PER_TICK, BOUNDS);

  const hasArrived = body.x === clamp(input.x, 0, FIELD.width) && body.y === clamp(input.y, 0, FIELD.height);
  if (body.stanceTick === 0 || !hasArrived) return;
  body.stanceTick = 0;
  body.actionTick = input.tick;
  body.actions = Math.min(BULLETS_PER_ROUND, body.actions + 1);
}
