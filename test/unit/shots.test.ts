import { describe, expect, test } from 'vitest';
import { circle } from '../../shared/math/sweep.ts';
import { SeatShots } from '../../shared/sim/shots.ts';
import { range } from '../upgrades/range.ts';

/** Fires one shot straight up through targets at these heights, and lists its hits. */
function fire(heights, { type, ...more }, ticks = 60) {
  const match = range([]);
  const { view, seat, state } = match;
  const targets = heights.map((y) => match.target({ x: 100, y }));
  const shotOf = (extra) => ({ x: 100, y: 600, velocityX: 0, velocityY: -10, ...extra });
  const plain = { look: 'plain', shape: circle(2), damage: 1 };
  const seatShots = new SeatShots(view, seat, (shots, _seat, _body, tick) => {
    if (tick === state.tick + 1) shots.push(shotOf({ type: { ...plain, ...type?.(shots, plain) }, ...more }));
  });
  const hits = [];
  for (let tick = 1; tick <= ticks; tick++) {
    seatShots.advance(match.body, state.tick + tick, (_shot, target) => hits.push([targets.indexOf(target), tick]));
  }
  return { hits, left: seatShots.shots.length, firstTick: state.tick + 1 };
}

describe('a shot', () => {
  test('is spent on the first target in its way', () => {
    expect(fire([300, 500], {})).toMatchObject({ hits: [[1, 10]], left: 0 });
  });

  test('hits a target that it hears of when it is nearly there', () => {
    const match = range([]);
    const { view, seat, state } = match;
    const firstTick = 16 * Math.ceil((state.tick + 1) / 16);
    const shot = { type: { look: 'plain', shape: circle(2), damage: 1 }, x: 100, y: 600, velocityX: 0, velocityY: -10 };
    const seatShots = new SeatShots(view, seat, (shots, _seat, _body, tick) => tick === firstTick && shots.push(shot));
    const hits = [];
    for (let tick = 0; tick < 15; tick++) {
      if (tick === 5) match.target({ x: 100, y: 500 });
      seatShots.advance(match.body, firstTick + tick, () => hits.push(tick));
    }
    expect(hits).toEqual([9]);
  });

  test('that pierces hits each target once, nearest first, also within one tick', () => {
    const type = () => ({ afterHit: () => true });
    expect(fire([300, 500], { type }).hits.map(([target]) => target)).toEqual([1, 0]);
    expect(fire([100, 500, 300], { type, velocityY: -590 }).hits).toEqual([
      [1, 2],
      [2, 2],
      [0, 2],
    ]);
  });

  test('can add shots when it hits, which first move on the next tick and spare what they have passed', () => {
    const type = (shots, plain) => ({
      afterHit({ x, y }, target) {
        shots.push({ type: plain, x, y, velocityX: 0, velocityY: -400, passed: [target] });
        return false;
      },
    });
    expect(fire([300, 500], { type }).hits).toEqual([
      [1, 10],
      [0, 11],
    ]);
  });

  test('ends on its last tick, on which it can still hit', () => {
    const { firstTick } = fire([], {});
    expect(fire([500], { endTick: firstTick + 9 }).hits).toHaveLength(1);
    expect(fire([500], { endTick: firstTick + 8 }, 9)).toMatchObject({ hits: [], left: 0 });
  });
});
