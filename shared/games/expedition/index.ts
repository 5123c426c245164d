import { SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { FIELD, HIT_BOX } from '../../shooter/field.ts';
import { shipState } from '../../shooter/fight/state.ts';
import { KINDS } from '../../shooter/kinds.ts';
import { PAD_TICKS } from '../../shooter/ship-pads.ts';
import { SHIPS, type ShipType } from '../../shooter/ships.ts';
import { PATTERNS } from '../../shooter/stages/index.ts';
import { TEAM_ATTACK_PATTERNS } from '../../shooter/team-attacks/index.ts';
import type { GameRules } from '../../sim/game-rules.ts';
import { bot } from './bot.ts';
import { questionFor } from './choices.ts';
import { isDaily, OPTIONS } from './options.ts';
import { start } from './rules/start.ts';
import { sectorId } from './sector.ts';
import { isBetweenSectors, recordState, routeOf, runState } from './state.ts';
import { twistKinds } from './twist-kinds.ts';
import { canyonWalls } from './twists/canyon.ts';
import { body, buildOf, gun, move, type SeatedBody, UPGRADE_IDS, upgradeOf } from './upgrades/index.ts';

/** A co-op run that is drawn anew from each seed. docs/games/expedition.md has its rules. */
export const expedition: GameRules<SeatedBody> = {
  id: 'expedition',
  rulesVersion: 1,
  boardVersion: 1,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: PAD_TICKS, onReturnTicks: seconds(2) },
  awayIsOut: false,
  // Only a team that flies on after its win can last this long.
  limitTicks: seconds(3600),
  options: OPTIONS,
  isPractice: ({ practice = 'off' }) => practice !== 'off',
  isDaily,
  kinds: [...KINDS, ...Object.values(twistKinds)],
  patterns: [...PATTERNS, ...TEAM_ATTACK_PATTERNS, ...canyonWalls.patterns],
  body,

  startPoint: (seatIndex, seatCount) => ({ x: (FIELD.width * (seatIndex + 1)) / (seatCount + 1), y: 560 }),
  move,
  loadoutOf: (seat) => (SHIPS[shipState.of(seat).ship] as ShipType).id,
  isTouched: (view, seat, from, to, tick) => view.isAnythingHitting(seat, HIT_BOX, from, to, tick),
  gun,
  shotsOutlastShip: true,
  start,
  bot,
  favourites: { ids: UPGRADE_IDS, bot },
  awards: ({ state }, seat) => ({
    rescues: shipState.of(seat).rescues,
    evolutions: buildOf(state, seat).ids.filter((id) => upgradeOf(id).evolvesFrom).length,
    goals: recordState.of(seat).goalShare,
    kills: recordState.of(seat).kills,
    grazes: shipState.of(seat).graze,
  }),
  isIdle: ({ state }, seat) =>
    isBetweenSectors(state) ? !questionFor(state, seat) : seat.status !== SeatStatus.playing,
  stats: ({ state, seats }) => ({
    match: {
      route: routeOf(state).map(({ sector }) => sectorId(sector)),
      sector: runState.of(state).sectorNumber,
      rewards: routeOf(state).filter(({ result }) => result === 'rewarded').length,
    },
    players: seats.map((seat) => ({
      upgrades: buildOf(state, seat).ids,
      deaths: shipState.of(seat).deaths,
      rescues: shipState.of(seat).rescues,
    })),
  }),
};
