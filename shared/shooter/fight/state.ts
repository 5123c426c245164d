import type { Seat } from '../../protocol/match-state.ts';
import { declareMatchState, declareSeatState, flag, integer, oneOf } from '../../sim/game-state.ts';
import { ATTACK_IDS, HINTS, TEAM_ATTACK_IDS } from '../ids.ts';

/** `breakdown` is the pause between two stages, and in `continue` the whole team is down. */
const PHASES = ['flight', 'warning', 'boss', 'breakdown', 'continue'] as const;
export type StagePhase = (typeof PHASES)[number];

/** What the HUD shows. Each value changes when the players reach that moment, not when the script does. */
export const teamState = declareMatchState({
  /** From 1. It chooses the scenery and the music. */
  stage: integer,
  phase: oneOf(PHASES),
  /** The actor id of the boss or mid-boss, or 0. */
  bossId: integer,
  attack: oneOf([undefined, ...ATTACK_IDS, ...TEAM_ATTACK_IDS]),
  attackEndTick: integer,
  /** How many attacks the boss has after this one. */
  attacksLeft: integer,
  /** Whether the boss's parts, or a task that the team has yet to do, protect it. */
  isShielded: flag,
  /** When a destroyed twin part comes back, unless the other falls first. */
  repairTick: integer,
  hint: oneOf([undefined, ...HINTS]),
});

/** A ship's lives are its seat's `hp`. */
export const shipState = declareSeatState({
  /** An index into `SHIPS`. */
  ship: integer,
  power: integer,
  bombs: integer,
  graze: integer,
  /** Grazing raises it, and it sets the multiplier. */
  heat: integer,
  /** Counts up to `REVIVE_TICKS` while a teammate revives this ship. */
  revive: integer,
  /** Over the whole match. */
  deaths: integer,
  rescues: integer,
});

export const FightEvent = {
  /** An attack begins, and its name is shown. */
  attack: 'attack',
  /** An attack is over and its bullets are gone. `value` is 1 if it was defeated, and 0 if its time ran out. */
  attackEnd: 'attackEnd',
  /** A seat had no death and used no bomb in an attack that was defeated. `value` is the points. */
  capture: 'capture',
  /** A seat was touched, and has `LAST_MOMENT_TICKS` to bomb. */
  struck: 'struck',
  /** `value` is 1 if it saved a life. */
  bomb: 'bomb',
  /** `value` is the index of the rescuer's seat. */
  revive: 'revive',
  /** A seat's weapon went up to level `value`. */
  levelUp: 'levelUp',
  /** A seat changed to ship `value`. */
  ship: 'ship',
} as const;

export const POWER_PER_LEVEL = 20;
export const MAX_LEVEL = 4;
export const MAX_POWER = POWER_PER_LEVEL * (MAX_LEVEL - 1);

export const HEAT_PER_MULTIPLIER = 10;
export const MAX_MULTIPLIER = 8;

export function levelOf(seat: Seat): number {
  return 1 + Math.floor(shipState.of(seat).power / POWER_PER_LEVEL);
}

export function multiplierOf(seat: Seat): number {
  return 1 + Math.floor(shipState.of(seat).heat / HEAT_PER_MULTIPLIER);
}
