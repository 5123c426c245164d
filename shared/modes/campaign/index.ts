import { Button } from '../../protocol/input.ts';
import { seconds } from '../../protocol/timing.ts';
import { steerToward } from '../../shooter/steer.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { Mode } from '../../sim/mode.ts';
import { bot } from './bot/pilot.ts';
import { CORE, FIELD, FOCUS_SPEED_PER_TICK, SHIP_BOUNDS, SPEED_PER_TICK } from './field.ts';
import { KINDS } from './kinds.ts';
import { DIFFICULTIES, OUTLINE, STAGE_IDS } from './outline.ts';
import type { CampaignVersion } from './rules/mission.ts';
import { start } from './rules/start.ts';
import { PAD_TICKS } from './rules/supplies.ts';
import { gun, SHIPS, type ShipType } from './ships.ts';
import { PATTERNS, STAGES } from './stages/index.ts';
import { shipState } from './state.ts';

export const presentVersion: CampaignVersion = {
  stages: STAGES,
  *ceaseFire(world, untilTick) {
    world.ceaseFire();
    yield untilTick - world.now;
  },
  canRecover: true,
};

/** The five-stage shooter. docs/games/campaign.md has its rules. */
export const campaign: Mode = {
  id: 'campaign',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: PAD_TICKS, onReturnTicks: seconds(2) },
  awayIsOut: false,
  // Out of reach: every attack has a time limit, and the continues run out.
  limitTicks: seconds(3600),
  options: {
    difficulty: { values: DIFFICULTIES, default: 'normal' },
    practice: { values: ['off', ...STAGE_IDS.flatMap((id) => [id, ...OUTLINE[id]])], default: 'off' },
  },
  isPractice: ({ practice = 'off' }) => practice !== 'off',
  kinds: KINDS,
  patterns: PATTERNS,
  body: PLAIN_BODY,

  startPoint: (seatIndex, seatCount) => ({ x: (FIELD.width * (seatIndex + 1)) / (seatCount + 1), y: 560 }),
  move: (body, input) =>
    steerToward(body, input, input.buttons & Button.focus ? FOCUS_SPEED_PER_TICK : SPEED_PER_TICK, SHIP_BOUNDS),
  loadoutOf: (seat) => (SHIPS[shipState.of(seat).ship] as ShipType).id,
  isTouched: (scene, seat, from, to, tick) => scene.isAnythingHitting(seat, CORE, from, to, tick),
  gun,
  shotsOutlastShip: true,
  start: (world) => start(world, presentVersion),
  bot,
};
