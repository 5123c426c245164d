import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import { EventType } from '../sim/events.ts';
import { placeOf } from '../sim/result.ts';
import type { MatchTally } from './match-tally.ts';

/** The awards that need nothing from a game, most notable first. The page has their text. */
export const COMMON_AWARDS = [
  'roundWins',
  'cupComeback',
  'closestShave',
  'comeback',
  'untouched',
  'led',
  'nearMisses',
  'kills',
  'pickups',
  'burst',
  'finish',
  'rounds',
  'played',
] as const;
export type CommonAward = (typeof COMMON_AWARDS)[number];

/** Something that a player did, with its figure. An award is a feat that was chosen to be shown. */
export interface Feat {
  /** A `CommonAward`, or one of the ids of the game's `awards`. */
  readonly id: string;
  /** The game in which it happened. Empty for a feat of a whole cup. */
  readonly gameId: string;
  readonly isGamesOwn: boolean;
  readonly value: number;
}

const NO_EVENTS = { count: 0, sum: 0, max: 0 };
/** A shorter time is nothing to be proud of. */
const MIN_UNTOUCHED_SECONDS = 5;

/** All that a seat did in a finished match. It is never empty. */
export function featsOf(tally: MatchTally, seat: Seat): Feat[] {
  const { view } = tally;
  const { rules, seats } = view;
  const own = tally.of(seat.index);
  const events = (type: string): typeof NO_EVENTS => own.events[type] ?? NO_EVENTS;
  const canHurt = rules.patterns.length > 0 || rules.kinds.some(({ harmful }) => harmful);
  const hasStayed = seat.status !== SeatStatus.left;
  const scores = seats.filter(({ status }) => status !== SeatStatus.left).map(({ score }) => score);
  const closestGap = own.events[EventType.nearMiss]?.min;
  const common: Partial<Record<CommonAward, number>> = {
    // A gap that was rounded down to nothing is shown as the smallest figure.
    closestShave: closestGap === undefined ? 0 : Math.max(1, closestGap),
    comeback: hasStayed ? own.worstPlace - placeOf(seat.score, scores) : 0,
    untouched: canHurt && own.longestUntouchedSeconds >= MIN_UNTOUCHED_SECONDS ? own.longestUntouchedSeconds : 0,
    led: own.secondsInLead,
    nearMisses: events(EventType.nearMiss).count,
    kills: events(EventType.kill).count,
    pickups: events(EventType.pickup).count,
    burst: rules.scoresArePlaces ? 0 : own.bestBurst,
    finish: rules.scoresArePlaces || !hasStayed ? 0 : seat.score - (own.recentScores[0] ?? 0),
    played: Math.max(1, own.secondsInMatch),
  };
  return [...toFeats(rules.awards?.(view, seat, events) ?? {}, rules.id, true), ...toFeats(common, rules.id, false)];
}

/** Leaves out the figures that earn nothing. */
export function toFeats(figures: Partial<Record<string, number>>, gameId: string, isGamesOwn: boolean): Feat[] {
  return Object.entries(figures).flatMap(([id, value = 0]) => (value > 0 ? [{ id, gameId, isGamesOwn, value }] : []));
}

/** Feats of one category can be compared. */
export function categoryOf({ id, gameId, isGamesOwn }: Feat): string {
  return isGamesOwn ? `${gameId}.${id}` : id;
}

/** Higher is better, within a category. */
export function meritOf({ id, isGamesOwn, value }: Feat): number {
  return id === 'closestShave' && !isGamesOwn ? 1 / value : value;
}

export function isCommon({ id, isGamesOwn }: Pick<Feat, 'id' | 'isGamesOwn'>, ...ids: CommonAward[]): boolean {
  return !isGamesOwn && ids.some((other) => other === id);
}
