import { distance, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';

/** Where a zone may lie: clear of the boss, of the instruction and of the field's edges. */
export const PLACES: readonly Point[] = [360, 450, 540].flatMap((y) => [90, 190, 290, 390].map((x) => ({ x, y })));

const CHOICES = 4;

export function distanceToNearest(point: Point, others: readonly Point[]): number {
  return Math.min(...others.map((other) => distance(point, other)));
}

export function nearestTo<T extends Point>(point: Point, choices: readonly T[]): T | undefined {
  return choices.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
}

/** One of the places that are furthest from these ships, so that nobody does a task by staying still. */
export function placeAwayFrom(ships: readonly Point[], random: Random, places = PLACES): Point {
  const ranked = places.toSorted((a, b) => distanceToNearest(b, ships) - distanceToNearest(a, ships));
  return random.pick(ranked.slice(0, CHOICES));
}
