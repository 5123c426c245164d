/** The netcode's constants. docs/netcode.md explains each. */

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const TICKS_PER_PATCH = 3;
export const INPUTS_PER_PACKET = 4;

/** How early an input should reach the server. */
export const INPUT_MARGIN_TICKS = 2;
/** How long the server waits for a late input, before it repeats the last one. */
export const INPUT_WAIT_TICKS = 36;
/** How long before it starts a hazard is announced. */
export const ANNOUNCE_TICKS = 60;
/** An aimed volley may be announced this late, if it stays harmless until `MAX_PREDICTION_TICKS` have passed. */
export const AIM_ANNOUNCE_TICKS = 30;
/** How far a client may run past the latest server tick. Up to here it knows every hazard. */
export const MAX_PREDICTION_TICKS = 54;
/** A seat is away after this long without input. */
export const AWAY_TICKS = 180;
/** Inputs further ahead of the world than this are forged, and dropped. */
export const MAX_INPUT_AHEAD_TICKS = 128;

export const COUNTDOWN_TICKS = 180;
/** The pause after the last tick of play. It is longer than `INPUT_WAIT_TICKS`, so every late input counts. */
export const OUTRO_TICKS = 75;
/** An end tick that is not known yet. */
export const NEVER = 0x3fffffff;

/** For how long pages keep trying to return to a server that has gone. */
export const RETURN_LIMIT_MS = 10 * 60_000;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
