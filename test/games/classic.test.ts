import { describe, expect, test } from 'vitest';
import {
  classicState,
  FIELD,
  fighter,
  gun,
  LEVELS,
  PLANE,
  SCROLL_PER_TICK,
} from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { resultOf } from '../../shared/sim/result.ts';
import { ShotSimulator } from '../../shared/sim/shots.ts';
import { makeInvulnerable, startMatch, withScript } from '../support/match.ts';

const { bullet } = LEVELS[0];
const emptySky = withScript(classic, function* () {});

/** The real waves, with nobody shooting or being hurt. Gives every actor and volley that was announced. */
function watchWaves(ticks, options) {
  const unarmed = { ...classic, start: (world) => ({ ...classic.start(world), stepPlayer() {} }) };
  const match = startMatch(unarmed, options);
  const actors = new Set();
  const volleys = new Set();
  while (match.state.tick < ticks) {
    for (const actor of match.view.actors) actors.add(actor);
    for (const volley of match.view.volleys) volleys.add(volley);
    match.step();
  }
  return { match, actors: [...actors], volleys: [...volleys] };
}

describe('the plane', () => {
  test('is 80 × 88 with 6 HP, at the bottom centre of a 460 × 700 field that scrolls 4 px a tick', () => {
    const { seat } = startMatch(classic);
    expect([FIELD, SCROLL_PER_TICK]).toEqual([{ width: 460, height: 700 }, 4]);
    expect([PLANE.halfWidth * 2, PLANE.halfHeight * 2, seat.hp, seat.x, seat.y]).toEqual([80, 88, 6, 230, 656]);
  });

  test('starts evenly spread with others', () => {
    expect(startMatch(classic, { players: 4 }).view.seats.map((seat) => seat.x)).toEqual([57.5, 172.5, 287.5, 402.5]);
  });

  test('follows the pointer at up to 30 px a tick', () => {
    const match = startMatch(emptySky).fly({ x: 160, y: 656 });
    expect([1, 1, 1, 1].map(() => match.run(1).seat.x)).toEqual([200, 170, 160, 160]);
  });

  test('keeps its centre at y ≥ 450 and inside the field', () => {
    const match = startMatch(emptySky);
    expect(match.fly({ x: -500, y: 0 }).run(30).seat).toMatchObject({ x: 0, y: 450 });
    expect(match.fly({ x: 900, y: 900 }).run(30).seat).toMatchObject({ x: 460, y: 700 });
  });

  test('fires from its nose every 6 ticks, upward at 6 px a tick, and its bullets go when they leave', () => {
    const { view, seat } = startMatch(emptySky);
    const shotSimulator = new ShotSimulator(view, gun);
    const runTicks = (from, to) => {
      for (let tick = from; tick <= to; tick++) shotSimulator.advance(seat, seat, tick, () => {});
    };
    runTicks(1, 18);
    expect(shotSimulator.shotsOf(seat).map(({ x, y }) => [x, y])).toEqual([
      [230, 540],
      [230, 576],
      [230, 612],
    ]);
    runTicks(19, 600);
    expect(shotSimulator.shotsOf(seat)).toHaveLength(18);
  });
});

describe('the enemies', () => {
  const { actors, volleys, match } = watchWaves(seconds(59));
  const [first] = actors;

  test('are 56 × 44 with 3 HP, enter from just above the field and descend 2 px a tick', () => {
    expect([fighter.shape.halfWidth * 2, fighter.shape.halfHeight * 2, first.state.hp]).toEqual([56, 44, 3]);
    for (const actor of actors.filter(({ startTick }) => startTick < seconds(60))) {
      expect([0, 1, 100].map((age) => actor.at(actor.startTick + age).y + 22)).toEqual([0, 2, 200]);
    }
  });

  test('start at x = 50, then anywhere wholly inside the field', () => {
    const leftEdges = actors.map(({ state }) => state.x - 28);
    expect(leftEdges[0]).toBe(50);
    expect(Math.min(...leftEdges)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...leftEdges)).toBeLessThanOrEqual(460 - 56);
    expect(new Set(leftEdges).size).toBeGreaterThan(50);
  });

  test('enter when the top of the one before passes y = 50, or would have', () => {
    actors.slice(1, 70).forEach((actor, index) => {
      expect([-1, 0].map((offset) => actors[index].at(actor.startTick + offset).y - 22)).toEqual([50, 52]);
    });
    const shooting = makeInvulnerable(startMatch(classic)).fly({ x: 78, y: 450 });
    expect(shooting.runUntil(() => shooting.seat.score > 0).view.actors[1].startTick).toBe(actors[1].startTick);
  });

  test('fire from the middle of their underside at y = 20, 170, 320, 470 and 620', () => {
    const own = volleys.filter(({ x, y, startTick }) => x === 78 && y === first.at(startTick).y + 22);
    expect(own.map(({ y }) => y)).toEqual([20, 170, 320, 470, 620]);
  });

  test('fire bullets that fall 4 px a tick', () => {
    const spot = {};
    volleys[0].place(0, volleys[0].startTick + 10, spot);
    expect(spot).toMatchObject({ x: 78, y: 60 });
  });

  test('are removed once they have left the field, as their bullets are', () => {
    expect(first.at(first.state.endTick).y - 22).toBe(700);
    expect(match.state.actors.length).toBeLessThan(12);
    expect(match.state.volleys.length).toBeLessThan(30);
  });

  test('are more with more players', () => {
    expect(watchWaves(seconds(20), { players: 3 }).actors.length).toBeGreaterThan(
      1.9 * watchWaves(seconds(20)).actors.length,
    );
  });

  test('get harder after the first minute, and again every 30 s', () => {
    const long = watchWaves(seconds(125));
    const speedAt = (time) => {
      const actor = long.actors.find(({ startTick }) => startTick >= seconds(time));
      return actor.at(actor.startTick + 2).y - actor.at(actor.startTick + 1).y;
    };
    expect([59, 60, 89, 90, 120].map(speedAt)).toEqual([2, 2.5, 2.5, 3, 3.5]);
    expect(classicState.of(long.match.state).pressure).toBe(3);
  });
});

