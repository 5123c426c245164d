import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { Random } from '../../shared/math/random.ts';
import { toInput } from '../../shared/protocol/input.ts';
import { AWAY_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { EventType } from '../../shared/sim/events.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { seatSetups, withScript } from '../support/match.ts';
import { PoorLink, record, verify } from './support.ts';

const LIMIT_TICKS = seconds(20);
const anyTick = fc.integer({ min: -60, max: LIMIT_TICKS });

const evenings = fc.record({
  seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  players: fc.integer({ min: 1, max: 8 }),
  startsAway: fc.boolean(),
  maxStallTicks: fc.constantFrom(5, 50, 2 * AWAY_TICKS),
  joins: fc.array(anyTick, { maxLength: 10 }),
  leaves: fc.array(fc.tuple(anyTick, fc.nat()), { maxLength: 4 }),
  reconnects: fc.array(fc.tuple(anyTick, fc.nat()), { maxLength: 4 }),
  forgeries: fc.array(fc.tuple(anyTick, fc.integer({ min: -50, max: 150 }), fc.integer(), fc.integer())),
  stopTick: fc.option(anyTick, { freq: 2 }),
});

function playEvening(
  rules,
  { seed, players, startsAway, maxStallTicks, joins, leaves, reconnects, forgeries, stopTick },
) {
  const starters = seatSetups(players).map((seatSetup, seat) => ({ ...seatSetup, away: startsAway && seat === 0 }));
  const match = new HeadlessMatch(rules, { seed, seatSetups: starters, limitTicks: LIMIT_TICKS, countdownTicks: 70 });
  const finish = record(match);
  const links = match.view.seats.map((seat) => new PoorLink(match, seat, { maxStallTicks }));
  const hashes = [];
  while (!match.isOver) {
    const now = match.state.tick;
    for (const tick of joins) {
      if (tick !== now || !match.takesLateJoiners) continue;
      links.push(new PoorLink(match, match.join({ name: `迟到 ${tick}`, colour: 7, bot: false }), { maxStallTicks }));
    }
    for (const [tick, who] of leaves) if (tick === now) match.leave(who % links.length);
    for (const [tick, who] of reconnects) if (tick === now) match.forgetInputs(who % links.length);
    for (const [tick, aheadTicks, x, y] of forgeries) {
      if (tick === now) match.receive(0, [toInput(now + aheadTicks, { x: x % 4000, y: y % 4000, buttons: x })]);
    }
    if (stopTick === now) match.stop();
    for (const link of links) link.send();
    match.step();
    hashes.push(hashState(match.view));
  }
  return { file: finish(), hashes };
}

describe.each(allRules)('$id', (rules) => {
  test('its longest match fits the two hours that a replay can hold', () => {
    expect(rules.limitTicks).toBeLessThanOrEqual(seconds(2 * 3600));
  });

  test('lagging, silent, forging, joining and leaving seats replay to the same hash on every tick', () => {
    const property = fc.property(evenings, (evening) => {
      const { file, hashes } = playEvening(rules, evening);
      const playback = new Playback(decodeReplay(file), rules);
      const replayed = [];
      while (playback.step()) replayed.push(hashState(playback.match.view));
      expect(replayed).toEqual(hashes);
    });
    fc.assert(property, { seed: 7, numRuns: 12 });
  });
});

test('a recording that ends before the match does still replays', () => {
  const match = HeadlessMatch.ofBots(classic, 2, { seed: 3 });
  const finish = record(match);
  match.runTo(seconds(10) + 7).stop();
  expect(hashState(verify(finish()).view)).toBe(hashState(match.view));
});

test('the header gives the players, the result and the marks', () => {
  const rules = withScript(classic, function* (world) {
    yield 100;
    world.emit(EventType.boss, world.state.tick);
    yield 100;
    world.hurt(world.view.seats[1], 99, world.state.tick);
  });
  const match = HeadlessMatch.ofBots(rules, 2, { seed: 1, limitTicks: 300 });
  const finish = record(match, '1.2.3');
  match.runTo();
  expect(decodeReplay(finish()).header).toMatchObject({
    game: 'classic',
    rulesVersion: classic.rulesVersion,
    release: '1.2.3',
    players: [{ name: 'Bot 1' }, { name: 'Bot 2' }],
    result: { outcome: 'won', ticks: 300, scores: [0, 0] },
    marks: [
      { type: 'boss', tick: 40 },
      { type: 'down', tick: 140, seat: 1 },
    ],
  });
});

describe('five minutes of four players take at most 200 kB', () => {
  const { width, height } = classic.field;
  const emptySky = withScript(classic, function* () {});

  /** Never at rest: it darts from one spot to the next, with a tremor on every tick. */
  function restlessMouse(random) {
    const at = { x: 0, y: 0 };
    let goal = at;
    return () => {
      if (random.chance(1 / 20)) goal = { x: random.int(0, width), y: random.int(0, height) };
      at.x += (goal.x - at.x) * random.next() * 0.3 + random.int(-4, 4);
      at.y += (goal.y - at.y) * random.next() * 0.3 + random.int(-4, 4);
      return { ...at, buttons: random.chance(0.05) ? random.int(0, 7) : 0 };
    };
  }

  test('with restless mice on links that stall', () => {
    const match = new HeadlessMatch(emptySky, { seed: 1, seatSetups: seatSetups(4), limitTicks: seconds(300) });
    const finish = record(match);
    const links = match.view.seats.map((seat) =>
      Object.assign(new PoorLink(match, seat, { stallChance: 0.05, maxStallTicks: 8 }), {
        controller: restlessMouse(new Random(seat.index, 'mouse')),
      }),
    );
    while (!match.isOver) {
      for (const link of links) link.send();
      match.step();
    }
    const file = finish();
    expect(file.length).toBeLessThanOrEqual(200_000);
    expect(verify(file, emptySky).state.endTick).toBe(seconds(300));
  });
});
