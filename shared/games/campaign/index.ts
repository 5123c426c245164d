import { steerToward } from '../../motion/steer.ts';
import { InputButton } from '../../protocol/input.ts';
import { seconds } from '../../protocol/timing.ts';
import { DIFFICULTIES } from '../../shooter/difficulty.ts';
import { FIELD, FOCUS_SPEED_PER_TICK, HIT_BOX, SHIP_BOUNDS, SPEED_PER_TICK } from '../../shooter/field.ts';
import { PAD_TICKS } from '../../shooter/ship-pads.ts';
import { SHIPS, type ShipType } from '../../shooter/ships.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { GameRules } from '../../sim/game-rules.ts';
import { bot } from './bot.ts';
import { gun } from './gun.ts';
import { ATTACKS_BY_STAGE, STAGE_IDS } from './ids.ts';
import { KINDS } from './kinds.ts';
import type { CampaignVersion } from './rules/context.ts';
import { start } from './rules/start.ts';
import { PATTERNS, STAGES } from './stages/index.ts';
import { shipState, teamState } from './state.ts';

export const presentVersion: CampaignVersion = {
  stages: STAGES,
  *ceaseFire(world, untilTick) {
    world.ceaseFire();
    yield untilTick - world.scriptTick;
  },
  canRecover: true,
};

/** The five-stage shooter. docs/games/campaign.md has its rules. */
export const campaign: GameRules = {
  id: 'campaign',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: PAD_TICKS, onReturnTicks: seconds(2) },
  awayIsOut: false,
  // No match lasts this long: every attack has a time limit, and continues are limited.
  limitTicks: seconds(3600),
  options: {
    difficulty: { values: DIFFICULTIES, default: 'normal' },
    practice: { values: ['off', ...STAGE_IDS.flatMap((id) => [id, ...ATTACKS_BY_STAGE[id]])], default: 'off' },
  },
  isPractice: ({ practice = 'off' }) => practice !== 'off',
  kinds: KINDS,
  patterns: PATTERNS,
  body: PLAIN_BODY,

  startPoint: (seatIndex, seatCount) => ({ x: (FIELD.width * (seatIndex + 1)) / (seatCount + 1), y: 560 }),
  move: (body, input) =>
    steerToward(body, input, input.buttons & InputButton.focus ? FOCUS_SPEED_PER_TICK : SPEED_PER_TICK, SHIP_BOUNDS),
  loadoutOf: (seat) => (SHIPS[shipState.of(seat).ship] as ShipType).id,
  isTouched: (view, seat, from, to, tick) => view.isAnythingHitting(seat, HIT_BOX, from, to, tick),
  gun,
  shotsOutlastShip: true,
  start: (world) => start(world, presentVersion),
  bot,
  // A ship that is down can still fly to a rescuer.
  isIdle: ({ state }) => teamState.of(state).phase === 'breakdown',
  stats: ({ state, seats }) => ({
    match: { stage: teamState.of(state).stage, continuesLeft: teamState.of(state).continues },
    players: seats.map((seat) => ({ deaths: shipState.of(seat).deaths, rescues: shipState.of(seat).rescues })),
  }),
};
