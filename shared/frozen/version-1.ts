import { mixHash } from '../math/random.ts';
import type { MatchState, Seat } from '../protocol/match-state.ts';
import type { Body } from '../sim/body.ts';
import type { GameRules } from '../sim/game-rules.ts';
import type { RecordedRules, StateHash } from '../sim/hash.ts';

// Frozen: what version 1 of every game had in common. Only replays use it.

/** Version 1 hashed a game's own state as a few plain numbers. Those that a game did not have are 0. */
export interface Version1Numbers<B extends Body> {
  match?(state: MatchState): number[];
  seat?(seat: Seat): number[];
  body?(body: B): [count: number, actionTick: number, stanceTick: number];
}

export function version1<B extends Body>(rules: GameRules<B>, numbers: Version1Numbers<B> = {}): RecordedRules {
  const hash: StateHash = ({ state, seats, actors, volleys, bulletClears }) => {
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
        ...(numbers.body?.(rules.body.read(seat)) ?? [0, 0, 0]),
        sum(numbers.seat?.(seat)),
      );
    }
    for (const actor of actors) {
      const { id, kind, startTick, endTick, hp, variant, takenBy } = actor.state;
      const { x, y } = actor.at(state.tick);
      add(id, kind, startTick, endTick, hp, variant, takenBy, x, y);
    }
    for (const { state: volleyState } of volleys) {
      add(
        volleyState.pattern,
        volleyState.x,
        volleyState.y,
        volleyState.angle,
        volleyState.startTick,
        volleyState.endTick,
        volleyState.spent?.length ?? 0,
      );
    }
    for (const { x, y, radius, tick } of bulletClears) add(x, y, radius, tick);
    return hash;
  };
  return { ...rules, rulesVersion: 1, hash };
}

/** A late joiner had 180 safe ticks from joining, and again from just before their first input. */
export function withVersion1Protection<B extends Body>(rules: GameRules<B>): GameRules<B> {
  return {
    ...rules,
    protection: undefined,
    start(world) {
      const logic = rules.start(world);
      const spawnPlayer = logic.spawnPlayer.bind(logic);
      const joining = new Set<Seat>();
      logic.spawnPlayer = (seat, loadout) => {
        spawnPlayer(seat, loadout);
        if (world.state.tick <= 0) return;
        world.protect(seat, world.state.tick + 180);
        joining.add(seat);
      };
      logic.onArrival = (seat, tick) => joining.delete(seat) && world.protect(seat, tick + 179);
      return logic;
    },
  };
}

function sum(values: readonly number[] = []): number {
  return values.reduce((total, value) => total + value, 0);
}