describe('hits', () => {
  test('an enemy bullet costs 1 HP, and is then gone for that player but not for a teammate', () => {
    const match = startMatch(emptySky, { players: 2 }).fly({ x: 100, y: 460 }).fly({ x: 100, y: 650 }, 1);
    match.world.fire({ x: 100, y: 300 }, bullet);
    expect(match.run(200).view.seats.map((seat) => seat.hp)).toEqual([5, 5]);
  });

  test('are by boxes', () => {
    const hpAfterBulletAt = (x) => {
      const match = startMatch(emptySky);
      match.world.fire({ x, y: 500 }, bullet);
      return match.run(150).seat.hp;
    };
    expect([230 + 45, 230 + 46].map(hpAfterBulletAt)).toEqual([5, 6]);
  });

  test('ramming costs 3 HP, destroys the enemy and scores nothing', () => {
    const match = startMatch(emptySky);
    const enemy = match.world.spawn(fighter, { x: 290, y: 656 });
    expect(match.run(100).seat).toMatchObject({ hp: 3, score: 0 });
    expect(enemy.isDestroyed).toBe(true);
  });

  test('a player’s bullet is spent on one enemy and takes 1 HP, and a kill scores 1', () => {
    const match = startMatch(emptySky).fly({ x: 100, y: 656 });
    const enemies = [100, 100].map((y) => match.world.spawn(fighter, { x: 100, y }));
    const healths = new Set();
    while (match.seat.score < 2) healths.add(match.run(1) && enemies.map(({ state }) => state.hp).join());
    expect([...healths]).toEqual(['3,3', '2,3', '1,3', '0,3', '0,2', '0,1', '0,0']);
  });

  test('a kill cancels the bullets not yet fired, and one in flight outlives its enemy', () => {
    const match = startMatch(emptySky);
    const enemy = match.world.spawn(fighter, { x: 50, y: 20 });
    const inFlight = match.world.fire(enemy, bullet);
    const pending = match.run(70).world.fire(enemy, bullet);
    match.world.damage(enemy, 3, match.seat, 70);
    expect([inFlight.isLive(140), pending.isLive(140)]).toEqual([true, false]);
  });
});

test.each([0, seconds(10)])(
  'a late joiner whose page takes %i ticks to load is safe for its first 3 s',
  (loadTicks) => {
    const match = startMatch(emptySky).run(10);
    const joiner = match.join({ name: 'Late', colour: 1, bot: false });
    const arrivalTick = match.run(loadTicks).state.tick;
    match.fly({}, joiner.index).run(seconds(5));
    expect(joiner).toMatchObject({ away: false, safeUntilTick: arrivalTick + 1 + seconds(3) });
  },
);

describe('the end', () => {
  test('comes for an idle player at 0 HP', () => {
    const match = startMatch(classic).runTo();
    expect(match.seat).toMatchObject({ hp: 0, status: SeatStatus.out });
    expect(resultOf(match.state, 'team')).toMatchObject({ outcome: 'lost', score: match.seat.score });
  });

  test('comes for a team when the last plane is down, with kills for each and in all', () => {
    const match = HeadlessMatch.ofBots(classic, 3, { seed: 2 }, 'average');
    while (!match.state.outcome) {
      expect(match.view.seats.some((seat) => seat.hp > 0)).toBe(true);
      match.step();
    }
    const [a, b, c] = match.runTo().view.seats;
    expect([a.hp, b.hp, c.hp]).toEqual([0, 0, 0]);
    expect(resultOf(match.state, 'team').score).toBe(a.score + b.score + c.score);
  });

  test('is a win after 10 minutes for a player who is never hit', () => {
    const match = makeInvulnerable(startMatch(classic)).runTo();
    expect(resultOf(match.state, 'team')).toMatchObject({ outcome: 'won', ticks: seconds(600) });
  });
});
