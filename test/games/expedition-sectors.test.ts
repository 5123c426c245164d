import { describe, expect, test } from 'vitest';
import { hasBoss, LAST_SECTOR, TWISTS } from '../../shared/games/expedition/ids.ts';
import { drawBoss } from '../../shared/games/expedition/rules/bosses.ts';
import { RouteMap } from '../../shared/games/expedition/rules/route.ts';
import { sectorId, sectorValue } from '../../shared/games/expedition/sector.ts';
import { ExpeditionEvent, recordState, routeOf } from '../../shared/games/expedition/state.ts';
import { LIGHT_RADIUS, twistKinds } from '../../shared/games/expedition/twist-kinds.ts';
import { distance } from '../../shared/math/geometry.ts';
import { Random } from '../../shared/math/random.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { REVIVE_TICKS } from '../../shared/shooter/field.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { enemies } from '../../shared/shooter/kinds.ts';
import { STAGES } from '../../shared/shooter/stages/index.ts';
import { TEAM_ATTACKS } from '../../shared/shooter/team-attacks/index.ts';
import { answering, startRun } from '../support/expedition.ts';
import { seatSetups } from '../support/match.ts';

const CORNER = { x: 12, y: 620 };
const numbers = Array.from({ length: LAST_SECTOR }, (_, index) => index + 1);

describe('the map', () => {
  const maps = Array.from({ length: 50 }, (_, seed) => {
    const map = new RouteMap(new Random(seed, 'route'), 'normal');
    return numbers.map((number) => map.forkAt(number));
  });

  test('differs from seed to seed, even for a team that always votes alike', () => {
    expect(new Set(maps.map((forks) => forks.map(([safe]) => sectorId(safe)).join())).size).toBe(maps.length);
  });

  test('has a boss in every fourth sector, offers every twist, and none in two forks in a row', () => {
    for (const forks of maps) {
      const twists = forks.map((fork) => fork.map(({ twist }) => twist));
      expect(twists.map((pair) => pair.includes('boss'))).toEqual(numbers.map(hasBoss));
      expect(new Set(twists.flat())).toEqual(new Set([...TWISTS, 'boss']));
      expect(twists.slice(1).filter((pair, index) => pair.some((twist) => twists[index].includes(twist)))).toEqual([]);
    }
  });

  test('gives each vote two settings and two rewards, which sync exactly', () => {
    for (const [safe, risky] of maps.flatMap((forks) => forks.slice(1))) {
      expect([safe.setting === risky.setting, safe.reward === risky.reward]).toEqual([false, false]);
      expect(sectorValue.decode(sectorValue.encode(risky))).toEqual(risky);
    }
  });
});

test('the three bosses have 3, 4 and 5 different attacks, of which 1, 2 and 2 need the team', () => {
  for (const stage of STAGES) {
    const bosses = [4, 8, 12].map((number) => drawBoss(stage, number, new Random(1, 'boss'), TEAM_ATTACKS));
    expect(bosses.map(({ attacks }) => new Set(attacks).size)).toEqual([3, 4, 5]);
    expect(bosses.map(({ attacks }) => attacks.filter((one) => TEAM_ATTACKS.includes(one)).length)).toEqual([1, 2, 2]);
  }
});

test.each(TWISTS)('the goal of %s is met by a bot that plays for it, and missed from a corner', (practice) => {
  const [played, sat] = [startRun({ options: { practice } }), startRun({ options: { practice } })];
  played.bots.add(played.seat, 'ace');
  sat.fly(CORNER);
  const results = [played, sat].map((match) => routeOf(match.toPhase('cleared').state)[0].result);
  expect(results).toEqual(['rewarded', 'cleared']);
  expect(played.state.tick).toBe(seconds(55));
  expect(played.live().filter(({ kind }) => kind.harmful)).toEqual([]);
  expect(played.view.countBullets(played.state.tick)).toBe(0);
});

test('each rammer that arrives costs the freighter a tenth of its hull, until it is gone', () => {
  const match = startRun({ options: { practice: 'convoy' } }).fly(CORNER);
  match.runTo(seconds(30));
  const hulls = match.events.filter(({ type }) => type === ExpeditionEvent.rammed).map(({ value }) => value);
  expect(hulls).toEqual([90, 80, 70, 60, 50, 40, 30, 20, 10, 0]);
  expect(match.live(twistKinds.freighter)).toEqual([]);
});

