import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GoneBullets } from '../../client/render/gone-bullets.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { PlacedBullets } from '../../shared/motion/pattern.ts';
import { Volley } from '../../shared/motion/volley.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';

test('placing a whole volley puts each bullet exactly where it is by itself', () => {
  const placed = new PlacedBullets();
  const isSame = fc.property(
    fc.constantFrom(...allRules.flatMap(({ patterns }) => patterns)),
    fc.integer({ min: -20, max: 1000 }),
    fc.nat(65535),
    fc.boolean(),
    (pattern, quarterTicks, angle, mirrored) => {
      const volley = new Volley({ id: 1, x: 200, y: 90, startTick: 10, angle, mirrored }, pattern);
      placed.tick = 10 + quarterTicks / 4;
      volley.placeAll(placed);
      return placed.bullets.slice(0, pattern.count).every(({ exists, x, y, heading }, index) => {
        const alone = { x: 0, y: 0, heading: 0 };
        if (!volley.place(index, placed.tick, alone)) return !exists;
        return exists && x === alone.x && y === alone.y && heading === alone.heading;
      });
    },
  );
  fc.assert(isSame, { seed: 1, numRuns: 1000 });
});

test('the bullets remembered as gone follow bombs, hits and a change of seats', () => {
  const match = startMatch(campaign, { players: 2, options: { practice: 'storm' } });
  makeInvulnerable(match);
  const { view, world } = match;
  while (view.volleys.length === 0) match.run(1);
  match.run(60);
  const [volley] = view.volleys;
  const [ann, bob] = view.seats;
  const { tick } = view.state;
  const gone = new GoneBullets();
  const countFor = (seats, frameTick = tick) =>
    gone.of(volley, { view, tick: frameTick, ownShips: seats.map((seat) => ({ seat })) }).filter(Boolean).length;

  expect(countFor([ann])).toBe(0);
  world.spend(volley, 3, ann);
  expect([countFor([ann]), countFor([bob]), countFor([ann, bob]), countFor([])]).toEqual([1, 0, 0, 0]);
  world.clear(volley, 1000, tick + 5);
  const counts = [4.5, 5, 4.5].map((ahead) => countFor([bob], tick + ahead));
  expect(counts).toEqual([0, volley.pattern.count, 0]);
});
