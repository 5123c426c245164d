import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fold, snap } from '../../shared/math/geometry.ts';
import { Random } from '../../shared/math/random.ts';
import { box, circle, sweepHits } from '../../shared/math/sweep.ts';
import { angleOf, cos, DOWN, LEFT, sin, TURN, toRadians, UP } from '../../shared/math/trig.ts';

const seeded = { seed: 1, numRuns: 500 };
const coordinate = fc.integer({ min: -120, max: 120 });

describe('trigonometry', () => {
  test('agrees with the engine’s own', () => {
    const agrees = fc.property(fc.integer({ min: -3 * TURN, max: 3 * TURN }), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(toRadians(angle)), 6);
      expect(cos(angle)).toBeCloseTo(Math.cos(toRadians(angle)), 6);
      expect(angleOf(Math.cos(toRadians(angle)), Math.sin(toRadians(angle)))).toBe(angle & (TURN - 1));
    });
    fc.assert(agrees, seeded);
  });

  test('is exact on the axes', () => {
    expect([0, DOWN, LEFT, UP].map((angle) => [cos(angle) + 0, sin(angle) + 0])).toEqual([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]);
  });
});

describe('sweeps', () => {
  const shape = fc.oneof(
    fc.integer({ min: 1, max: 40 }).map(circle),
    fc
      .tuple(fc.integer({ min: 2, max: 80 }), fc.integer({ min: 2, max: 80 }))
      .map(([width, height]) => box(width, height)),
  );

  test('agree with sampling the path finely', () => {
    const agrees = fc.property(shape, shape, coordinate, coordinate, coordinate, coordinate, (a, b, x0, y0, x1, y1) => {
      let leastGap = Number.POSITIVE_INFINITY;
      for (let share = 0; share <= 1; share += 1 / 1024) {
        const x = Math.abs(x0 + (x1 - x0) * share) - a.halfWidth - b.halfWidth;
        const y = Math.abs(y0 + (y1 - y0) * share) - a.halfHeight - b.halfHeight;
        const gap = Math.hypot(Math.max(x, 0), Math.max(y, 0)) + Math.min(0, Math.max(x, y)) - a.radius - b.radius;
        leastGap = Math.min(leastGap, gap);
      }
      fc.pre(Math.abs(leastGap) > 0.3);
      expect(sweepHits(a, b, x0, y0, x1, y1)).toBe(leastGap < 0);
    });
    fc.assert(agrees, seeded);
  });

  test('count boxes that cross like a plus sign, and not boxes that only touch', () => {
    expect(sweepHits(box(100, 4), box(4, 100), 0, 0, 0, 0)).toBe(true);
    expect(sweepHits(box(10, 10), box(10, 10), 10, 0, 10, 0)).toBe(false);
  });
});

test('a fold bounces between its walls', () => {
  expect([5, 10, 12, 20, 23, -4].map((position) => fold(position, 0, 10))).toEqual([5, 10, 8, 0, 3, 4]);
});

test('snapping gives sixteenths, and never a negative zero', () => {
  expect([snap(1.03), snap(1.04), snap(-0.01)]).toEqual([1, 1.0625, 0]);
});

test('a random stream repeats for its seed and name alone, and is even', () => {
  const draw = (seed, name) => {
    const random = new Random(seed, name);
    return Array.from({ length: 6000 }, () => random.int(1, 6));
  };
  expect(draw(1, 'a')).toEqual(draw(1, 'a'));
  expect(draw(1, 'a')).not.toEqual(draw(1, 'b'));
  expect(draw(1, 'a')).not.toEqual(draw(2, 'a'));
  for (let face = 1; face <= 6; face++) {
    expect(Math.abs(draw(1, 'a').filter((value) => value === face).length - 1000)).toBeLessThan(100);
  }
});
