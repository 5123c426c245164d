import { SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { DIFFICULTIES } from '../../shooter/difficulty.ts';
import { FIELD, HIT_BOX } from '../../shooter/field.ts';
import { bot } from '../../shooter/fight/bot.ts';
import { ceaseFire } from '../../shooter/fight/fight.ts';
import { gun } from '../../shooter/fight/gun.ts';
import { FightEvent, shipState, teamState } from '../../shooter/fight/state.ts';
import { STORY } from '../../shooter/fight/tuning.ts';
import { ATTACKS_BY_STAGE, STAGE_IDS, TEAM_ATTACK_IDS } from '../../shooter/ids.ts';
import { KINDS } from '../../shooter/kinds.ts';
import { cycle } from '../../shooter/script/context.ts';
import { PAD_TICKS } from '../../shooter/ship-pads.ts';
import { moveShip, SHIPS, type ShipType } from '../../shooter/ships.ts';
import { PATTERNS, STAGES } from '../../shooter/stages/index.ts';
import { TEAM_ATTACK_PATTERNS, TEAM_ATTACKS } from '../../shooter/team-attacks/index.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { GameRules } from '../../sim/game-rules.ts';
import { twistOption } from '../../sim/party-options.ts';
import { reachedStage } from './progress.ts';
import type { CampaignVersion } from './rules/context.ts';
import { start } from './rules/start.ts';
import { bossRush } from './rush/index.ts';
import { isRush } from './rush/state.ts';
import { TWISTS } from './rush/twists.ts';
import { continueState } from './state.ts';

export const presentVersion: CampaignVersion = {
  stages: STAGES,
  tuning: STORY,
  extraPractice: TEAM_ATTACKS.map((attack, index) => {
    const stage = cycle(STAGES, index);
    return { stage, boss: stage.boss, attack };
  }),
  ceaseFire,
  canRecover: true,
};

const RUSH = bossRush(presentVersion);

/** The five-stage shooter. docs/games/campaign.md has its rules. */
export const campaign: GameRules = {
  id: 'campaign',
  rulesVersion: 3,
  boardVersion: 3,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: PAD_TICKS, onReturnTicks: seconds(2) },
  awayIsOut: false,
  // No match lasts this long: every attack has a time limit, and continues are limited.
  limitTicks: seconds(3600),
  // The third boss is gone before this.
  partyRound: { limitTicks: seconds(80), options: { round: 'rush' } },
  options: {
    difficulty: { values: DIFFICULTIES, default: 'normal' },
    practice: {
      values: ['off', ...STAGE_IDS.flatMap((id) => [id, ...ATTACKS_BY_STAGE[id]]), ...TEAM_ATTACK_IDS],
      default: 'off',
    },
    stage: { values: STAGE_IDS, default: 'dawn', isLocked: true, board: 'off' },
    round: { values: ['off', 'rush'], default: 'off', isCupOnly: true },
    twist: twistOption(...Object.keys(TWISTS)),
  },
  variantFor: (options) => (isRush(options) ? RUSH : undefined),
  unlocks: reachedStage,
  isPractice: ({ practice = 'off' }) => practice !== 'off',
  kinds: KINDS,
  patterns: [...PATTERNS, ...TEAM_ATTACK_PATTERNS],
  body: PLAIN_BODY,

  startPoint: (seatIndex, seatCount) => ({ x: (FIELD.width * (seatIndex + 1)) / (seatCount + 1), y: 560 }),
  move: moveShip,
  loadoutOf: (seat) => (SHIPS[shipState.of(seat).ship] as ShipType).id,
  isTouched: (view, seat, from, to, tick) => view.isAnythingHitting(seat, HIT_BOX, from, to, tick),
  gun,
  shotsOutlastShip: true,
  start: (world) => start(world, presentVersion),
  bot,
  awards: (_view, seat, events) => ({
    rescues: shipState.of(seat).rescues,
    captures: events(FightEvent.capture).count,
    grazes: shipState.of(seat).graze,
    finishers: events(FightEvent.attackEnd).count,
  }),
  // A ship that is down can fly to a rescuer, but it takes no part in the fight.
  isIdle: ({ state }, seat) => seat.status !== SeatStatus.playing || teamState.of(state).phase === 'breakdown',
  stats: ({ state, seats }) => ({
    match: { stage: teamState.of(state).stage, continuesLeft: continueState.of(state).continues },
    players: seats.map((seat) => ({ deaths: shipState.of(seat).deaths, rescues: shipState.of(seat).rescues })),
  }),
};
