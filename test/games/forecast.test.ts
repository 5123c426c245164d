import { expect, test } from 'vitest';
import { beamClearance, shapeClearance } from '../../shared/bots/clearance.ts';
import { Forecast } from '../../shared/bots/forecast.ts';
import { box, circle } from '../../shared/math/sweep.ts';
import { DOWN } from '../../shared/math/trig.ts';
import { SHIP_MOVEMENT } from '../../shared/shooter/bot.ts';
import { emptySky, shootAt } from '../support/campaign.ts';

/** Whether a ship that waits on a spot is forecast to be hit. */
function foreseesHit({ view, state }, seat, spot, reactionTicks = 0) {
  const forecast = new Forecast({ ...SHIP_MOVEMENT, rangePixels: 100, foresightTicks: 60, reactionTicks });
  forecast.update(view, seat, spot, state.tick);
  return Array.from({ length: forecast.stepCount }, (_, step) => forecast.clearance(step, spot, spot)).some(
    (room) => room < 0,
  );
}

test('a bullet is forecast once it has been noticed, and no longer once it is cleared', () => {
  const match = emptySky();
  const { seat, world } = match;
  shootAt(match);
  match.runTo(match.view.volleys[0].startTick + 7);
  expect(foreseesHit(match, seat, seat)).toBe(true);
  expect(foreseesHit(match, seat, { x: seat.x + 10, y: seat.y })).toBe(false);
  expect(foreseesHit(match, seat, seat, 8)).toBe(false);
  world.clear(seat, 200, match.state.tick);
  expect(foreseesHit(match, seat, seat)).toBe(false);
});

test('a volley is forecast only for the seats that it targets', () => {
  const match = emptySky({ players: 2 });
  const [first, second] = match.view.seats;
  const pattern = match.rules.patterns.find(({ id }) => id === 'fighter/guns/easy');
  match.world.fire({ x: first.x, y: first.y - 120 }, pattern, DOWN, { targets: [first] });
  match.runTo(match.view.volleys[0].startTick + 1);
  expect([first, second].map((seat) => foreseesHit(match, seat, first))).toEqual([true, false]);
});

test('clearance is measured to the edge of a circle, and to the side or corner of a box', () => {
  expect(shapeClearance(circle(3), -50, 5, 50, 5)).toBe(2);
  expect(shapeClearance(box(20, 10), -50, 9, 50, 9)).toBe(4);
  expect(shapeClearance(box(20, 10), 13, 9, 40, 40)).toBe(5);
  expect(shapeClearance(box(20, 10), -50, 4, 50, 4)).toBeLessThan(0);
});

test('a beam cannot be crossed, except beyond its ends', () => {
  const beam = { x: 0, y: 0, directionX: 1, directionY: 0, length: 100 };
  const crossingAt = (x) => beamClearance(beam, beam, { x, y: -4 }, { x, y: 4 });
  expect([-3, 50, 103].map(crossingAt)).toEqual([5, 0, 5]);
});
