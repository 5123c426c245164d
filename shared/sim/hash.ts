import { hashText, mixHash } from '../math/random.ts';
import type { GameValues } from '../protocol/match-state.ts';
import type { Mode } from './mode.ts';
import type { Scene } from './scene.ts';

/** Turns the state of a match into a checksum. */
export type StateHash = (scene: Scene) => number;

/** A version of a game's rules that a replay can name. */
export interface RecordedRules extends Mode {
  /** Only for a version whose replays were not hashed with `hashScene`. */
  readonly hash?: StateHash;
}

/**
 * A checksum of everything that the rules decide. It is the same on the server, in a client and in a replay.
 * It uses names in place of table positions, and leaves out events and values at 0, so that adding any of these to a
 * game does not change the hashes in its replays.
 */
export function hashScene({ state, seats, figures, barrages, clearings }: Scene): number {
  let hash = 0;
  const add = (...values: number[]): void => {
    for (const value of values) hash = mixHash(hash, value);
  };
  const addPoint = ({ x, y }: { x: number; y: number }): void => add(x * 16, y * 16);
  const addText = (text: string): void => {
    hash = hashText(hash, text);
  };
  const addValues = (values: GameValues): void => {
    for (const [name, value] of [...values.entries()].sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (value !== 0) addText(`${name}=${value}`);
    }
  };

  add(state.tick, state.endTick);
  addText(state.outcome);
  addValues(state.gameState);
  addValues(state.announcedState);
  for (const seat of seats) {
    add(seat.slot, seat.status, Number(seat.away), seat.lagTicks, seat.hp, seat.score, seat.safeUntilTick);
    addPoint(seat);
    add(seat.buttons);
    addValues(seat.gameState);
  }
  for (const figure of figures) {
    const { startTick, endTick, hp, maxHp, variant, takenBy, legs } = figure.actor;
    addText(figure.kind.id);
    add(startTick, endTick, hp, maxHp, variant, takenBy);
    addPoint(figure.at(state.tick));
    for (const leg of legs ?? []) {
      add(leg.startTick, leg.ticks, leg.ease, leg.bend);
      addPoint(leg);
    }
  }
  for (const { volley, pattern } of barrages) {
    addText(pattern.id);
    addPoint(volley);
    add(volley.angle, Number(volley.mirrored ?? false), volley.startTick, volley.endTick, ...(volley.spent ?? []));
  }
  for (const clearing of clearings) {
    addPoint(clearing);
    add(clearing.radius, clearing.tick);
  }
  return hash;
}
