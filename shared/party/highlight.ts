import { seconds } from '../protocol/timing.ts';
import { EventType } from '../sim/events.ts';

// The highlight is the stretch of a match in which the most happened. It plays behind the result.

export const HIGHLIGHT_SECONDS = 10;
export const LEAD_CHANGE_ACTION = 4;
/** What ten seconds gain from holding the match's fastest scoring. */
const SCORING_ACTION = 10;
/** For a game's own events, such as a bomb, a revive or a chain. */
const OTHER_ACTION = 1.5;
const BULLET_ACTION = 0.05;
export const MAX_COUNTED_BULLETS = 200;
const ACTION_BY_EVENT: Readonly<Record<string, number>> = {
  [EventType.down]: 3,
  [EventType.boss]: 3,
  [EventType.hit]: 1,
  [EventType.nearMiss]: 1,
  [EventType.kill]: 0.3,
  [EventType.pickup]: 0.2,
};

export interface SecondOfPlay {
  /** The weight of its events and its bullets. */
  readonly action: number;
  /** By all seats together. */
  readonly scored: number;
}

/** A boss fight has few events, so a field full of bullets counts too. */
export function actionOfBullets(count: number): number {
  return Math.min(count, MAX_COUNTED_BULLETS) * BULLET_ACTION;
}

export function actionOf(eventType: string): number {
  return ACTION_BY_EVENT[eventType] ?? OTHER_ACTION;
}

/** The tick on which the best `HIGHLIGHT_SECONDS` begin. Of equal stretches the later wins, since games build up. */
export function highlightTickOf(played: readonly SecondOfPlay[]): number {
  const mostScored = played.reduce((most, { scored }) => Math.max(most, scored), 1);
  // The root prefers ten busy seconds to nine empty ones and one crowded one.
  const worths = played.map(
    ({ action, scored }) => 2 * Math.sqrt(action) + (SCORING_ACTION * scored) / mostScored / HIGHLIGHT_SECONDS,
  );
  let best = { start: 0, worth: 0 };
  for (let start = 0; start + HIGHLIGHT_SECONDS <= worths.length; start++) {
    const worth = worths.slice(start, start + HIGHLIGHT_SECONDS).reduce((sum, each) => sum + each);
    if (worth >= best.worth) best = { start, worth };
  }
  return seconds(best.start);
}
