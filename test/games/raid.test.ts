import { describe, expect, test } from 'vitest';
import {
  bomb,
  bomber,
  diver,
  FIELD,
  gun,
  PLANE,
  planeState,
  raidState,
  spinner,
  upgrade,
} from '../../shared/games/raid/entities.ts';
import { raid } from '../../shared/games/raid/index.ts';
import { angleOf, DOWN, degrees } from '../../shared/math/trig.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { makeInvulnerable, seatSetups, startMatch, withScript } from '../support/match.ts';

const emptySky = withScript(raid, function* () {});
const sizeOf = ({ halfWidth, halfHeight }) => [2 * halfWidth, 2 * halfHeight];

function cornerOf(actor, tick) {
  const { x, y } = actor.at(tick);
  return { x: x - actor.kind.shape.halfWidth, y: y - actor.kind.shape.halfHeight };
}

function bulletCorner(volley, index, age) {
  const spot = {};
  volley.place(index, volley.startTick + age, spot);
  return { x: spot.x - 6, y: spot.y - 6 };
}

/** The first wave, left alone. Gives every pass of each kind, and every volley. */
function watchFirstWave(options, ticks = 2600) {
  const match = makeInvulnerable(startMatch(raid, options));
  const seen = new Set();
  while (match.state.tick < ticks) {
    for (const item of [...match.view.actors, ...match.view.volleys]) seen.add(item);
    match.step();
  }
  return {
    passes: (kind) => [...seen].filter((item) => item.kind === kind),
    volleys: (id) => [...seen].filter((item) => item.pattern?.id === id),
  };
}

describe('the plane', () => {
  test('is 51 × 51 with 5 HP, and starts at (150, 150) of a 700 × 503 field', () => {
    const { seat } = startMatch(emptySky).run(10);
    expect([FIELD, sizeOf(PLANE), seat.hp]).toEqual([{ width: 700, height: 503 }, [51, 51], 5]);
    expect([seat.x - 25.5, seat.y - 25.5]).toEqual([150, 150]);
  });

  test('moves 5 px a tick on each axis, and stays inside the field', () => {
    const match = startMatch(emptySky).fly({ x: 2000, y: 2000 });
    expect(match.run(3).seat).toMatchObject({ x: 190.5, y: 190.5 });
    expect(match.run(200).seat).toMatchObject({ x: 700 - 25.5, y: 503 - 25.5 });
    expect(match.fly({ x: -99, y: -99 }).run(200).seat).toMatchObject({ x: 25.5, y: 25.5 });
  });

  test.each([
    ['held', () => InputButton.primary],
    ['tapped', (tick) => (tick % 2) * InputButton.primary],
  ])('fires once in 18 ticks when the key is %s', (_how, buttonsOn) => {
    const match = startMatch(emptySky).fly((_view, _seat, { x, y }, tick) => ({ x, y, buttons: buttonsOn(tick) }));
    expect([...new Set(Array.from({ length: 60 }, () => match.run(1).body.shotTick))]).toEqual([1, 19, 37, 55]);
  });

  test('fires one bullet at 20 px a tick, or with the upgrade three, 30° apart', () => {
    const { seat, view } = startMatch(emptySky);
    const velocities = () => {
      const shots = [];
      gun(shots, seat, { x: 0, y: 0, shotTick: 5 }, 5, view);
      return shots.map((shot) => [Number(shot.velocityX.toFixed(2)) + 0, Number(shot.velocityY.toFixed(2))]);
    };
    expect(velocities()).toEqual([[0, -20]]);
    planeState.of(seat).isUpgraded = true;
    expect(velocities()).toEqual([
      [0, -20],
      [-10, -17.32],
      [10, -17.32],
    ]);
  });

  test('never shoots through a target, however thin', () => {
    const foil = { id: 'foil', shape: { halfWidth: 30, halfHeight: 0.5, radius: 0 }, harmful: false, hp: 1 };
    for (let y = 40; y < 60; y++) {
      const match = startMatch({ ...emptySky, kinds: [foil] }).run(1);
      const target = match.world.spawn(foil, { x: 175, y }, { startTick: 1 });
      match.fly({ buttons: InputButton.primary }).run(15);
      expect(target.isDestroyed).toBe(true);
    }
  });
});

