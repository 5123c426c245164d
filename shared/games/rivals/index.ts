import { seconds } from '../../protocol/timing.ts';
import { FIELD, HIT_BOX, MIDDLE_X } from '../../shooter/field.ts';
import { moveShip, SHIPS, type ShipType } from '../../shooter/ships.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { GameRules } from '../../sim/game-rules.ts';
import { isGhost } from '../../sim/ghosts.ts';
import { twistOption } from '../../sim/party-options.ts';
import { bot } from './bot.ts';
import { RIVALS_KINDS } from './entities.ts';
import { gun } from './gun.ts';
import { RivalsLogic } from './logic.ts';
import { rivalsPatterns } from './patterns.ts';
import { MAX_HELD_POWER, RivalsEvent, rivalState } from './state.ts';

/** The versus shooter: what you destroy in your sky lands in somebody else's. docs/games/rivals.md has its rules. */
export const rivals: GameRules = {
  id: 'rivals',
  rulesVersion: 1,
  boardVersion: 1,
  field: FIELD,
  scoring: 'individual',
  scoresArePlaces: true,
  allowsLateJoin: false,
  protection: { onJoinTicks: seconds(2), onReturnTicks: seconds(1) },
  awayIsOut: false,
  minPlayers: 2,
  limitTicks: seconds(180),
  partyRound: { limitTicks: seconds(75) },
  options: {
    teams: { values: ['off', 'two'], default: 'off', board: 'separate' },
    twist: twistOption('overcharge', 'twoHearts'),
  },
  kinds: RIVALS_KINDS,
  patterns: Object.values(rivalsPatterns),
  body: PLAIN_BODY,

  startPoint: () => ({ x: MIDDLE_X, y: 560 }),
  move: moveShip,
  isTouched: (view, seat, from, to, tick) => view.isAnythingHitting(seat, HIT_BOX, from, to, tick),
  loadoutOf: (seat) => (SHIPS[rivalState.of(seat).ship] as ShipType).id,
  gun,
  shotsOutlastShip: true,
  start: (world) => new RivalsLogic(world),
  bot,

  awards(_view, seat, events) {
    const { longestChain, knockouts, powerSent, powerCancelled, hitsLanded } = rivalState.of(seat);
    const revivals = events(RivalsEvent.comeback).count;
    return { longestChain, knockouts, revivals, powerSent, powerCancelled, hitsLanded };
  },

  // A ghost's chains count too, unless it has no target and cannot hold any more power.
  isIdle: (_view, seat) => isGhost(seat) && rivalState.of(seat).heldPower >= MAX_HELD_POWER,
  stats: ({ seats }) => ({
    players: seats.map((seat) => {
      const { heartsLost, heartsLostToRivals, powerSent, powerCancelled, longestChain } = rivalState.of(seat);
      return { heartsLost, heartsLostToRivals, powerSent, powerCancelled, longestChain };
    }),
  }),
};
