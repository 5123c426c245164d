import type { MatchState, Seat } from '../protocol/match-state.ts';

/** A game's own synced whole number, kept on a seat (bombs, graze) or on the match (wave, stage). It starts at 0. */
export class Counter {
  constructor(readonly name: string) {}

  of(owner: Seat | MatchState): number {
    return owner.counters.get(this.name) ?? 0;
  }

  set(owner: Seat | MatchState, value: number): void {
    if (value !== this.of(owner)) owner.counters.set(this.name, value);
  }

  add(owner: Seat | MatchState, amount: number): void {
    this.set(owner, this.of(owner) + amount);
  }
}
