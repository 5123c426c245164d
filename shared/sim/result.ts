import type { MatchState, Outcome, Seat } from '../protocol/match-state.ts';
import type { GameRules } from './game-rules.ts';

export interface SeatPlace {
  readonly seat: Seat;
  /** From 1. Equal scores share a place, and the next is skipped. */
  readonly place: number;
}

export interface MatchResult {
  readonly outcome: Outcome;
  /** The team's total in co-op, and otherwise the winner's score. */
  readonly score: number;
  readonly ticks: number;
  /** Best first. */
  readonly placings: readonly SeatPlace[];
}

export function placeOf(score: number, allScores: readonly number[]): number {
  return 1 + allScores.filter((other) => other > score).length;
}

export function teamScore(seats: readonly Seat[]): number {
  return seats.reduce((sum, seat) => sum + seat.score, 0);
}

/** Lasting to the end without scoring is no victory. */
export function isVictory({ outcome, score }: Pick<MatchResult, 'outcome' | 'score'>): boolean {
  return outcome === 'won' && score > 0;
}

/** A finished match's state is its result, so clients, boards and replays all read it the same way. */
export function resultOf(state: MatchState, scoring: GameRules['scoring']): MatchResult {
  const seats = Array.from(state.seats).sort((a, b) => b.score - a.score || a.index - b.index);
  const scores = seats.map((seat) => seat.score);
  return {
    outcome: state.outcome || 'stopped',
    score: scoring === 'team' ? teamScore(seats) : (scores[0] ?? 0),
    ticks: Math.max(0, Math.min(state.tick, state.endTick)),
    placings: seats.map((seat) => ({ seat, place: placeOf(seat.score, scores) })),
  };
}
