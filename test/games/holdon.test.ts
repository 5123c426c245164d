import { describe, expect, test } from 'vitest';
import { holdonGame } from '../../client/games/holdon/index.ts';
import { BLOCKS, Heading, PLAYER, placeBlock } from '../../shared/games/holdon/entities.ts';
import { holdon } from '../../shared/games/holdon/index.ts';
import { chooseOpening } from '../../shared/games/holdon/opening.ts';
import { Random } from '../../shared/math/random.ts';
import { SKILLS } from '../../shared/protocol/bot-skill.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { resultOf } from '../../shared/sim/result.ts';
import { idle, seatSetups, startMatch, withScript } from '../support/match.ts';

const [square, , , plank] = BLOCKS;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const emptyField = withScript(holdon, function* () {});

/** The game with one block that stays where it is put. */
function withStillBlock(kind, at) {
  const still = { ...kind, locate: undefined };
  return withScript({ ...holdon, kinds: [still] }, function* (world) {
    world.spawn(still, at);
    yield 1;
  });
}

/** A match in which the second seat's inputs are sent by the test, or not at all. */
function withRemoteSeat(rules, setup = {}) {
  const match = new HeadlessMatch(rules, { seed: 1, seatSetups: seatSetups(2), ...setup });
  match.bots.assign(match.view.seats[0], idle);
  return match;
}

describe('the red block', () => {
  test('is 36 × 36, and starts in the middle of a 294 × 414 field', () => {
    expect(holdon.field).toEqual({ width: 294, height: 414 });
    expect(PLAYER).toMatchObject({ halfWidth: 18, halfHeight: 18 });
    for (const seat of startMatch(holdon, { players: 8 }).view.seats) expect([seat.x, seat.y]).toEqual([147, 207]);
  });

  test('goes the whole length of a drag in one tick', () => {
    const { seat } = startMatch(emptyField).fly({ x: 30, y: 390 }).run(1);
    expect([seat.x, seat.y]).toEqual([30, 390]);
  });

  test.each([
    [{ x: -500, y: 100 }, [18, 100]],
    [{ x: 900, y: 300 }, [276, 300]],
    [{ x: 50, y: -1 }, [50, 18]],
    [{ x: 200, y: 999 }, [200, 396]],
    [{ x: 999, y: 999 }, [276, 396]],
  ])('slides along the border when dragged to %o', (target, expected) => {
    const { seat } = startMatch(emptyField).fly(target).run(1);
    expect([seat.x, seat.y]).toEqual(expected);
  });
});

describe('the blue blocks', () => {
  test('are four different shapes, one starting in each corner', () => {
    for (const seed of seeds(20)) {
      const blocks = startMatch(holdon, { seed }).live();
      expect(new Set(blocks.map(({ kind }) => kind.shape.halfWidth / kind.shape.halfHeight)).size).toBe(4);
      const corners = blocks.map((block) => {
        const { x, y } = block.at(0);
        expect(Math.min(x, 294 - x) - block.kind.shape.halfWidth).toBeLessThanOrEqual(24);
        expect(Math.min(y, 414 - y) - block.kind.shape.halfHeight).toBeLessThanOrEqual(24);
        return `${x < 147} ${y < 207}`;
      });
      expect(new Set(corners).size).toBe(4);
    }
  });

  test.each([
    [0, 10, 1],
    [10, 20, 2],
    [20, 40, 3],
    [40, 60, 4],
    [60, 80, 5],
    [80, 100, 6],
  ])('from %i s to %i s go %i px in 10 ms on each axis, and bounce off the walls with no jump', (from, to, speed) => {
    const step = (speed * 100) / 60;
    for (const block of startMatch(holdon).live()) {
      for (const [axis, low, high] of [
        ['x', block.kind.shape.halfWidth, 294 - block.kind.shape.halfWidth],
        ['y', block.kind.shape.halfHeight, 414 - block.kind.shape.halfHeight],
      ]) {
        let bounces = 0;
        for (let tick = seconds(from); tick < seconds(to); tick++) {
          const [a, b] = [block.at(tick)[axis], block.at(tick + 1)[axis]];
          const isStraight = Math.abs(Math.abs(b - a) - step) < 1e-6;
          if (isStraight && b >= low && b <= high) continue;
          expect(Math.min(a + b - 2 * low, 2 * high - a - b)).toBeCloseTo(step, 6);
          bounces++;
        }
        expect(bounces).toBeLessThanOrEqual(Math.ceil((step * seconds(to - from)) / (high - low)));
      }
    }
  });

  test('set off the way that their heading says', () => {
    const centre = { x: 0, y: 0 };
    placeBlock(square.shape, { x: 100, y: 100 }, Heading.left, 6, centre);
    expect(centre).toEqual({ x: 90, y: 110 });
  });
});

