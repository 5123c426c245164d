import { describe, expect, test } from 'vitest';
import { announceUpgrade } from '../../shared/games/expedition/upgrades/build.ts';
import {
  Build,
  buildOf,
  buildOn,
  EVOLUTION_IDS,
  evolutionHint,
  offerableTo,
  tallyOf,
  UPGRADE_IDS,
  UPGRADES,
  upgradeOf,
} from '../../shared/games/expedition/upgrades/index.ts';
import { MAX_LIVE_SHOTS } from '../../shared/games/expedition/upgrades/weapons.ts';
import { InputButton, toInput } from '../../shared/protocol/input.ts';
import { ANNOUNCE_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { gun as plainGun } from '../../shared/shooter/fight/gun.ts';
import { MAX_POWER } from '../../shared/shooter/fight/state.ts';
import { SeatShots } from '../../shared/sim/shots.ts';
import { VirtualNet } from '../support/virtual-net.ts';
import { halvesOf } from './cases.ts';
import { AHEAD, HOME, lossOf, range, rangeRules, SHIP_IDS } from './range.ts';

const MATE = { x: 40, y: 560 };

test('the table has enough upgrades of each sort, and few plain percentages', () => {
  const offered = UPGRADE_IDS.map(upgradeOf);
  const halves = EVOLUTION_IDS.flatMap(halvesOf);
  expect(new Set(UPGRADES.map(({ id }) => id)).size).toBe(UPGRADES.length);
  expect(offered.length).toBeGreaterThanOrEqual(48);
  expect(offered.filter(({ isWingmate }) => isWingmate).length).toBeGreaterThanOrEqual(10);
  expect(offered.filter(({ isPercentage }) => isPercentage).length).toBeLessThanOrEqual(offered.length / 4);
  expect(EVOLUTION_IDS.length).toBeGreaterThanOrEqual(6);
  expect(new Set(halves).size).toBe(2 * EVOLUTION_IDS.length);
  expect(UPGRADE_IDS).toEqual(expect.arrayContaining(halves));
});

describe('a grant', () => {
  test('acts from the announced tick, for that seat alone', () => {
    const match = range([], { places: [HOME, MATE] });
    const [seat, mate] = match.view.seats;
    const dueTick = match.state.tick + ANNOUNCE_TICKS;
    match.upgrades.grant(mate, 'afterburner');
    expect([buildOf(match.state, seat).ids, buildOf(match.state, mate).ids]).toEqual([[], ['afterburner']]);

    const strides = () => {
      const before = [seat.y, mate.y];
      match.run(1);
      return [before[0] - seat.y, before[1] - mate.y];
    };
    match
      .runTo(dueTick - 2)
      .fly({ y: 0 })
      .fly({ y: 0 }, 1);
    expect([strides(), strides()]).toEqual([
      [5.5, 5.5],
      [5.5, 6.875],
    ]);
  });

  test('keeps the order of picks made on one tick, and adds an evolution after its second half', () => {
    const { upgrades, seat, state } = range([]);
    expect(evolutionHint(buildOf(state, seat), 'tesla')).toEqual({
      evolution: 'thunderstorm',
      partner: 'arc',
      isComplete: false,
    });
    for (const id of ['tesla', 'pierce']) upgrades.grant(seat, id);
    expect(evolutionHint(buildOf(state, seat), 'arc')).toEqual({
      evolution: 'thunderstorm',
      partner: 'tesla',
      isComplete: true,
    });
    expect(evolutionHint(buildOf(state, seat), 'rapid')).toBeUndefined();
    for (const id of ['arc', 'rapid']) upgrades.grant(seat, id);
    expect(buildOf(state, seat).ids).toEqual(['tesla', 'pierce', 'arc', 'thunderstorm', 'rapid']);
    expect(offerableTo(buildOf(state, seat))).toHaveLength(UPGRADE_IDS.length - 4);
    expect(offerableTo(new Build(UPGRADE_IDS))).toEqual([]);
  });

  test('is refused for a repeat, an evolution or an unknown name', () => {
    const { upgrades, seat } = range(['pierce']);
    expect(() => upgrades.grant(seat, 'pierce')).toThrow('already has pierce');
    expect(() => upgrades.grant(seat, 'hive')).toThrow('hive is an evolution');
    expect(() => upgrades.grant(seat, 'laser')).toThrow('no upgrade named "laser"');
  });

  test('reaches somebody who starts to watch later', () => {
    const net = new VirtualNet(rangeRules(), [{ lagMs: 100 }]).run(4);
    for (const id of ['saws', 'boomerang']) net.match.world.upgrades.grant(net.match.view.seats[0], id);
    const watcher = net.run(2).addClient({ lagMs: 100 });
    const { state } = net.run(1) && watcher.client;
    expect(buildOn(state, 0, state.tick).ids).toEqual(['saws', 'boomerang', 'sawstorm']);
    expect(buildOn(state, 0, 1).ids).toEqual([]);
  });
});

test.each(SHIP_IDS)('with no upgrades, a %s fires as it does in the Campaign', (ship) => {
  const match = range([], { ship, power: 20 });
  match.run(200).target({ x: 330, y: 200 });
  const plain = new SeatShots(match.view, match.seat, plainGun);
  const summary = (shots) => shots.map(({ x, y, type }) => [x, y, type.damage, type.look]);
  for (let tick = 0; tick < 240; tick++) {
    match.fly({ x: 300, buttons: tick > 150 ? InputButton.focus : 0 }).run(1);
    plain.advance(match.body, match.state.tick, () => {});
    if (tick > 110) expect(summary(match.weapons.shots)).toEqual(summary(plain.shots));
  }
  expect(plain.shots.length).toBeGreaterThan(2);
});

describe('upgrades combine', () => {
  const lossOfLast = (ids, places) => range(ids).damageAt(places).at(-1);

  test.each([
    [
      'missiles',
      'warhead',
      [
        { x: 400, y: 300 },
        { x: 400, y: 255 },
      ],
    ],
    [
      'saws',
      'arc',
      [
        { x: 316, y: 405 },
        { x: 460, y: 405 },
      ],
    ],
    [
      'tesla',
      'splinter',
      [
        { x: 400, y: 450 },
        { x: 470, y: 425 },
      ],
    ],
    [
      'sentries',
      'pierce',
      [
        { x: 360, y: 570 },
        { x: 450, y: 570 },
      ],
    ],
  ])('%s with %s reaches what neither does alone', (weapon, trait, places) => {
    expect([lossOfLast([weapon], places), lossOfLast([trait], places)]).toEqual([0, 0]);
    expect(lossOfLast([weapon, trait], places)).toBeGreaterThan(0);
  });

  test('rates of fire multiply, also past the most shots that a ship may fire', () => {
    const [plain] = range([], { lives: 1 }).damageAt([AHEAD]);
    const [fast] = range(['rapid', 'anchor', 'last-stand'], { lives: 1 }).damageAt([AHEAD]);
    expect(fast / plain).toBeCloseTo(1.2 * 1.5 * 1.7, 1);
  });

  test('a ship with all of them has a bounded number of shots, and its own guns still reach the top', () => {
    const match = range(
      UPGRADES.map(({ id }) => id),
      { ship: 'swallow', power: MAX_POWER, bombs: 1 },
    );
    const far = match.target({ x: 240, y: 60 });
    for (let x = 30; x < 480; x += 60) match.target({ x, y: 140 });
    const counts = Array.from({ length: 300 }, () => match.run(1).weapons.shots.length);
    expect(Math.max(...counts)).toBe(MAX_LIVE_SHOTS);
    expect(match.weapons.shots.some(({ look, y }) => look === 'feather' && y < 250)).toBe(true);
    expect(lossOf(far)).toBeGreaterThan(0);
  });
});

describe('a wingmate counts wherever a page may still draw it', () => {
  test.each([
    [24, true],
    [45, false],
  ])('for a tether, %i ticks after it left: %s', (ticks, counts) => {
    const match = range(['tether'], { places: [HOME, MATE] });
    match.fly({ x: 200, y: 620 }, 1).run(ticks - 5);
    expect(match.damageAt([{ x: 30, y: 565 }], 6, 0)[0] > 0).toBe(counts);
  });

  test.each([
    [24, 3],
    [45, 2],
  ])('for an aura, %i ticks after it left', (ticks, lives) => {
    const match = range([], { places: [HOME, { x: 125, y: 560 }] });
    announceUpgrade(match.world, 1, 'aura');
    match.run(60).bullet(HOME);
    match.run(60 - ticks).fly({ x: 125, y: 40 }, 1);
    expect(match.run(80).seat.hp).toBe(lives);
  });

  test('and an input that is late meets the wingmate as it was on that tick', () => {
    const match = range([], { places: [HOME, { x: 125, y: 560 }] });
    announceUpgrade(match.world, 1, 'aura');
    const { startTick } = match.run(60).bullet(HOME);
    match.run(40).fly({ x: 125, y: 40 }, 1).run(18).bots.controllers.delete(match.seat);
    const { tick } = match.state;
    match.run(34);
    expect(match.view.appliedTick(match.seat)).toBeLessThan(startTick);
    match.receive(
      0,
      Array.from({ length: 35 }, (_, index) => toInput(tick + 1 + index, { ...HOME, buttons: 0 })),
    );
    expect([match.run(1).view.appliedTick(match.seat), match.seat.hp]).toEqual([tick + 35, 3]);
  });
});

describe('tallies', () => {
  test('add up to the damage beyond that of the plain guns, and are synced only at the end', () => {
    const ids = ['missiles', 'warhead', 'heavy', 'rapid', 'lucky'];
    const [plain, match] = [[], ids].map((build) => range(build));
    const [plainLoss, loss] = [plain, match].map((each) => each.damageAt([AHEAD], seconds(30), 0)[0]);
    expect(ids.map((id) => tallyOf(match.seat, id))).toEqual([0, 0, 0, 0, 0]);
    match.stop();
    match.runTo();
    const counted = ids.reduce((sum, id) => sum + tallyOf(match.seat, id), 0);
    expect(counted / (loss - plainLoss)).toBeCloseTo(1, 1);
  });
});