describe('the UFOs', () => {
  const { passes, volleys } = watchFirstWave({ seed: 4 });

  test('have their sizes and health, and the first wave has one of each', () => {
    const kinds = [bomber, spinner, diver];
    expect(kinds.map((kind) => [...sizeOf(kind.shape), kind.hp])).toEqual([
      [100, 100, 6],
      [80, 100, 8],
      [70, 70, 3],
    ]);
    expect(
      startMatch(raid)
        .run(100)
        .live()
        .map((actor) => actor.kind),
    ).toEqual(kinds);
  });

  test('the bomber descends from −50 until y > 200, climbs until y < −150, and enters again elsewhere', () => {
    const [first, second] = passes(bomber);
    expect([0, 1, 251, 252, 602].map((tick) => cornerOf(first, tick).y)).toEqual([-50, -49, 201, 200, -150]);
    expect([first.state.endTick, second.startTick, cornerOf(second, 603).y]).toEqual([603, 603, -50]);
    expect(second.state.x).not.toBe(first.state.x);
  });

  test('the bomber drops a bullet every 50 ticks from (x + 40, y + 80), at 10 px a tick, also from above the field', () => {
    const bombs = volleys('bomb');
    expect(bombs.map(({ startTick }) => startTick)).toEqual(bombs.map((_, index) => 50 * (index + 1)));
    for (const volley of bombs.slice(0, 12)) {
      const { x, y } = cornerOf(passes(bomber)[0], volley.startTick);
      expect(bulletCorner(volley, 0, 3)).toEqual({ x: x + 40, y: y + 80 + 30 });
    }
    expect(bombs[11].y).toBeLessThan(0);
  });

  test('the spinner moves 1 px down and 1 sideways, bounces, and enters again after leaving the bottom', () => {
    let bounces = 0;
    for (const pass of passes(spinner)) {
      const corners = Array.from({ length: 605 }, (_, age) => cornerOf(pass, pass.startTick + age));
      expect(corners.map(({ y }) => y)).toEqual(corners.map((_, age) => age - 100));
      expect(corners.slice(1).every(({ x }, age) => Math.abs(x - corners[age].x) === 1 && x >= 0 && x <= 620)).toBe(
        true,
      );
      bounces += corners.filter(({ x }) => x === 0 || x === 620).length;
    }
    expect(bounces).toBeGreaterThan(0);
    expect(passes(spinner)[1].startTick).toBe(604);
  });

  test('the spinner fires a ring of 10 every 200 ticks from (x + 30, y + 80), 36° apart, at 1 px a tick', () => {
    const rings = volleys('ring');
    expect(rings.slice(0, 4).map(({ startTick }) => startTick)).toEqual([200, 400, 600, 800]);
    const { x, y } = cornerOf(passes(spinner)[0], 200);
    expect([rings[0].pattern.count, bulletCorner(rings[0], 0, 50)]).toEqual([10, { x: x + 30, y: y + 130 }]);
    for (let index = 0; index < 7; index++) {
      const spot = bulletCorner(rings[0], index, 100);
      expect(Math.hypot(spot.x - x - 30, spot.y - y - 80)).toBeCloseTo(100, 3);
      expect(angleOf(spot.x - x - 30, spot.y - y - 80)).toBe(Math.round(DOWN + degrees(36 * index)));
    }
  });

  test('bullets live until they have left the field', () => {
    for (const volley of [...volleys('ring'), ...volleys('bomb')]) {
      const showsOn = (tick) =>
        Array.from({ length: volley.pattern.count }, (_, index) =>
          bulletCorner(volley, index, tick - volley.startTick),
        ).some(({ x, y }) => x > -12 && x < 700 && y > -12 && y < 503);
      expect(showsOn(volley.state.endTick)).toBe(false);
      if (volley.pattern !== bomb) expect(showsOn(volley.state.endTick - 120)).toBe(true);
    }
  });

  test('the diver flies from y = −70 straight through the player’s spot in 333 ticks, and enters again once out', () => {
    const [first, second] = passes(diver);
    expect(cornerOf(first, 0).y).toBe(-70);
    expect(first.at(333)).toMatchObject({ x: 175.5, y: 175.5 });
    expect(first.at(400).y).toBeCloseTo(-35 + (210.5 * 400) / 333, 1);
    const isOut = ({ x, y }) => x <= -69.9 || x >= 699.9 || y >= 502.9;
    expect([-3, 0].map((offset) => isOut(cornerOf(first, second.startTick + offset)))).toEqual([false, true]);
  });

  test('divers take the players in turn', () => {
    const dives = watchFirstWave({ players: 2 }, 3000).passes(diver);
    expect(dives.slice(0, 3).map((dive) => dive.at(dive.startTick + 333).x)).toEqual([175.5, 239.5, 175.5]);
  });

  test('are tougher for a team', () => {
    expect(
      startMatch(raid, { players: 4 })
        .live()
        .map(({ state }) => state.hp),
    ).toEqual([12, 16, 6]);
  });

  test('keep their damage from pass to pass', () => {
    const match = makeInvulnerable(startMatch(raid));
    const [first] = match.live(bomber);
    first.state.hp = 2;
    expect(
      match
        .run(700)
        .live(bomber)
        .map(({ state }) => state.hp),
    ).toEqual([2]);
  });
});

