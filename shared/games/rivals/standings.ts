import { NEVER } from '../../protocol/timing.ts';
import type { Rival } from './rival.ts';
import { rivalState } from './state.ts';

/** For each rival that a player is ahead of. Other points stay below it, so the order of the scores is that of the places. */
const POINTS_PER_PLACE = 10_000;

/** A side is ahead if it lasted longer, or else has more hearts, or else has landed more hits. */
function recordOf(side: readonly Rival[]): number[] {
  return [
    Math.max(...side.map(({ knockoutTick }) => knockoutTick ?? NEVER)),
    side.reduce((sum, { seat }) => sum + seat.hp, 0),
    side.reduce((sum, { seat }) => sum + rivalState.of(seat).hitsLanded, 0),
  ];
}

function isAhead(record: readonly number[], other: readonly number[]): boolean {
  const index = record.findIndex((value, index) => value !== other[index]);
  return index >= 0 && (record[index] as number) > (other[index] as number);
}

/** Sets the scores as if the match ended now. Teammates share one. */
export function updateScores(rivals: readonly Rival[]): void {
  const sides = [...new Set(rivals.map(({ side }) => side))].map((side) => {
    const members = rivals.filter((rival) => rival.side === side);
    return { members, record: recordOf(members) };
  });
  for (const { members, record } of sides) {
    const behind = sides.filter((other) => isAhead(record, other.record)).flatMap((other) => other.members);
    const points = Math.round(members.reduce((sum, rival) => sum + rival.points, 0) / members.length);
    for (const { seat } of members)
      seat.score = behind.length * POINTS_PER_PLACE + Math.min(points, POINTS_PER_PLACE - 1);
  }
}
