import { mixHash } from '../math/random.ts';
import type { MatchState, Seat } from '../protocol/match-state.ts';
import type { Body } from '../sim/body.ts';
import type { RecordedRules, StateHash } from '../sim/hash.ts';
import type { Mode } from '../sim/mode.ts';

// Frozen: what version 1 of every game had in common. Only replays use it.

/** Version 1 hashed a game's own state as a few plain numbers. Those that a game did not have are 0. */
export interface Version1Numbers<B extends Body> {
  match?(state: MatchState): number[];
  seat?(seat: Seat): number[];
  body?(body: B): [count: number, actionTick: number, stanceTick: number];
}

export function version1<B extends Body>(mode: Mode<B>, numbers: Version1Numbers<B> = {}): RecordedRules {
  const hash: StateHash = ({ state, seats, figures, barrages, clearings }) => {
    let hash = 0;
    const add = (...values: number[]): void => {
      for (const value of values) hash = mixHash(hash, value * 16);
    };
    add(state.tick, state.endTick, state.eventCount, sum(numbers.match?.(state)));
    for (const seat of seats) {
      add(seat.status, Number(seat.away), seat.lagTicks, seat.hp, seat.score, seat.safeUntilTick);
      add(
        seat.x,
        seat.y,
        seat.buttons,
        ...(numbers.body?.(mode.body.read(seat)) ?? [0, 0, 0]),
        sum(numbers.seat?.(seat)),
      );
    }
    for (const figure of figures) {
      const { id, kind, startTick, endTick, hp, variant, takenBy } = figure.actor;
      const { x, y } = figure.at(state.tick);
      add(id, kind, startTick, endTick, hp, variant, takenBy, x, y);
    }
    for (const { volley } of barrages) {
      add(
        volley.pattern,
        volley.x,
        volley.y,
        volley.angle,
        volley.startTick,
        volley.endTick,
        volley.spent?.length ?? 0,
      );
    }
    for (const { x, y, radius, tick } of clearings) add(x, y, radius, tick);
    return hash;
  };
  return { ...mode, rulesVersion: 1, hash };
}

/** A late joiner had 180 safe ticks from joining, and again from just before their first input. */
export function withVersion1Protection<B extends Body>(mode: Mode<B>): Mode<B> {
  return {
    ...mode,
    protection: undefined,
    start(world) {
      const rules = mode.start(world);
      const enter = rules.enter.bind(rules);
      const joining = new Set<Seat>();
      rules.enter = (seat, loadout) => {
        enter(seat, loadout);
        if (world.state.tick <= 0) return;
        world.protect(seat, world.state.tick + 180);
        joining.add(seat);
      };
      rules.onArrival = (seat, tick) => joining.delete(seat) && world.protect(seat, tick + 179);
      return rules;
    },
  };
}

function sum(values: readonly number[] = []): number {
  return values.reduce((total, value) => total + value, 0);
}
