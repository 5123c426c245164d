import { steerByAxis } from '../../motion/steer.ts';
import { type Input, InputButton } from '../../protocol/input.ts';
import { seconds } from '../../protocol/timing.ts';
import { CUP_ROUND_TICKS } from '../../shooter/party/squadron.ts';
import type { GameRules } from '../../sim/game-rules.ts';
import { RULESET_OPTION, twistOption } from '../../sim/party-options.ts';
import { bot } from './bot.ts';
import {
  bomb,
  bomber,
  diver,
  FIELD,
  gun,
  PLANE,
  PLANE_BOUNDS,
  PLANE_SPEED_PER_TICK,
  type RaidBody,
  RELOAD_TICKS,
  raidBody,
  spinner,
  sporeRing,
  upgrade,
} from './entities.ts';
import { isTouched, RaidLogic } from './logic.ts';
import { partyRules } from './party/rules.ts';

const START_CORNER = 150;
const START_SPACING = 64;

/** Ten waves of three kinds of UFO. */
export const raid: GameRules<RaidBody> = {
  id: 'raid',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: seconds(3) },
  awayIsOut: false,
  limitTicks: seconds(600),
  partyRound: { limitTicks: CUP_ROUND_TICKS },
  options: { ruleset: RULESET_OPTION, twist: twistOption('cows', 'hose') },
  variantFor: ({ ruleset, twist }) => (ruleset === 'party' ? partyRules(twist) : undefined),
  kinds: [bomber, spinner, diver, upgrade],
  patterns: [bomb, sporeRing],
  body: raidBody,

  startPoint: (seatIndex) => ({
    x: START_CORNER + PLANE.halfWidth + seatIndex * START_SPACING,
    y: START_CORNER + PLANE.halfHeight,
  }),
  move,
  isTouched,
  gun,
  start: (world) => new RaidLogic(world),
  bot,
};

function move(body: RaidBody, input: Input): void {
  // The plane is an odd number of pixels wide, so its centre lies on half pixels, which an input rounds up.
  steerByAxis(body, { x: input.x - 0.5, y: input.y - 0.5 }, PLANE_SPEED_PER_TICK, PLANE_BOUNDS);
  const isLoaded = body.shotTick === 0 || input.tick - body.shotTick >= RELOAD_TICKS;
  if (isLoaded && input.buttons & InputButton.primary) body.shotTick = input.tick;
}
