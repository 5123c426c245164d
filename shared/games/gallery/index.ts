import { type Input, InputButton } from '../../protocol/input.ts';
import { seconds } from '../../protocol/timing.ts';
import { isPressed } from '../../sim/body.ts';
import type { GameRules, MoveContext } from '../../sim/game-rules.ts';
import { RULESET_OPTION, twistOption } from '../../sim/party-options.ts';
import { aim } from './aim.ts';
import { bot } from './bot.ts';
import {
  BULLETS_PER_ROUND,
  CENTRE,
  type Crosshair,
  crosshairBody,
  FIELD,
  galleryState,
  instantHit,
  roundSchedule,
  shooterState,
  target,
} from './entities.ts';
import { GalleryLogic } from './logic.ts';
import { partyRules } from './party/rules.ts';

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
  options: { ruleset: RULESET_OPTION, twist: twistOption('ducks', 'recoil') },
  variantFor: ({ ruleset, twist }) => (ruleset === 'party' ? partyRules(twist) : undefined),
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
  if (isReset || !aim(body, input)) return;
  body.pressTick = 0;
  body.shotTick = input.tick;
  body.shotsFired = Math.min(BULLETS_PER_ROUND, body.shotsFired + 1);
}
