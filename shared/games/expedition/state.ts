import type { MatchState } from '../../protocol/match-state.ts';
import { declareMatchState, declareSeatState, flag, integer, oneOf, storeValue } from '../../sim/game-state.ts';
import { type Sector, sectorValue } from './sector.ts';

/**
 * A sector is `flight`, and with a boss also `warning` and `boss`. Then come `cleared`, which shows how it went, the
 * `draft` and the `vote`. After a boss from the last sector on, the team first votes on whether to fly `onward`.
 */
const PHASES = ['flight', 'warning', 'boss', 'cleared', 'onward', 'draft', 'vote'] as const;
export type RunPhase = (typeof PHASES)[number];

/** Each value changes when the players reach that moment, not when the script does. */
export const runState = declareMatchState({
  runPhase: oneOf(PHASES),
  /** When the flight or the vote ends. It is 0 in a boss's sector. */
  phaseEndTick: integer,
  /** From 1. Between two sectors it is the one just cleared. */
  sectorNumber: integer,
  sector: sectorValue,
  sectorStartTick: integer,
  /** The two sectors of the vote. */
  left: sectorValue,
  right: sectorValue,
  /** Which option won the last vote, from 1. It is 0 while a vote is open. */
  winner: integer,
  /** The sector that comes next, from when it is decided until it begins. */
  next: sectorValue,
  /** The twist's goal is met if `progress` is at least `goal` when the sector ends. */
  progress: integer,
  goal: integer,
  /** The id of the actor that the twist is about: the freighter, the elite or the relay's zone. Otherwise 0. */
  focusId: integer,
  /** In darkness, a flare lights the whole field until this tick. */
  litUntilTick: integer,
  /** When the last sector was cleared, or 0. From then on the run is won, however it ends. */
  wonTick: integer,
});

export function isBetweenSectors(state: MatchState): boolean {
  return PHASES.indexOf(runState.of(state).runPhase) >= PHASES.indexOf('cleared');
}

/** What a seat is being asked. `choices.ts` reads it. */
export const choiceState = declareSeatState({
  /** Counts the questions that the seat has been asked. */
  question: integer,
  /** Places in `UPGRADES`, from 1. They stay after the pick, until the next offer. */
  offer1: integer,
  offer2: integer,
  offer3: integer,
  /** Which of them the seat got, from 1. It is 0 while the offer is open. */
  picked: integer,
  /** How many picks the seat still has, with the one on offer. */
  picksLeft: integer,
  /** A pick on this tick still counts, however late it arrives. */
  pickEndTick: integer,
  /** 1 or 2, or 0 for no vote yet. It stays until the next vote opens. */
  vote: integer,
  isVoting: flag,
});

/** A seat's figures over the whole run, for the end screen and the awards. */
export const recordState = declareSeatState({
  kills: integer,
  /** What it did towards the twists' goals, in hundredths of a goal. */
  goalShare: integer,
});

export const ExpeditionEvent = {
  /** A sector begins. `value` is its number. */
  sector: 'sector',
  /** A sector is over. `value` is 1 if its reward was earned. */
  cleared: 'cleared',
  /** A seat got the upgrade at place `value` in `UPGRADES`, from 0. */
  pick: 'pick',
  /** A vote is decided. `value` is 1 or 2. */
  voted: 'voted',
  /** The twist's goal has just been reached. */
  goal: 'goal',
  /** A rammer reached the freighter. `value` is the hull that is left. */
  rammed: 'rammed',
  /** A seat lit a flare. */
  flare: 'flare',
  /** The last sector is cleared. */
  won: 'won',
} as const;

export interface RouteStep {
  readonly number: number;
  readonly sector: Sector;
  /** `open` is the sector in play, or the one in which the run ended. */
  readonly result: 'open' | 'cleared' | 'rewarded';
}

const RESULTS = ['open', 'cleared', 'rewarded'] as const;

export function recordStep(state: MatchState, { number, sector, result }: RouteStep): void {
  storeValue(state.gameState, `route${number}`, sectorValue.encode(sector) * RESULTS.length + RESULTS.indexOf(result));
}

/** The sectors that the team has entered, in order. */
export function routeOf(state: MatchState): RouteStep[] {
  const route: RouteStep[] = [];
  for (let number = 1; number <= runState.of(state).sectorNumber; number++) {
    const stored = state.gameState.get(`route${number}`) ?? 0;
    const sector = sectorValue.decode(Math.floor(stored / RESULTS.length));
    if (sector) route.push({ number, sector, result: RESULTS[stored % RESULTS.length] as RouteStep['result'] });
  }
  return route;
}
