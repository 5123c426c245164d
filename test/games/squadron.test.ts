import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { SMALL_PLANE } from '../../shared/games/classic/party/entities.ts';
import { bomb, PLANE } from '../../shared/games/raid/entities.ts';
import { raid } from '../../shared/games/raid/index.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { multiplierOf, streakState } from '../../shared/shooter/party/scoring.ts';
import { squadronState, starPickup } from '../../shared/shooter/party/squadron.ts';
import { rulesFor } from '../../shared/sim/game-rules.ts';
import { seatSetups, startMatch, withScript } from '../support/match.ts';
import { party, playFairly } from '../support/shooter-party.ts';

describe.each([
  { id: 'classic', rules: classic, bullet: LEVELS[0].bullet, plane: SMALL_PLANE },
  { id: 'raid', rules: raid, bullet: bomb, plane: PLANE },
])('$id', ({ rules, bullet, plane }) => {
  /** An empty sky, after the safe start. */
  function emptySky({ assist = false, options = party().options, ...setup } = {}) {
    const empty = withScript(rulesFor(rules, options), function* () {});
    const seats = seatSetups(2).map((seat, index) => ({ ...seat, assist: assist && index === 0 }));
    return startMatch(empty, { options, seatSetups: seats, ...setup }).run(seconds(5));
  }

  /** Lets a bullet fall past the first plane, this far from its middle. */
  function fireAt(match, offset = 0) {
    const { seat } = match;
    match.world.fire({ x: seat.x - offset, y: seat.y - 80 }, bullet);
    return match.run(100);
  }

  function shootDown(match) {
    match.runUntil(() => match.state.tick >= match.seat.safeUntilTick && match.seat.status === SeatStatus.playing);
    match.seat.hp = 1;
    return fireAt(match);
  }

  test('nobody who keeps still is hurt in the first five seconds', () => {
    for (let seed = 1; seed <= 5; seed++) {
      const match = startMatch(rules, { players: 8, seed, ...party() }).run(seconds(5));
      expect(match.view.seats.map(({ hp }) => hp)).toEqual(Array(8).fill(3));
    }
  });

  test('a fall costs a tenth of the score and a spare plane, and the plane is back and safe in three seconds', () => {
    const match = emptySky();
    match.seat.score = 500;
    shootDown(match);
    expect([match.seat.status, match.seat.score, squadronState.of(match.state).spares]).toEqual([
      SeatStatus.down,
      450,
      7,
    ]);
    match.runUntil(() => match.seat.status === SeatStatus.playing);
    expect(match.state.tick - match.events.find(({ type }) => type === 'down').tick).toBe(seconds(3));
    expect(fireAt(match).seat.hp).toBe(3);
  });

  test('the team loses on a fall with no spare left, but a cup round goes on', () => {
    const [match, round] = [emptySky(), emptySky({ limitTicks: rules.partyRound.limitTicks })];
    for (let fall = 0; fall < 8; fall++) shootDown(match);
    expect(match.state.outcome).toBeFalsy();
    expect(shootDown(match).state.outcome).toBe('lost');

    for (let fall = 0; fall < 9; fall++) {
      round.runUntil(() => round.seat.status === SeatStatus.playing).seat.safeUntilTick = 0;
      shootDown(round);
    }
    expect(round.runTo().state).toMatchObject({ outcome: 'won', endTick: seconds(60) });
  });

  test('a near miss scores once and reports its gap, while a hit or a wide miss scores nothing', () => {
    const match = emptySky();
    const touching = plane.halfWidth + bullet.shape.halfWidth;
    for (const offset of [touching + 4, touching + 11, 0]) fireAt(match, offset);
    expect(match.events.filter(({ type }) => type === 'nearMiss').map(({ value }) => value)).toEqual([40]);
    expect([match.seat.score, match.seat.hp]).toEqual([5, 2]);
  });

  test('each player can take a star once, at their own multiplier', () => {
    const match = emptySky();
    const { x, y } = match.seat;
    streakState.of(match.seat).streak = 10;
    match.fly({ x, y }, 1).world.spawn(starPickup, { x, y }, { lifeTicks: 60 });
    expect(match.run(130).view.seats.map(({ score }) => score)).toEqual([75, 25]);
  });

  test.each([
    [false, 1],
    [true, 3],
  ])('with assist %s, a hit takes the multiplier from 4 to %i', (assist, multiplier) => {
    const match = emptySky({ assist });
    streakState.of(match.seat).streak = 17;
    expect(multiplierOf(fireAt(match).seat)).toBe(multiplier);
  });

  test.each(['party', 'original'])('under %s rules, the assist shrinks the hit box and widens the shots', (ruleset) => {
    const [plain, assisted] = [false, true].map((assist) => {
      const match = fireAt(emptySky({ assist, options: { ruleset } }), 30);
      const shots = [];
      match.rules.gun(shots, match.seat, { x: 0, y: 0, shotTick: 6 }, 6, match.view);
      return { isHit: match.events.some(({ type }) => type === 'hit'), width: shots[0].type.shape.halfWidth };
    });
    expect([plain.isHit, assisted.isHit]).toEqual([true, false]);
    expect(assisted.width).toBeGreaterThan(plain.width);
  });

  test.each(rules.options.twist.values)('with twist %s, every hit is seen at 300 ms with stalls', (twist) => {
    const net = playFairly(rules, twist, 30);
    expect(net.predictionStats.hits).toBeGreaterThanOrEqual(2);
    expect(squadronState.of(net.match.state).spares).toBeLessThan(16);
  });
});