describe('the opening', () => {
  const openings = seeds(300).map((seed) => chooseOpening(new Random(seed, 'stage')));

  test('differs from seed to seed', () => {
    expect(new Set(openings.map((opening) => JSON.stringify(opening))).size).toBe(openings.length);
  });

  test('gives everyone 1.25 s before the middle is hit', () => {
    for (const seed of seeds(200)) {
      const match = startMatch(holdon, { seed }).runTo();
      expect(match.state.outcome).toBe('lost');
      expect(match.seat.score).toBeGreaterThanOrEqual(125);
    }
  });

  test('leaves no pixel on which a player who arrives after a second can stand until 25 s', () => {
    const centre = { x: 0, y: 0 };
    // The player's centre stays 18 px from each wall.
    const isAllSwept = (swept) => {
      for (let y = 18; y <= 414 - 18; y++) if (swept.indexOf(0, y * 295 + 18) <= y * 295 + 294 - 18) return false;
      return true;
    };
    for (const opening of openings) {
      const swept = new Uint8Array(295 * 415);
      // Looking at one tick in three can only miss hits, so this is stricter than the game.
      for (let tick = seconds(1); tick < seconds(25); tick += 3) {
        if (tick % seconds(1) === 0 && isAllSwept(swept)) break;
        for (const { kind, origin, heading } of opening) {
          placeBlock(kind.shape, origin, heading, tick, centre);
          const [left, right] = overlapping(centre.x, kind.shape.halfWidth, 294);
          const [top, bottom] = overlapping(centre.y, kind.shape.halfHeight, 414);
          for (let y = top; y <= bottom; y++) swept.fill(1, y * 295 + left, y * 295 + right + 1);
        }
      }
      expect(isAllSwept(swept)).toBe(true);
    }
  });

  test('can be survived for a minute at the speed of the arrow keys', () => {
    const STEP = 5;
    const centre = { x: 0, y: 0 };
    const everyColumn = (1n << 51n) - 1n;
    for (const opening of openings.slice(0, 20)) {
      // One bit for each place, 5 px apart, where a player could be by now. The middle is column 25 of row 37.
      let rows = Array.from({ length: 75 }, (_, row) => (row === 37 ? 1n << 25n : 0n));
      for (let tick = 1; tick <= seconds(60); tick++) {
        rows = rows.map((row, at) => {
          const near = row | (rows[at - 1] ?? 0n) | (rows[at + 1] ?? 0n);
          return (near | (near << 1n) | (near >> 1n)) & everyColumn;
        });
        for (const { kind, origin, heading } of opening) {
          placeBlock(kind.shape, origin, heading, tick, centre);
          // The margin covers what the player and the block both move between two ticks.
          const [left, right] = overlapping(centre.x, kind.shape.halfWidth + 6, 294).map((x) => (x - 22) / STEP);
          const [top, bottom] = overlapping(centre.y, kind.shape.halfHeight + 6, 414).map((y) => (y - 22) / STEP);
          const blocked = (2n << BigInt(Math.floor(right))) - (1n << BigInt(Math.max(0, Math.ceil(left))));
          for (let row = Math.max(0, Math.ceil(top)); row <= bottom; row++) rows[row] &= ~blocked;
        }
      }
      expect(rows.some((row) => row > 0n)).toBe(true);
    }
  });

  /** The first and last whole coordinate at which the player's centre would overlap a block, on one axis. */
  function overlapping(centre, half, fieldSize) {
    return [
      Math.max(18, Math.floor(centre - half - 18) + 1),
      Math.min(fieldSize - 18, Math.ceil(centre + half + 18) - 1),
    ];
  }
});