test('in darkness a far enemy takes a quarter of the damage, unless a flare burns', () => {
  function damageAt(gap, hasFlare = false) {
    const match = startRun({ options: { practice: 'darkness' }, countdownTicks: 61 });
    if (hasFlare) match.team.litUntilTick = seconds(9);
    const target = match.world.spawn(enemies.frigate, { x: match.seat.x, y: match.seat.y - gap });
    match.runTo(seconds(2));
    const before = target.state.hp;
    match.run(seconds(0.5));
    return before - target.state.hp;
  }
  const near = damageAt(LIGHT_RADIUS - 60);
  expect(damageAt(LIGHT_RADIUS + 10)).toBeLessThanOrEqual(near / 4);
  expect(damageAt(LIGHT_RADIUS + 10, true)).toBeGreaterThan(near / 2);
});

test('a coin counts once, however many ships are on it', () => {
  const match = startRun({ players: 2, options: { practice: 'goldRush' } });
  const toFirstCoin = (_view, _seat, body, tick) => ({
    ...(match.live(twistKinds.coin)[0]?.at(tick) ?? body),
    buttons: 0,
  });
  match.fly(toFirstCoin, 0).fly(toFirstCoin, 1).run(seconds(10));
  const taken = match.events.filter(
    ({ type, value }) => type === 'pickup' && match.rules.kinds[value] === twistKinds.coin,
  );
  expect(distance(...match.view.seats)).toBeLessThan(twistKinds.coin.shape.radius);
  expect(taken.length).toBeGreaterThan(10);
  expect(new Set(taken.map(({ x, y }) => `${x} ${y}`)).size).toBe(taken.length);
  expect(match.team.progress).toBe(taken.length);
});

describe('falling', () => {
  const fall = (match, seat) => match.world.hurt(seat, 99, match.state.tick, SeatStatus.down);

  test('ends the run when all are down, and the end screen has its figures', () => {
    const match = startRun({ players: 2, options: { practice: 'relay' } }).fly({ x: 240, y: 480 });
    match.run(seconds(8));
    fall(match, match.view.seats[1]);
    expect(match.run(10).state.outcome).toBe('');
    fall(match, match.seat);
    expect(match.runTo().state.outcome).toBe('lost');
    expect(routeOf(match.state)).toMatchObject([{ number: 1, result: 'open' }]);
    expect(recordState.of(match.seat).goalShare).toBeGreaterThan(5);
    expect(recordState.of(match.seat).kills).toBe(
      match.events.filter(({ type, seat }) => type === 'kill' && seat === 0).length,
    );
  });

  test.each([
    ['1', 1],
    ['5', 3],
  ])('twice in sector %s makes the second revival take %i times as long', (sector, factor) => {
    const match = startRun({ players: 2, options: { practice: 'canyon', sector } });
    const fallen = match.view.seats[1];
    match.fly(CORNER, 0).fly(CORNER, 1).run(seconds(2));
    const [first, second] = [0, 1].map(() => {
      const fellTick = match.state.tick;
      fall(match, fallen);
      return match.runUntil(() => fallen.status === SeatStatus.playing).state.tick - fellTick;
    });
    expect([first, Math.round(second / first)]).toEqual([REVIVE_TICKS, factor]);
  });

  test('lasts only until the next sector, which a ship with Assist starts with two more lives', () => {
    const setups = seatSetups(3).map((setup, index) => ({ ...setup, assist: index === 2 }));
    const match = startRun({ seatSetups: setups, options: { practice: 'goldRush' } });
    const [, plain, assisted] = match.view.seats;
    match.fly(CORNER).runTo(seconds(50));
    for (const seat of [plain, assisted]) fall(match, seat);
    match.toPhase('draft');
    expect([plain, assisted].map(({ status, hp }) => [status, hp])).toEqual([
      [SeatStatus.playing, 2],
      [SeatStatus.playing, 4],
    ]);
  });
});

test.each([
  ['life', ({ seat }) => seat.hp, 1],
  ['bombs', ({ seat }) => shipState.of(seat).bombs, 2],
])('the reward of %s is paid', (reward, read, gain) => {
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  const setupOf = (seed) => ({ seed, options: { practice: 'relay', sector: '5' } });
  const match = startRun(setupOf(seeds.find((seed) => startRun(setupOf(seed)).team.sector.reward === reward)));
  match.fly((_view, _seat, body, tick) => ({ ...(match.live(twistKinds.zone)[0]?.at(tick) ?? body), buttons: 0 }));
  const before = read(match.toPhase('cleared').fly(answering(() => undefined)));
  expect(read(match.toPhase('draft'))).toBe(before + gain);
});