describe('hits and waves', () => {
  test('a hit costs 1 HP and the upgrade, and gives a second of protection', () => {
    const match = startMatch(emptySky);
    match.world.spawn(upgrade, match.seat, { startTick: 1 });
    expect(planeState.of(match.run(5).seat).isUpgraded).toBe(true);
    match.world.spawn(diver, match.seat);
    expect(
      match
        .run(190)
        .events.filter(({ type }) => type === 'hit')
        .map(({ tick }) => tick),
    ).toEqual([65, 126, 187]);
    expect([match.seat.hp, planeState.of(match.seat).isUpgraded]).toEqual([2, false]);
  });

  test.each([
    [bomber, 100],
    [spinner, 150],
    [diver, 50],
  ])('a kill scores by its kind: %#', (kind, points) => {
    const match = makeInvulnerable(startMatch(emptySky)).fly({ x: 176, y: 470, buttons: InputButton.primary });
    match.world.spawn(kind, { x: 175, y: 60 });
    expect(match.run(260).seat.score).toBe(points);
  });

  test('ten waves, each bigger, are a win, and some UFOs drop the upgrade', () => {
    const match = makeInvulnerable(startMatch(raid));
    match.bots.add(match.seat, 'ace');
    const killsByWave = Array(11).fill(0);
    while (!match.isOver) {
      const number = raidState.of(match.state).wave;
      killsByWave[number] += match
        .run(1)
        .events.splice(0)
        .filter(({ type }) => type === 'kill').length;
    }
    expect(killsByWave.slice(1)).toEqual([3, 5, 7, 9, 11, 13, 15, 17, 19, 21]);
    expect([match.state.outcome, planeState.of(match.seat).isUpgraded]).toEqual(['won', true]);
    const killPoints = 10_500;
    expect(match.seat.score).toBe(killPoints + 5 * 100 + 5 * Math.floor(300 - match.state.endTick / 60));
  });

  test('a fallen teammate returns with the next wave, and the match ends when the last plane is down', () => {
    const match = HeadlessMatch.ofBots(raid, 2, { seed: 1 }).runTo(1);
    const [first, second] = match.view.seats;
    match.world.hurt(first, 5, 1, SeatStatus.down);
    while (raidState.of(match.state).wave < 2) match.step();
    expect(first).toMatchObject({ status: SeatStatus.playing, hp: 2 });
    for (const seat of [first, second]) match.world.hurt(seat, 5, match.state.tick, SeatStatus.down);
    expect(match.runTo(match.state.tick + 1).state.outcome).toBe('lost');
  });

  test('the time limit is no win for a last plane that trails, and went down just before it', () => {
    const match = new HeadlessMatch(emptySky, {
      seed: 1,
      seatSetups: seatSetups(1),
      countdownTicks: 0,
      limitTicks: 70,
    });
    const [seat] = match.view.seats;
    seat.hp = 1;
    match.world.fire(seat, bomb);
    expect([match.runTo(70).state.outcome, match.runTo().state.outcome]).toEqual(['', 'lost']);
  });
});