describe('the end', () => {
  test('comes with one pixel of overlap, and not with touching', () => {
    const match = startMatch(withStillBlock(square, { x: 147, y: 100 }));
    expect(match.fly({ x: 147, y: 143 }).run(5).seat.status).toBe(SeatStatus.playing);
    expect(match.fly({ x: 147, y: 142 }).run(1).seat.status).toBe(SeatStatus.out);
    expect(match.events.map(({ type, tick }) => [type, tick])).toEqual([
      ['hit', 6],
      ['down', 6],
    ]);
  });

  test('comes when two boxes cross like a plus sign', () => {
    expect(startMatch(withStillBlock(plank, { x: 147, y: 207 })).run(1).seat.status).toBe(SeatStatus.out);
  });

  test('comes when a drag would jump through a block', () => {
    const match = startMatch(withStillBlock(plank, { x: 147, y: 100 }));
    expect(match.fly({ x: 147, y: 18 }).run(1).seat.status).toBe(SeatStatus.out);
  });

  test('leaves the time lasted as the score, in hundredths', () => {
    const match = startMatch(withStillBlock(plank, { x: 147, y: 100 })).runTo(741);
    expect(match.fly({ x: 147, y: 100 }).runTo().seat.score).toBe(1235);
  });

  test.each([
    [undefined, 60_000],
    [holdon.partyRound.limitTicks, 6000],
  ])('is a win for whoever reaches the limit (%s)', (limitTicks, score) => {
    expect(resultOf(startMatch(emptyField, { limitTicks }).runTo().state, 'individual')).toMatchObject({
      outcome: 'won',
      score,
    });
  });
});

test('a time is written to the hundredth', () => {
  expect([0, 5, 1234, 60_000].map(holdonGame.formatScore)).toEqual(['0.00s', '0.05s', '12.34s', '600.00s']);
});

describe('together', () => {
  const trap = withStillBlock(plank, { x: 147, y: 100 });
  const intoTrap = { x: 147, y: 100, buttons: 0 };

  test('the last one in wins, even by one tick, and equal times share a place', () => {
    const match = startMatch(trap, { players: 3, limitTicks: 100 }).runTo(99);
    const { placings } = resultOf(match.fly(intoTrap, 0).fly(intoTrap, 1).runTo().state, 'individual');
    expect(placings.map(({ seat, place }) => [seat.index, place])).toEqual([
      [2, 1],
      [0, 2],
      [1, 2],
    ]);
  });

  test('a seat whose inputs arrive late scores the same as one whose inputs are on time', () => {
    const match = withRemoteSeat(trap);
    const intentOn = (tick) => (tick < 200 ? { x: 147, y: 207, buttons: 0 } : intoTrap);
    match.bots.assign(match.view.seats[0], (_view, _seat, _body, tick) => intentOn(tick));
    while (!match.isOver) {
      const tick = match.state.tick - INPUT_WAIT_TICKS + 2;
      match.receive(1, [{ tick, ...intentOn(tick) }]);
      match.step();
    }
    expect(match.view.seats.map((seat) => seat.score)).toEqual([331, 331]);
  });

  test('a seat that goes away is out, and keeps the time for which it could be hit', () => {
    const match = withRemoteSeat(emptyField, { limitTicks: 1000 });
    match.receive(1, [{ tick: -60, x: 147, y: 207, buttons: 0 }]);
    const [, absent] = match.runTo().view.seats;
    expect([absent.status, absent.score]).toEqual([SeatStatus.out, 200]);
  });

  test('a lone player is not spared by going silent', () => {
    const silent = new HeadlessMatch(holdon, { seed: 1, seatSetups: seatSetups(1) }).runTo();
    expect(silent.view.seats[0].score).toBe(startMatch(holdon, { seed: 1 }).runTo().seat.score);
  });
});

test('bots last longer the better they are, and all are caught in the end', () => {
  const [novice, average, ace] = SKILLS.map((skill) => {
    const matches = seeds(8).map((seed) => HeadlessMatch.ofBots(holdon, 4, { seed }, skill).runTo());
    expect(matches.map(({ state }) => state.outcome)).not.toContain('won');
    const scores = matches.flatMap(({ view }) => view.seats.map((seat) => seat.score));
    return scores.reduce((sum, score) => sum + score) / scores.length;
  });
  expect(novice).toBeGreaterThan(800);
  expect(average).toBeGreaterThan(novice);
  expect(ace).toBeGreaterThan(Math.max(average, 2500));
});
