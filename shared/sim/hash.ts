import { hashText, mixHash } from '../math/random.ts';
import type { GameValues } from '../protocol/match-state.ts';
import type { GameRules } from './game-rules.ts';
import type { WorldView } from './world-view.ts';

/** Turns the state of a match into a checksum. */
export type StateHash = (view: WorldView) => number;

/** A version of a game's rules that a replay can name. */
export interface RecordedRules extends GameRules {
  /** Only for a version whose replays were not hashed with `hashState`. */
  readonly hash?: StateHash;
}

/**
 * A checksum of everything that the rules decide. It is the same on the server, in a client and in a replay.
 * It uses names in place of table positions, and leaves out events and values at 0, so that adding any of these to a
 * game does not change the hashes in its replays.
 */
export function hashState({ state, seats, actors, volleys, bulletClears }: WorldView): number {
  let hash = 0;
  const add = (...values: number[]): void => {
    for (const value of values) hash = mixHash(hash, value);
  };
  const addPoint = ({ x, y }: { x: number; y: number }): void => add(x * 16, y * 16);
  const addText = (text: string): void => {
    hash = hashText(hash, text);
  };
  const addAddress = ({ owner, targets }: { owner?: number; targets?: number }): void => {
    if (owner !== undefined || targets !== undefined) add(owner ?? -1, targets ?? -1);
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
    if (seat.assist) addText('assist');
    addValues(seat.gameState);
  }
  for (const actor of actors) {
    const { startTick, endTick, hp, maxHp, variant, takenBy, segments } = actor.state;
    addText(actor.kind.id);
    addAddress(actor.state);
    add(startTick, endTick, hp, maxHp, variant, takenBy);
    addPoint(actor.at(state.tick));
    for (const segment of segments ?? []) {
      add(segment.startTick, segment.ticks, segment.ease, segment.bend);
      addPoint(segment);
    }
  }
  for (const { state: volleyState, pattern } of volleys) {
    addText(pattern.id);
    addAddress(volleyState);
    addPoint(volleyState);
    add(
      volleyState.angle,
      Number(volleyState.mirrored ?? false),
      volleyState.startTick,
      volleyState.endTick,
      ...(volleyState.spent ?? []),
    );
  }
  for (const bulletClear of bulletClears) {
    addPoint(bulletClear);
    add(bulletClear.radius, bulletClear.tick);
  }
  return hash;
}
