import type { Seat } from '../../../protocol/match-state.ts';
import type { GameOptions } from '../../../sim/game-rules.ts';
import { declareMatchState, declareSeatState, integer } from '../../../sim/game-state.ts';
import { isOnField, type WorldView } from '../../../sim/world-view.ts';

export const RUSH_BOSSES = 3;

export const rushState = declareMatchState({
  /** From 1. */
  bossNumber: integer,
});

export const comebackState = declareSeatState({
  /** When a ship that is down comes back by itself. 0 while it flies. */
  backTick: integer,
});

export const RushEvent = {
  /** A seat was hit. `value` is the points that it lost. */
  penalty: 'penalty',
} as const;

export function isRush({ round }: GameOptions): boolean {
  return round === 'rush';
}

/** The flying ship with the most points, unless another has as many. */
export function leaderOf({ seats }: WorldView): Seat | undefined {
  const [first, second] = seats.filter(isOnField).sort((a, b) => b.score - a.score);
  return first?.score === second?.score ? undefined : first;
}
