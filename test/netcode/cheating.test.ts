import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { AWAY_TICKS, INPUT_WAIT_TICKS, OUTRO_TICKS } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { idle, seatSetups, withScript } from '../support/match.ts';

const emptySky = withScript(classic, function* () {});

/** Seat 0 sends only what a test sends for it. Any others are honest and idle. */
function modifiedClient(rules, players = 2, setup = {}) {
  const match = new HeadlessMatch(rules, { seed: 1, seatSetups: seatSetups(players), ...setup });
  for (const seat of match.view.seats.slice(1)) match.bots.assign(seat, idle);
  const [seat] = match.view.seats;
  const send = (tick, x = seat.x) => match.receive(0, [{ tick, x, y: seat.y, buttons: 0 }]);
  match.runTo(-1);
  send(0);
  return { match: match.runTo(0), seat, send };
}

test('whatever ticks a client sends, it is stepped once for each, in order, within the input wait, at legal speed', () => {
  const burst = fc.array(fc.record({ offset: fc.integer({ min: -200, max: 400 }), x: fc.nat(460) }), { maxLength: 12 });
  const isOrderly = fc.property(fc.array(burst, { minLength: 100, maxLength: 150 }), (bursts) => {
    const stepped = [];
    const stepPlayer = (seat, from, to, tick) =>
      seat.index === 0 && stepped.push({ tick, stride: Math.abs(to.x - from.x) });
    const { match, seat, send } = modifiedClient({
      ...emptySky,
      start: (world) => ({ ...emptySky.start(world), stepPlayer }),
    });
    for (const inputs of bursts) {
      for (const { offset, x } of inputs) send(match.state.tick + offset, x);
      match.step();
      expect(seat.lagTicks).toBeLessThanOrEqual(INPUT_WAIT_TICKS);
    }
    expect(stepped.map(({ tick }) => tick)).toEqual(
      Array.from({ length: match.view.appliedTick(seat) }, (_, at) => at + 1),
    );
    expect(Math.max(...stepped.map(({ stride }) => stride))).toBeLessThanOrEqual(30);
  });
  fc.assert(isOrderly, { seed: 1, numRuns: 40 });
});

test('flooding moves a ship no faster', () => {
  const { match, seat, send } = modifiedClient(emptySky);
  const startX = seat.x;
  for (let tick = 1; tick < 5000; tick++) send(tick, 460);
  match.runTo(3);
  expect(seat.x - startX).toBe(90);
});

test('an input cannot be taken back', () => {
  const { match, seat, send } = modifiedClient(emptySky);
  send(1, 120);
  send(1, 100);
  match.runTo(1);
  send(1, 100);
  expect(match.runTo(2) && seat.x).toBe(120);
});

test.each([
  [INPUT_WAIT_TICKS, 6],
  [INPUT_WAIT_TICKS + 1, 5],
])('a dodge sent %i ticks late leaves %i HP: the server waits only so long', (lateTicks, hp) => {
  const { match, seat, send } = modifiedClient(emptySky);
  const { startTick } = match.world.fire({ x: seat.x + 45, y: seat.y - 52 }, LEVELS[0].bullet);
  const hitTick = startTick + 1;
  match.runTo(hitTick + lateTicks - 1);
  send(hitTick, 0);
  match.runTo(200);
  expect(seat.hp).toBe(hp);
});

describe('a silent seat', () => {
  test('is vulnerable for 3 s, then leaves the field, and returns with the health it had', () => {
    const { match, seat, send } = modifiedClient(emptySky);
    const dropBullet = () => match.world.fire({ x: seat.x, y: seat.y - 60 }, LEVELS[0].bullet);
    dropBullet();
    match.runTo(AWAY_TICKS + INPUT_WAIT_TICKS - 1);
    expect(seat).toMatchObject({ hp: 5, away: false });
    dropBullet();
    match.runTo(400);
    expect(seat).toMatchObject({ hp: 5, away: true });
    send(401);
    match.step();
    expect(seat).toMatchObject({ hp: 5, away: false, safeUntilTick: 0 });
  });

  test('scores nothing while away', () => {
    const { match, seat } = modifiedClient(classic);
    match.view.seats[1].safeUntilTick = 1e6;
    const { score } = match.runTo(AWAY_TICKS + INPUT_WAIT_TICKS) && seat;
    match.runTo(3000);
    expect([seat.score, match.view.seats[1].score > 5]).toEqual([score, true]);
  });

  test('holds up no end', () => {
    const { match, seat } = modifiedClient(classic);
    expect([match.runTo().state.outcome, seat.hp > 0]).toEqual(['lost', true]);
  });

  test('is out in a game where away is out, unless nobody is kept waiting', () => {
    const strict = { ...emptySky, awayIsOut: true };
    const company = modifiedClient(strict);
    expect(company.match.runTo(300) && company.seat.status).toBe(SeatStatus.out);

    const { match, seat, send } = modifiedClient(strict, 1);
    while (!match.isDeserted) match.step();
    expect(seat.status).toBe(SeatStatus.playing);
    send(match.state.tick + 5);
    expect(match.isDeserted).toBe(false);
    match.runTo(match.state.tick + 10);
    expect(seat).toMatchObject({ status: SeatStatus.playing, away: false });
  });

  test('is stepped up to the last tick before the match is decided', () => {
    const { match, seat } = modifiedClient(emptySky, 1, { limitTicks: 70 });
    seat.hp = 1;
    match.world.fire({ x: seat.x, y: seat.y - 80 }, LEVELS[0].bullet);
    expect(match.runTo().state).toMatchObject({ outcome: 'lost', tick: 70 + OUTRO_TICKS });
  });
});
