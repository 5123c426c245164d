import { mixHash } from '../math/random.ts';
import type { StateHash } from '../sim/hash.ts';

// Frozen: the replays of every game's rules version 1 hold hashes that were made in exactly this way.

export const hashVersion1: StateHash = ({ state, seats, figures, barrages, clearings }) => {
  let hash = 0;
  const add = (...values: number[]): void => {
    for (const value of values) hash = mixHash(hash, value * 16);
  };
  add(state.tick, state.endTick, state.eventCount, sum(state.counters.values()));
  for (const seat of seats) {
    add(seat.status, Number(seat.away), seat.lagTicks, seat.hp, seat.score, seat.safeUntilTick);
    add(seat.x, seat.y, seat.buttons, seat.actions, seat.actionTick, seat.stanceTick, sum(seat.counters.values()));
  }
  for (const figure of figures) {
    const { id, kind, startTick, endTick, hp, variant, takenBy } = figure.actor;
    const { x, y } = figure.at(state.tick);
    add(id, kind, startTick, endTick, hp, variant, takenBy, x, y);
  }
  for (const { volley } of barrages) {
    add(volley.pattern, volley.x, volley.y, volley.angle, volley.startTick, volley.endTick, volley.spent?.length ?? 0);
  }
  for (const { x, y, radius, tick } of clearings) add(x, y, radius, tick);
  return hash;
};

function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
