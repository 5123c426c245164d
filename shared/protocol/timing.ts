/** The time model's constants. docs/netcode.md derives them. */

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const TICKS_PER_PATCH = 3;
export const INPUTS_PER_PACKET = 4;

/** How early an input should reach the server. */
export const INPUT_MARGIN_TICKS = 2;
/** How far a seat may trail the world before the server stops waiting for its input. */
export const INPUT_WAIT_TICKS = 36;
/** How long before it starts a hazard is announced. */
export const ANNOUNCE_TICKS = 60;
/** An aimed volley may be announced this late, if its pattern is harmless for the rest of the horizon. */
export const AIM_ANNOUNCE_TICKS = 30;
/** How far past its newest news a client knows every hazard. It stops rather than run beyond this. */
export const MAX_PREDICTION_TICKS = 54;
/** Silence after which a seat is away. */
export const AWAY_TICKS = 180;
/** Inputs further ahead of the world than this are forged, and dropped. */
export const MAX_INPUT_AHEAD_TICKS = 128;

export const COUNTDOWN_TICKS = 180;
/** The pause after the last judged tick. Longer than the grace, so every seat is judged before the result. */
export const OUTRO_TICKS = 75;
/** An end tick that is not known yet. */
export const NEVER = 0x3fffffff;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
